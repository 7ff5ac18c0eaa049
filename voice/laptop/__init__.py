"""The laptop: its microphone and speakers, and the live view in the terminal."""
