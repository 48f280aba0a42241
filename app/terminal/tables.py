"""Columns of text."""

from collections.abc import Iterable, Sequence


def table(headings: Sequence[str], rows: Iterable[Sequence[str | int]]) -> str:
    """Columns of numbers are set to the right, and columns of text to the left."""
    columns = [_column(cells) for cells in zip(headings, *rows, strict=True)]
    return "\n".join("  ".join(cells).rstrip() for cells in zip(*columns, strict=True))


def _column(cells: Sequence[str | int]) -> list[str]:
    texts = [f"{cell:,}" if isinstance(cell, int) else cell for cell in cells]
    pad = str.rjust if isinstance(cells[-1], int) else str.ljust
    width = max(map(len, texts))
    return [pad(text, width) for text in texts]
