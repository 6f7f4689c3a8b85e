"""What a game must supply on paper, and what a printout is."""
