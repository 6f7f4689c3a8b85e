"""The Table page: the scene that is being played."""
