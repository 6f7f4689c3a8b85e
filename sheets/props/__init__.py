"""Props on paper: things that look found."""
