"""Site plans: rooms, walls, stamps and floors."""
