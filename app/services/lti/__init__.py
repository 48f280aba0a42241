"""Learning platforms, by LTI 1.3. Only `wire/` imports the library, and only when it is needed."""
