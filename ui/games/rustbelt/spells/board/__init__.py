"""A palette, and trays to drag from it into. Spells and Manaburn are both built on these."""
