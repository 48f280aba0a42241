"""Results: attempts, and the marks, reports and counts that are made of them."""
