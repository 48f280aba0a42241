"""A pupil's daily practice: spaced by what they remember, and never a mark."""
