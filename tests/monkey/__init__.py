"""A seeded monkey at the real window: `python3 dev.py monkey [SECONDS [SEED]]`."""
