"""A database with years of use in it: a thousand games really played, then copied many times."""

import asyncio
from pathlib import Path

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Integer,
    Table,
    Text,
    bindparam,
    create_engine,
    func,
    insert,
    select,
)

from app.storage.models import Model
from benchmarks.load.boards import SoloPlayer
from benchmarks.load.classroom import WORDS, Host, Log, Pupil

SOLO_PLAYERS = 19
GAMES_EACH = 40
PUPILS = 20
GAMES_PLAYED = SOLO_PLAYERS * GAMES_EACH + PUPILS * len(WORDS)
# Each copy's ids are this far above the last one's.
_ID_STEP = 10_000


async def play_games(player: SoloPlayer, count: int) -> None:
    await player.begin()
    for _ in range(count):
        await player.next_word_if_over()
        while player.board.status == "playing":
            await player.guess()


async def play_history(port: int) -> None:
    """Half of the players give a name for Top winners."""
    players = [SoloPlayer(port) for _ in range(SOLO_PLAYERS)]
    await asyncio.gather(*(play_games(player, GAMES_EACH) for player in players))
    for number, player in enumerate(players[::2]):
        await player.browser.post("/winners", name=f"Player {number}")
    await _play_lesson(port)


def multiply(database: Path, times: int) -> tuple[int, int, int]:
    """Returns how many finished games, players and rooms there now are."""
    engine = create_engine(f"sqlite:///{database}")
    tables = Model.metadata.tables
    with engine.begin() as connection:
        connection.exec_driver_sql("PRAGMA cache_size = -500000")
        for table in Model.metadata.sorted_tables:
            _multiply_table(connection, table, times)
        finished = tables["games"].c.status != "playing"
        counts = (
            connection.scalars(select(func.count()).where(finished)).one(),
            connection.scalars(select(func.count()).select_from(tables["players"])).one(),
            connection.scalars(select(func.count()).select_from(tables["rooms"])).one(),
        )
    with engine.connect() as connection:
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
    engine.dispose()
    return counts


async def _play_lesson(port: int) -> None:
    host, pupils = Host(port, Log()), [Pupil(port, Log()) for _ in range(PUPILS)]
    await host.open_room("paced")
    await host.press("start")
    for number, pupil in enumerate(pupils):
        await pupil.join(host, f"Pupil {number}")
        while pupil.can_guess():
            await pupil.guess()
            await pupil.next_word_if_offered()
    await host.press("close")


def _multiply_table(connection: Connection, table: Table, times: int) -> None:
    ids = [column for column in table.columns if _is_id(column)]
    if not ids:
        return
    originals = select(*map(_copy_of, table.columns)).where(ids[0] < _ID_STEP)
    statement = insert(table).from_select(list(table.columns), originals)
    for copy in range(1, times):
        connection.execute(statement, {"offset": copy * _ID_STEP})


def _copy_of(column: Column[object]) -> ColumnElement[object]:
    if _is_id(column):
        return column + bindparam("offset")
    if isinstance(column.type, Text) and (column.unique or column.primary_key):
        return func.iif(column.is_(None), None, func.lower(func.hex(func.randomblob(8))))
    return column


def _is_id(column: Column[object]) -> bool:
    return isinstance(column.type, Integer) and (column.name == "id" or bool(column.foreign_keys))
