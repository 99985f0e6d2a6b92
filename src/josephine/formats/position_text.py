"""A position's clean text form: a line for each pile, face-down cards in <>."""

from josephine.rules.cards import SUITS, make_card
from josephine.rules.moves import column_name
from josephine.rules.piles import Piles


def write_text(piles: Piles) -> str:
    tops = [make_card(height, suit) for suit in SUITS for height in piles.heights(suit) if height]
    lines = [["variant:", piles.variant], ["foundations:", *tops]]
    for index, column in enumerate(piles.columns):
        name = column_name(index)
        face_down = [f"<{card}>" for card in column[: piles.hidden[index]]]
        lines.append([f"{name}:", *face_down, *piles.face_up(name)])
    lines += [["stock:", *piles.stock], ["waste:", *piles.waste]]
    if piles.rules.redeals:
        lines.append(["redeals:", str(piles.redeals)])
    return "".join(" ".join(words) + "\n" for words in lines)
