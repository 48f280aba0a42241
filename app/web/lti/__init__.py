"""The pages that a learning platform opens, and those about it for teachers and administrators."""
