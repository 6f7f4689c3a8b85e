"""Hundred Lite on paper."""
