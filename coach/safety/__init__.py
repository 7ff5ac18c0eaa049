"""The screen that every utterance passes first, and the guard on what a model says."""
