"""A pupil at their daily practice."""

from sqlalchemy import select

from app.storage.database import db
from app.storage.models import GameRow
from tests.support.visitor import Visitor


def give_list(school_class, words, **fields):
    """Makes a list of these words, and returns its id."""
    teacher = school_class.teacher
    list_id = teacher.make_list(words).path[-16:]
    teacher.get(f"{school_class.url}/practice")
    assert teacher.submit("#give-list", list=list_id, **fields).path == school_class.url
    return list_id


def with_card(school_class, number=0):
    pupil = Visitor(school_class.teacher.app)
    pupil.post("/join", code=school_class.cards[number])
    return pupil


def word_on(pupil):
    with pupil.app.app_context():
        return db.session.scalar(select(GameRow.word).filter_by(public_id=pupil.page.path[-16:]))


def play_word(pupil, misspell=()):
    """Gives the word, and what was asked of it."""
    word, asked = word_on(pupil), []
    if pupil.page.has("#guess-form"):
        asked.append("guess")
        pupil.guess(word)
    if pupil.page.has("#cover"):
        pupil.submit("#cover")
    if pupil.page.has("#spell-it"):
        asked.append("spell")
        pupil.submit("#spell-it", spelling=word + "x" * (word in misspell))
    if pupil.page.has("#copy-it"):
        pupil.submit("#copy-it", spelling=word)
    return word, "+".join(asked)


def practise(pupil, misspell=()):
    """All of today's words, each with what was asked of it."""
    played = []
    if pupil.post("/me/practice").path != "/me":
        played.append(play_word(pupil, misspell))
    while pupil.page.has("#next-word"):
        pupil.next_word()
        played.append(play_word(pupil, misspell))
    return dict(played)
