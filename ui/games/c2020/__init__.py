"""C2020 Redux in the window."""
