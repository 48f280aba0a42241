"""Builds the English word lists and dictionary from SCOWL. See docs/built-in-words.md."""
