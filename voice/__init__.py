"""The ways in: pipeline, listening, speaking, pacer, laptop and command line."""

import coach  # noqa: F401  (turns library telemetry off before any module here can load one)
