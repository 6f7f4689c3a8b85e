"""The players' screen: a second window, for a television or a projector."""
