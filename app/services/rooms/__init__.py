"""Rooms: a lesson or a piece of homework, from making it to closing it."""
