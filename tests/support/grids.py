"""Positions from the middle of a game, and the ways in which people write them as grids."""

from dataclasses import dataclass
from itertools import product, zip_longest
from random import Random

from josephine import Position
from josephine.rules.cards import DECK, SUITS, foundation_cards
from josephine.rules.variants import VARIANTS


def mid_game(random: Random, variant: str) -> Position:
    """Make a likely position: each column has some of its dealt cards, with a run built on top."""
    rules = VARIANTS[variant]
    heights = {suit: [random.randint(0, 4) for _ in range(rules.decks)] for suit in SUITS}
    cards = list(DECK * rules.decks)
    for suit in SUITS:
        for height in heights[suit]:
            for card in foundation_cards(suit, height):
                cards.remove(card)
    random.shuffle(cards)
    emptiness, growth = random.choice([0, 0.15, 0.3, 0.6]), random.choice([0.3, 0.8, 0.9])
    columns, hidden = [], []
    for _ in range(rules.columns):
        dealt = 0 if random.random() < emptiness else random.randint(1, rules.depth)
        column = [cards.pop() for _ in range(dealt)]
        while column and random.random() < growth:
            if card := next((card for card in cards if rules.builds(card, column[-1])), None):
                column.append(cards.pop(cards.index(card)))
        columns.append(column)
        hidden.append(min(rules.face_down, max(dealt - 1, 0)))
    drawn = random.randint(0, len(cards))
    piles = {"columns": columns, "stock": cards[drawn:], "waste": cards[:drawn]}
    return Position.from_dict(
        {"variant": variant, "foundations": heights, "hidden": hidden, **piles}
    )


@dataclass(frozen=True)
class Form:
    by_rows: bool
    between: str
    gap: str
    is_padded: bool  # whether short lines are filled out with `gap`
    label: str  # what begins each line, with {} for the line's number

    def write(self, position: Position) -> str:
        clean, end = position.to_text().splitlines(), 2 + len(position.columns)
        lines = [line.split()[1:] for line in clean[2:end]]
        if self.by_rows:
            lines = [list(row) for row in zip_longest(*lines, fillvalue="")]
        width = max(map(len, lines), default=0)
        written = []
        for number, line in enumerate(lines, 1):
            cells = [*line, *[""] * (width - len(line))]
            while not self.is_padded and len(cells) > 1 and not cells[-1]:
                cells.pop()
            cells = [self.label.format(number)] * bool(self.label) + [c or self.gap for c in cells]
            text = self.between.join(cells)
            written.append(f"| {text} |" if "|" in self.between else text)
        return "\n".join([*clean[:2], *written, *clean[end:]])


FORMS = [
    Form(*choice)
    for choice in product(
        (True, False),
        ("\t", ";", ", ", " | ", " "),
        ("", "-"),
        (True, False),
        ("", "{}", "Row {}:"),
    )
]
