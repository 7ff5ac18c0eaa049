"""The breath coach: what to recommend, how a practice goes, and what it meant."""
