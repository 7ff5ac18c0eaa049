"""Scripted audio played into the real pipeline."""
