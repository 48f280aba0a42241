"""The pages for getting into a room, and for deciding who is in it."""
