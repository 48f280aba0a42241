"""Saying words aloud with Piper: its voices, what they are given to say, and running it."""
