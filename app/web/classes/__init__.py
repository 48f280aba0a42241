"""Classes' pages."""
