"""The core mechanics of C2020 Redux."""
