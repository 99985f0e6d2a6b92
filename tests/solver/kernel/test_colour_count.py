import random
from collections import Counter
from functools import reduce

from josephine.rules.cards import DECK, SUITS, is_red, make_card, rank_of, suit_of
from josephine.solver.kernel.board import bags
from josephine.solver.kernel.colour_count import colour_ends
from josephine.solver.search.codec import CODES


def plainly_counted(absent):
    table = Counter(DECK * 2) - Counter(absent)
    for suit in SUITS * 2:
        rank = 1
        while rank <= 13 and table[make_card(rank, suit)]:
            table[make_card(rank, suit)] -= 1
            rank += 1
    kinds = Counter((rank_of(card), is_red(suit_of(card))) for card in table.elements())
    return sum(max(count - kinds[rank - 1, not red], 0) for (rank, red), count in kinds.items())


def test_the_ends_are_the_cards_that_outnumber_their_children():
    chance = random.Random(1)
    for _ in range(500):
        absent = chance.sample(DECK * 2, chance.randrange(60))
        bag = reduce(bags.plus, map(CODES.get, absent), bags.EMPTY)
        assert colour_ends(bag) == plainly_counted(absent), absent
