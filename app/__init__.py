"""Hangman for the browser and the classroom."""
