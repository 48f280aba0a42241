"""Playing alone or with a friend."""
