"""The manual's pictures, taken from a made-up school."""
