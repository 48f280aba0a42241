"""The text game and the text guesser."""
