"""Fetching models into the user's cache, and converting them on first use."""
