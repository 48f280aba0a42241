"""Copying every row from one database to another, of either kind.

The tables are read from the databases themselves, so this serves for any revision.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from sqlalchemy import JSON, Connection, Engine, MetaData, Table, func, select

from app.settings import SetupError
from app.storage.upkeep.migrating import migrate, migration_connection, revision_of
from app.storage.urls import is_sqlite, name_of

_ROWS_AT_A_TIME = 500


def copy_database(
    source: Engine, target: Engine, *, dropping: Collection[str] = ()
) -> dict[str, int]:
    """Fill `target`, all or nothing. Returns the number of rows in each table.

    It must be empty once the tables named in `dropping` have gone.
    """
    with _snapshot(source) as reading, migration_connection(target) as writing:
        revision = revision_of(reading)
        if revision is None:
            raise SetupError(f"{name_of(source.url)} is empty; check HANGMAN_DATABASE_URL.")
        if dropping:
            unwanted = MetaData()
            unwanted.reflect(writing, only=list(dropping), resolve_fks=False)
            unwanted.drop_all(writing)
        originals = tables_of(reading)
        _require_empty(writing, [it for it in tables_of(writing).values() if it.name in originals])
        migrate(writing, revision)
        # A database that is shared with another program has tables that are not ours.
        return {
            name: _copy_table(reading, originals[name], writing, table)
            for name, table in tables_of(writing).items()
            if name in originals
        }


def tables_of(connection: Connection) -> dict[str, Table]:
    """Parents before their children."""
    metadata = MetaData()
    metadata.reflect(connection, only=lambda name, _: name != "alembic_version", resolve_fks=False)
    for table in metadata.tables.values():
        for column in table.columns:
            if isinstance(column.type, JSON):
                # Otherwise an empty cell would be written as the JSON value null.
                column.type.none_as_null = bool(column.nullable)
    return {table.name: table for table in metadata.sorted_tables}


@contextmanager
def _snapshot(engine: Engine) -> Iterator[Connection]:
    """Sees every table as it was at one moment, whatever is written meanwhile."""
    with engine.connect() as connection:
        if is_sqlite(engine.url):
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection


def _require_empty(connection: Connection, tables: list[Table]) -> None:
    if any(_count(connection, table) for table in tables):
        name = name_of(connection.engine.url)
        raise SetupError(f"{name} already holds data; copy into an empty database.")


def _copy_table(reading: Connection, original: Table, writing: Connection, copy: Table) -> int:
    # In order, so that a row which points at an earlier one in its own table finds it there.
    in_order = select(original).order_by(*original.primary_key)
    with reading.execute(in_order.execution_options(yield_per=_ROWS_AT_A_TIME)) as rows:
        for batch in rows.partitions():
            writing.execute(copy.insert(), [row._asdict() for row in batch])
    _continue_numbering(writing, copy)
    copied, expected = _count(writing, copy), _count(reading, original)
    if copied != expected:
        raise SetupError(
            f"The copy was undone because {copy.name} got {copied} rows instead of {expected}; "
            "stop whatever else uses the new database, and try again."
        )
    return copied


def _continue_numbering(connection: Connection, table: Table) -> None:
    """PostgreSQL's sequences do not notice rows that bring their own ids."""
    column = table.autoincrement_column
    if column is not None and not is_sqlite(connection.engine.url):
        sequence = func.pg_get_serial_sequence(table.name, column.name)
        connection.execute(select(func.setval(sequence, func.max(column))))


def _count(connection: Connection, table: Table) -> int:
    return connection.scalars(select(func.count()).select_from(table)).one()
