"""The account pages, and the session cookie."""
