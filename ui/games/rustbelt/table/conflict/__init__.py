"""Conflicts and cooperation, led step by step."""
