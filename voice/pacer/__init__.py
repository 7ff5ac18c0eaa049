"""A timeline made audible: tones and spoken cues, placed by counting samples."""
