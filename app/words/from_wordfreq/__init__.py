"""Builds the German, Spanish, French and Italian words. See docs/built-in-words.md."""
