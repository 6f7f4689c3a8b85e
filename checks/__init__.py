"""Static checks of this project's own, which `dev.py test` runs through mypy."""
