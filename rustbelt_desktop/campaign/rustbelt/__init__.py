"""The Rustbelt's stored records."""
