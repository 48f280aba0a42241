"""Classes: registers, personal codes, and progress over a term."""
