"""Text to speech, on the device or through a service."""
