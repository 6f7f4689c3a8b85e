"""What a game and a kind of entry must supply to the parts that know neither."""
