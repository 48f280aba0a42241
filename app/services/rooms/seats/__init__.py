"""Seats: who is in a room, and on which browser."""
