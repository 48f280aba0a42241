"""What a game keeps of its word's entry, so that changing the list never changes the game."""

from app.words.word_list import Entry, WordList


def columns_of_entry(entry: Entry, word_list: WordList) -> dict[str, str]:
    """All but the word. `authors.py` must be able to blank each of them."""
    return {
        "clue": word_list.clue_of(entry),
        "clue_picture": word_list.picture_of(entry),
        "note": entry.note,
        "recording": entry.recording,
        "said_as": entry.said_as,
    }
