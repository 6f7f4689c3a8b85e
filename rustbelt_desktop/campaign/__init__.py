"""Every stored record, and nothing else: this folder is the file format."""
