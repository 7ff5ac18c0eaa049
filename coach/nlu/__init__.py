"""On-device understanding: words in, a Reading out, and no side effects."""
