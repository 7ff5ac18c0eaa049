"""The command line. Commands import what they need when they run, so that light ones stay quick."""
