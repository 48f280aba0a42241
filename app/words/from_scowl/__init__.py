"""Builds the English word lists from SCOWL. See docs/english-words.md."""
