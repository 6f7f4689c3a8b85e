"""Sessions of play: the journal, the recap, clues and the tapestry."""
