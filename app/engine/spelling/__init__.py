"""Spelling from memory: whether it is right, what the mistakes are, and what a pupil needs."""
