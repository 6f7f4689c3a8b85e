"""What a blow does once it has landed."""
