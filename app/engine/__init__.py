"""The rules of hangman: no Flask, SQL, files or clock."""
