"""C2020 Redux's stored records."""
