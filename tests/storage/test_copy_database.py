import pytest

from app.settings import SetupError, load_settings
from app.storage.database import db
from app.storage.upkeep.migrating import known_revisions
from app.storage.upkeep.moving import move_database
from tests.support.databases import connection_to, environment_of, every_row, fill
from tests.support.forked import hangman, serving
from tests.support.lesson import Lesson


@pytest.fixture
def old(tmp_path):
    return {"DATA_DIR": tmp_path}


@pytest.fixture
def new(old, postgres):
    return old | {"DATABASE_URL": postgres.new_database()}


def move(old, new):
    return move_database(load_settings(old), new["DATABASE_URL"])


def test_a_lesson_goes_on_after_the_move(old, new, start_app):
    first = start_app(old)
    lesson = Lesson(first, "race", "Sam", "Kim").start()
    board = lesson.pupils[0].guess("o")
    with first.app_context():
        db.engine.dispose()
    result = hangman("copy-database", new["DATABASE_URL"], **environment_of(old))
    assert (result.returncode, "2  seats\n" in result.stdout) == (0, True)

    lesson.app = start_app(new)
    sam = lesson.pupils[0].in_another_tab(lesson.app)
    assert (sam.get(board.path).mask, sam.guess("b").mask) == ("_o_o_o_", "bo_o_o_")
    # A new player, seat and game each need an id that no copied row has.
    assert lesson.join("Ada").page.mask == "_______"


def test_every_value_of_every_table_gets_there_and_back(old, new):
    rows = fill(old)
    assert move(old, new) == dict.fromkeys(db.metadata.tables, 3)
    back = old | {"DATABASE_URL": "sqlite:///back.sqlite3"}
    move(new, back)
    assert every_row(old) == every_row(new) == every_row(back) == rows


def test_an_old_database_fits_a_new_one_that_a_server_has_opened(old, new, start_app):
    fill(old, known_revisions()[0])
    start_app(new)
    assert move(old, new)["games"] == 3


def test_a_target_that_holds_data_is_refused_untouched(old, new):
    fill(old)
    rows = fill(new)
    with pytest.raises(SetupError, match="already holds data"):
        move(old, new)
    assert every_row(new) == rows


def test_a_row_that_postgres_refuses_undoes_the_whole_copy(old, new):
    fill(old)
    with connection_to(old) as connection:
        connection.exec_driver_sql("UPDATE games SET lives = 9000000000 WHERE id = 3")
    with pytest.raises(SetupError, match="out of range"):
        move(old, new)
    assert every_row(new) == {}


def test_a_row_that_goes_missing_undoes_the_whole_copy(old, new, start_app):
    fill(old)
    start_app(new)
    with connection_to(new) as connection:
        connection.exec_driver_sql(
            "CREATE RULE lose AS ON INSERT TO throttles WHERE NEW.tries = 2 DO INSTEAD NOTHING"
        )
    with pytest.raises(SetupError, match="throttles got 2 rows instead of 3"):
        move(old, new)
    assert not any(every_row(new).values())


def test_a_running_server_must_be_stopped_first(old):
    with serving(old["DATA_DIR"]), pytest.raises(SetupError, match="stop the server"):
        move(old, {"DATABASE_URL": "sqlite:///new.sqlite3"})


@pytest.mark.parametrize(
    ("url", "cause"), [("school", "not a database URL"), ("sqlite:///hangman.sqlite3", "in use")]
)
def test_a_target_that_makes_no_sense_is_refused(old, url, cause):
    fill(old)
    with pytest.raises(SetupError, match=cause):
        move(old, {"DATABASE_URL": url})
