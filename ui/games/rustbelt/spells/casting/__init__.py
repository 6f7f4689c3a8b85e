"""Casting, counter magic, and paying for either."""
