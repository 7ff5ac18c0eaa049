"""Speech to text, on the device or through a service, and echo cancelling."""
