"""Long texts: simple Markdown, and links to entries."""
