"""A spell drawn as a ritual diagram, in shapes that the screen and paper share."""
