"""What a game must supply to the window, and the shapes of its pages and tabs."""
