"""The tutorial: real positions of Josephine, each with the moves that it teaches."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import TypedDict

from josephine.app.table.view import Arrow, arrow_for
from josephine.rules.cards import DECK, foundation_cards, rank_of, suit_of
from josephine.rules.game import Game
from josephine.rules.position import Position


@dataclass(frozen=True)
class Lesson:
    name: str
    columns: str
    moves: str
    foundations: str = ""
    stock: str = ""  # its first cards; all those that the lesson does not name follow

    @cached_property
    def model(self) -> Game:
        named = f"{self.columns.replace('|', ' ')} {self.stock}".split()
        for top in self.foundations.split():
            named += foundation_cards(suit_of(top), rank_of(top))
        others = " ".join((Counter(DECK * 2) - Counter(named)).elements())
        lines = [f"{n}: {cards}" for n, cards in enumerate(self.columns.split("|"), 1)]
        lines += [f"foundations: {self.foundations}", f"stock: {self.stock} {others}"]
        game = Game(Position.from_text("\n".join(lines)))
        for move in self.moves.split():
            game.play(move, auto=False)
        return game


LESSONS = (
    Lesson("build", "QC 4H | 6S KD | JH AS 8D | 3C 9C | 5H 9D | KS 7C | TH 2D | 8S QH", "3-5 3-f"),
    Lesson(
        "run", "QC 4S | KD 7H 6H 5H | JH | 3C 9C | 5S 9D | TS 8H | TH 2D | 8S QD", "2-6x3", "AS"
    ),
    Lesson("gap", "QC 7S | 4C | 9S AH KS | 3D 9C | JD 5C | TS 8H | TH 2D | 8D QD", "2-5 3-2", "AS"),
    Lesson("stock", "KS QS", "s w-1 s", "KC KC KD KD KH KH KS 9S", "JS TS"),
    Lesson(
        "win_a_column", "QD 7S | | 5H KC QC | 4H | JD 6H | TS 8D | TH 2D | 8S JH", "3-2x2 3-5 4-5"
    ),
)


class LessonView(TypedDict):
    name: str
    number: int  # from 1
    count: int
    stage: int | None  # how many of its moves are made; None if the player has made another
    move: Arrow | None  # to make next


def lesson_view(number: int, game: Game) -> LessonView:
    """Tell how far the player has followed the lesson. Once done, it stays done."""
    lesson, position = LESSONS[number - 1], game.position
    positions, steps = lesson.model.positions, lesson.model.steps
    stage = positions.index(position) if position in positions else None
    if positions[-1] in game.positions[: game.cursor]:
        stage = len(steps)
    has_move = stage is not None and stage < len(steps)
    move = arrow_for(position, steps[stage or 0][:1]) if has_move else None
    return LessonView(name=lesson.name, number=number, count=len(LESSONS), stage=stage, move=move)
