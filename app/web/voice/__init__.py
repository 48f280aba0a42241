"""Hearing words: the button, the sounds that it plays, and the page of voices."""
