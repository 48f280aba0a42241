"""Upgrading traces practice games to their teacher, so that deleting her account reaches them."""

from sqlalchemy import text

from tests.support.databases import connection_to, load_released


def test_by_link_by_seat_or_by_title_if_the_link_was_stopped(fresh_settings, start_app):
    load_released("0009.sql", fresh_settings)
    with connection_to(fresh_settings) as connection:
        shared = "UPDATE word_lists SET practice_id = 'link', title = 'Owls' WHERE id = 1"
        sharer = connection.scalar(text(f"{shared} RETURNING owner_id"))
        seats = "SELECT public_id, owner_id FROM pupils JOIN rooms ON rooms.id = room_id"
        seat, host = connection.execute(text(seats)).first()
        sources = [("link", ""), (f"missed-{seat}", ""), ("stopped", "Owls"), ("en-easy", "Owls")]
        connection.execute(
            text("UPDATE games SET list_id = :list, title = :title WHERE id = :id"),
            [{"id": at, "list": it[0], "title": it[1]} for at, it in enumerate(sources, 1)],
        )
    start_app(fresh_settings)
    with connection_to(fresh_settings) as connection:
        authors = connection.scalars(text("SELECT author_id FROM games ORDER BY id LIMIT 4")).all()
    assert authors == [sharer, host, sharer, None]
