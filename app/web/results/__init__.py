"""The pages and downloads of marks and reports."""
