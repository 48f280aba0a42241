"""Builds the English word lists and dictionary from SCOWL. See docs/english-words.md."""
