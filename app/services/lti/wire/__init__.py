"""What is said to a platform, through PyLTI1p3.

Import these inside the function that uses them: a school with no platform should not load them.
"""
