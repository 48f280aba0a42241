"""The administrator's pages, and those that an invitation or a password link opens."""
