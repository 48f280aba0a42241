"""A word's own picture, recording and respelling."""
