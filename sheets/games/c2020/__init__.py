"""C2020 Redux on paper."""
