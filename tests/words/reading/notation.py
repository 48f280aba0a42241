"""Entries written short, as "word=clue ‹note› @group | word…"."""


def written(entries):
    return " | ".join(
        it.word
        + (it.clue and f"={it.clue}")
        + (it.note and f" ‹{it.note}›")
        + (it.group and f" @{it.group}")
        for it in entries
    )
