"""Where words come from, and which are fit to show."""
