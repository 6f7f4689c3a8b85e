"""This game's part of the rules reference."""
