"""Splitting a Price, or damage, over its forms."""
