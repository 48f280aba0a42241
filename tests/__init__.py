"""A package, or the `tests` that some libraries install would hide it from benchmarks/."""
