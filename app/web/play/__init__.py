"""The pages for playing alone or with a friend."""
