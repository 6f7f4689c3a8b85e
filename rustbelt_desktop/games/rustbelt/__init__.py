"""The rules of The Rustbelt, by D. Marshall Burns."""
