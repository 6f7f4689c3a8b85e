"""The round: one grid of everyone in the scene."""
