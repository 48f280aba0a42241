"""What a mode may change on a room's pages."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from app.services.results.ranking import Rank
from app.storage.games import StoredGame
from app.storage.models import Room, Seat
from app.web.play.board.view import Board
from app.web.translation import Translatable


class ModeView(ABC):
    host_template: str

    @abstractmethod
    def host_context(self, room: Room, seats: Sequence[Seat], refusal: str) -> dict[str, object]:
        """What `host_template` needs. `seats` are those that have joined."""

    def pupils_board(
        self, seat: Seat, stored: StoredGame, board: Board, refusal: Translatable
    ) -> Board:
        return board

    def waits_for_teacher(self, board: Board) -> bool:
        """Whether a page with no script should reload itself, having no typing to lose."""
        return False

    def rank_of(self, seat: Seat) -> Rank | None:
        return None
