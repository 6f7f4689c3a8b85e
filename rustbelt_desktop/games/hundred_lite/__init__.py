"""The GM's rules of Hundred Lite."""
