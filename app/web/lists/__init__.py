"""The pages for a teacher's own word lists."""
