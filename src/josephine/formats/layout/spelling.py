"""How people write cards, piles and games, in English and Russian."""

import re
import unicodedata
from functools import cache

from josephine.rules.cards import RANKS, Card
from josephine.rules.variants import VARIANTS

# A Cyrillic "т" is an ace and a Latin one a ten. Other look-alikes can mean only one thing.
_RANKS = {rank.lower(): rank for rank in RANKS} | {
    "1": "A",
    "10": "T",
    "11": "J",
    "12": "Q",
    "13": "K",
}
_RANKS |= {"т": "A", "а": "A", "в": "J", "д": "Q", "к": "K"}
# Books name Forty Thieves without its columns, and the picker names Josephine with hers.
_OTHER_NAMES = {
    "josephine": ("Josephine, eight columns", "Жозефина, 8 рядов"),
    "forty-thieves": ("Forty Thieves", "Сорок разбойников"),
}
_SUITS = {"C": "c♣♧тс", "D": "d♦♢◆◇б", "H": "h♥♡❤чн", "S": "s♠♤п"}
_CARDS = {
    word: rank + suit
    for written, rank in _RANKS.items()
    for suit, signs in _SUITS.items()
    for sign in signs
    for word in (written + sign, sign + written)
}

LABELS = {
    "variant": "variant|вариант",
    "stock": "(?:stock|draw) ?pile|stock|deck|talon|колода|талон",
    "waste": "(?:waste|discard) ?pile|waste|discards?|отбой|сброс",
    "foundations": "foundations?|founds|фундаменты?|баз[аы]",
    "redeals": "redeals?(?: left)?|(?:осталось )?пересдач[аи]?(?: осталось)?",
    "moves": "moves|solution|ходы|решение",
}
COLUMN = "column|col|pile|stack|tableau|колонка|столбец|стопка"
ROW = "row|строка"  # across the table, unless the cards say otherwise
COLUMN_OR_ROW = f"{COLUMN}|{ROW}|ряд"
NOTHING = re.compile(r"[-–—_.·]+|\(?(?:empty|none|пусто?й?|пуста|нет)\)?", re.IGNORECASE)

_WRAPPING = re.compile(r"```(?:json|text|txt|csv)?|\x1b\[[0-9;]{0,20}m")
_INVISIBLE = dict.fromkeys(
    map(ord, "\ufe0e\ufe0f\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a")
)


def plain(text: str) -> str:
    """Return the text with ordinary spaces and digits, and without what a chat or terminal adds."""
    return unicodedata.normalize("NFKC", _WRAPPING.sub("", text).translate(_INVISIBLE))


def card_spelt(word: str) -> Card | None:
    return _CARDS.get(word.lower())


def foundation_spelt(word: str) -> str:
    """Respell Freecell Solver's "H-5" as a card and its "H-0" as a dash. Leave other words."""
    suit, _, rank = word.partition("-")
    if not is_suit(suit):
        return word
    return "-" if rank == "0" else card_spelt(suit + rank) or word


def is_suit(word: str) -> bool:
    return len(word) == 1 and any(word.lower() in signs for signs in _SUITS.values())


def variant_named(words: str) -> str | None:
    """Return the id of the variant that these words name, by its id or in any language."""
    return _variants_by_words().get(_bare_words(words))


@cache
def _variants_by_words() -> dict[tuple[str, ...], str]:
    return {
        _bare_words(name): variant
        for variant, rules in VARIANTS.items()
        for name in (variant, *rules.names, *_OTHER_NAMES.get(variant, ()))
    }


def _bare_words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", text.lower()))
