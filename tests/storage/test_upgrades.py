"""Upgrading a database that has a school in it, on SQLite and on PostgreSQL."""

import pytest

from app.settings import SetupError, load_settings
from app.storage.upkeep.migrating import known_revisions, revision_of
from app.storage.upkeep.upgrading import upgrade_database
from tests.support.databases import connection_to, engine_for, every_row, fill
from tests.support.together import all_at_once

*EARLIER, NEWEST = known_revisions()
REMADE = {
    ("drafts", "reading"),
    ("pupils", "is_on_register"),
    ("pupils", "retry_words"),
    ("room_words", "is_void"),
    ("rooms", "asks_spelling"),
    ("rooms", "is_for_one_pupil"),
    ("rooms", "title"),
}


def revision_in(settings):
    with connection_to(settings) as connection:
        return revision_of(connection)


def copies_in(settings):
    return sorted(settings["DATA_DIR"].glob("backups/*"))


def under_todays_names(tables, revision):
    """Without what has changed its form, which test_released_data.py checks through the pages."""
    renamed = {"pupils": "seats", "members": "pupils"} if revision < "0010" else {}
    columns = {"pupil_id": "seat_id", "member_id": "pupil_id"} if renamed else {}
    return {
        renamed.get(table, table): [
            {columns.get(name, name): row[name] for name in row if (table, name) not in REMADE}
            for row in rows
        ]
        for table, rows in tables.items()
        if table != "spellings"
    }


def cut_down_to(before, after):
    """`after`, without the tables and columns that are new."""
    return {
        table: [{name: row[name] for name in rows[0]} for row in after[table]]
        for table, rows in before.items()
    }


def in_order(tables):
    return {table: sorted(rows, key=repr) for table, rows in tables.items()}


@pytest.mark.parametrize("revision", ["0001", "0003", "0005", "0009"])
def test_every_row_comes_through_and_a_copy_is_kept(fresh_settings, start_app, revision):
    """From the first revision, those that added the most tables, and the released one."""
    before = fill(fresh_settings, revision)
    start_app(fresh_settings)
    assert revision_in(fresh_settings) == NEWEST
    kept = under_todays_names(before, revision)
    assert in_order(cut_down_to(kept, every_row(fresh_settings))) == in_order(kept)

    (file,) = copies_in(fresh_settings)
    copy = fresh_settings | {"DATABASE_URL": f"sqlite:///{file}"}
    assert (revision_in(copy), cut_down_to(before, every_row(copy))) == (revision, before)


def test_a_new_or_up_to_date_database_is_not_copied(fresh_settings, start_app):
    start_app(fresh_settings)
    start_app(fresh_settings)
    assert copies_in(fresh_settings) == []


def test_there_is_no_upgrade_without_the_copy(fresh_settings, start_app):
    fill(fresh_settings, EARLIER[0])
    (fresh_settings["DATA_DIR"] / f"backups/before-upgrade-from-{EARLIER[0]}.sqlite3").mkdir(
        parents=True
    )
    with pytest.raises(SetupError, match="before upgrading"):
        start_app(fresh_settings)
    assert revision_in(fresh_settings) == EARLIER[0]


def test_servers_that_start_together_upgrade_once(fresh_settings, caplog):
    def start():
        with engine_for(fresh_settings) as engine:
            upgrade_database(engine, load_settings(fresh_settings))

    fill(fresh_settings, EARLIER[0])
    all_at_once([start] * 4)
    assert (revision_in(fresh_settings), caplog.text.count("Upgrading")) == (NEWEST, 1)


def test_a_database_from_a_newer_version_is_refused_untouched(fresh_settings, start_app):
    before = fill(fresh_settings)
    with connection_to(fresh_settings) as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(SetupError, match="newer version"):
        start_app(fresh_settings)
    with connection_to(fresh_settings) as connection:
        assert connection.exec_driver_sql("SELECT * FROM alembic_version").all() == [("9999",)]
    assert (every_row(fresh_settings), copies_in(fresh_settings)) == (before, [])
