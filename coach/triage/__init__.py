"""The effects of the safety state machine on a session: what stops, is stored and is said."""
