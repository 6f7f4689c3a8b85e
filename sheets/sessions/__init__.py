"""Sessions on paper: journals, recaps, what the players know, and the tapestry."""
