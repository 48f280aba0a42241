"""Classes: registers, cards and revision."""
