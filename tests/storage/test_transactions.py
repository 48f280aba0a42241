"""A transaction that is opened inside another can neither commit it nor end it."""

import pytest
from sqlalchemy import text

from app.storage.database import db, transaction
from app.storage.models import Player
from tests.support.databases import connection_to


class Fault(Exception):
    pass


@pytest.fixture
def saved(fresh_settings, start_app):
    """Gives a function: the players' ids, as another connection sees them."""

    def player_ids():
        with connection_to(fresh_settings) as connection:
            return set(connection.scalars(text("SELECT id FROM players")))

    with start_app(fresh_settings).app_context():
        yield player_ids


def add_player(player_id, *, then_fail=False):
    with transaction():
        db.session.add(Player(id=player_id))
        db.session.flush()
        if then_fail:
            raise Fault


def test_nothing_is_saved_until_the_outermost_ends(saved):
    with transaction():
        add_player(1)
        with transaction():
            add_player(2)
        assert saved() == set()
    assert saved() == {1, 2}


@pytest.mark.parametrize("is_inner_at_fault", [True, False])
def test_a_fault_undoes_the_inner_ones_that_had_ended(saved, is_inner_at_fault):
    @transaction()
    def add_two_and_fail():
        add_player(1)
        add_player(2, then_fail=is_inner_at_fault)
        raise Fault

    with pytest.raises(Fault):
        add_two_and_fail()
    add_player(3)
    assert saved() == {3}


def test_carrying_on_after_an_inner_fault_saves_neither_half(saved):
    @transaction()
    def carry_on():
        add_player(1)
        with pytest.raises(Fault):
            add_player(2, then_fail=True)
        assert db.session.scalar(text("SELECT count(*) FROM players")) == 2
        add_player(3)

    with pytest.raises(RuntimeError, match="nested transaction failed"):
        carry_on()
    add_player(4)
    assert saved() == {4}
