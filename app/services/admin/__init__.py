"""What an administrator does, on the page or by a command."""
