"""Hearing words: which can be heard, by whom, and the clips that a voice makes of them."""
