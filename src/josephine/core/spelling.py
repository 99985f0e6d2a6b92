"""How people write cards, piles and games, in English and Russian."""

import re
import unicodedata

from josephine.core.cards import RANKS, Card
from josephine.core.rules import VARIANTS

# A Cyrillic "т" is an ace and a Latin one a ten. Other look-alikes can mean only one thing.
_RANKS = {rank.lower(): rank for rank in RANKS} | {"10": "T"}
_RANKS |= {"т": "A", "а": "A", "в": "J", "д": "Q", "к": "K"}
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
    "stock": "stock|deck|колода",
    "waste": "waste|отбой|сброс",
    "foundations": "foundations?|фундаменты?",
    "moves": "moves|solution|ходы|решение",
}
COLUMN = "column|col|row|ряд|колонка|столбец"
NOTHING = re.compile("[-–—]+|empty|none|пусто?й?|пуста|нет", re.IGNORECASE)

_VARIANTS = {name.replace("-", " "): name for name in VARIANTS} | {
    "josephine ten columns": "josephine-classic",
    "forty thieves eight columns": "forty-thieves-8",
    "жозефина": "josephine",
    "жозефина 10 рядов": "josephine-classic",
    "сорок разбойников": "forty-thieves",
    "сорок разбойников 8 рядов": "forty-thieves-8",
    "шестьдесят разбойников": "sixty-thieves",
    "мария": "maria",
    "индийский": "indian",
}
_WRAPPING = re.compile(r"```(?:json|text)?|\x1b\[[0-9;]{0,20}m")
_INVISIBLE = dict.fromkeys(
    map(ord, "\ufe0e\ufe0f\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a")
)


def plain(text: str) -> str:
    """With ordinary spaces and digits, and without what a chat or a terminal adds."""
    return unicodedata.normalize("NFKC", _WRAPPING.sub("", text).translate(_INVISIBLE))


def card_spelt(word: str) -> Card | None:
    return _CARDS.get(word.lower())


def is_suit(word: str) -> bool:
    return len(word) == 1 and any(word.lower() in signs for signs in _SUITS.values())


def variant_named(words: str) -> str | None:
    return _VARIANTS.get(" ".join(re.findall(r"[^\W_]+", words.lower())))
