"""The pages outside the classroom."""
