"""Check what the coach says by playing it out with marked cards, and with none of its code."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from josephine import Game, Move, Position
from josephine.app.table.gestures import moves_for


class Marked(str):
    """A card that `is` tells from its twin."""

    __slots__ = ()


class Made(NamedTuple):
    """A single move, with the marked cards that it concerns."""

    before: Position
    move: Move
    card: Marked | None  # none in a redeal
    was_on: Marked | None
    onto: Marked | None


def marked(position):
    def pile(cards):
        return tuple(map(Marked, cards))

    columns = tuple(map(pile, position.columns))
    return replace(
        position, columns=columns, stock=pile(position.stock), waste=pile(position.waste)
    )


def move_of(shown):
    if shown["source"] == "s":
        return Move.parse("r" if shown["target"] == "s" else "s")
    target = "f" if shown["target"].startswith("f") else shown["target"]
    return Move(shown["source"], target, len(shown["cards"]))


def gesture_of(shown):
    """Return the fields with which the page asks for a move that was pointed out."""
    move = move_of(shown)
    target = None if move.source == "s" else move.target
    return {"source": move.source, "count": move.count, "target": target}


def pile_of(position, name):
    return {"w": position.waste, "s": position.stock[::-1]}.get(name) or (
        position.columns[int(name) - 1] if name.isdigit() else ()
    )


def single_moves(position, moves):
    """Return each move as a `Made`, and the position after the last."""
    made = []
    for move in moves:
        if str(move) == "r":
            made.append(Made(position, move, None, None, None))
            position = position.play(move)
            continue
        source = (None, *pile_of(position, move.source))
        target = (None, *pile_of(position, move.target)) if move.target.isdigit() else (None,)
        made.append(Made(position, move, source[-move.count], source[-move.count - 1], target[-1]))
        position = position.play(move)
    return made, position


def check_arrow(position, arrow):
    if arrow["source"] != "s":
        assert list(pile_of(position, arrow["source"])[arrow["leaves"] :]) == arrow["cards"]
    if arrow["target"].isdigit():
        target = pile_of(position, arrow["target"])
        assert (len(target), target[-1] if target else None) == (arrow["lands"], arrow["onto"])


def check_combination(position, combination, auto):
    """Check a hint's arrows and payoff, and return the position after them."""
    game = Game(marked(position))
    for arrow in combination["moves"]:
        assert (game.position.hidden, game.position.stock) == (position.hidden, position.stock)
        check_arrow(game.position, arrow)
        game.play(*moves_for(game.position, **gesture_of(arrow)), auto=auto)
    # The automatic moves after a card is turned may gain more than was promised.
    is_whole = game.position.hidden == position.hidden
    if combination["payoff"] and (is_whole or combination["payoff"]["gain"] == "turns_card"):
        check_payoff(game.positions[0], sum(game.steps, ()), combination["payoff"])
    return game.position


def check_payoff(start, moves, payoff):
    made, end = single_moves(start, moves)
    cards, count, index = payoff["cards"], payoff["count"], (payoff["column"] or 1) - 1
    gaps = [position.columns.count(()) for position in (*(each.before for each in made), end)]
    covered = [card for name in start.column_names() for card in start.face_up(name)[:-1]]
    match payoff["gain"]:
        case "wins":
            assert end.is_won
        case "empties_column":
            assert start.columns[index]
            assert not end.columns[index]
            assert gaps[-1] > gaps[0]
        case "returns_column":
            filled = next(at for at in range(len(made)) if gaps[at + 1] < gaps[at])
            leaving = [each for each in made[filled + 1 :] if each.move.source == str(index + 1)]
            assert any(each.was_on is None for each in leaving)
            assert gaps[0] > 0
        case "keeps_column":
            assert not end.columns[index]
            assert gaps[-1] >= gaps[0] > 0
        case "clears_waste":
            assert [each.card for each in made if each.move.source == "w"] == cards
            assert count == len(cards) > 0
        case "sends_up":
            assert sum(map(sum, end.foundations)) - sum(map(sum, start.foundations)) == count > 0
        case "turns_card":
            assert end.hidden[index] < start.hidden[index]
        case "frees_cards":
            freed = [card for card in covered if any(each.card is card for each in made)]
            assert cards
            assert all(cards.count(card) <= freed.count(card) for card in cards)
        case "uncovers":
            assert any(end.columns[index][-1] is card and [card] == cards for card in covered)
        case "keeps_card":
            assert end.columns[index][-1] is start.columns[index][-1]
            assert [end.columns[index][-1]] == cards
        case "joins":
            assert any([each.card, each.onto] == cards for each in made)
        case gain:
            raise AssertionError(gain)


def check_harm(start, step, better, harm):
    """Check what is said of the played step, beside the moves of the better line."""
    played, _ = single_moves(start, step)
    instead, end = single_moves(start, better)
    card, other = harm["card"], harm["other"]
    if harm["harm"] == "buried":
        assert str(step[0]) in ("s", "r")
        assert start.waste[-1] == card
        assert any(
            each.card is start.waste[-1] and each.before.stock == start.stock for each in instead
        )
        return

    def holds_for(own):
        match harm["harm"]:
            case "filled_gap":
                filling = [
                    each.card for each in instead if each.move.target.isdigit() and not each.onto
                ]
                return own.move.target.isdigit() and not own.onto and other in (None, *filling)
            case "took_place":
                rivals = [each.card for each in instead if own.onto and each.onto is own.onto]
                return any(rival == other and rival is not own.card for rival in rivals)
            case "covered":
                is_played = any(each.card is own.onto for each in instead)
                is_bare = not any(
                    each.onto is own.onto and each.card is own.card for each in instead
                )
                return own.onto == other and (is_played or is_bare)
            case "sent_up":
                built = [each.card for each in instead if each.onto is own.card]
                stays = any(one is own.card for pile in (end.waste, *end.columns) for one in pile)
                return own.move.target == "f" and (other in built if other else stays)
            case "took_foundation":
                twins = [each.card for each in instead if each.move.target == "f"]
                return own.move.target == "f" and any(
                    t == card and t is not own.card for t in twins
                )
        raise AssertionError(harm)

    assert any(holds_for(own) for own in played if own.card == card), harm


def moves_of(moment):
    """Return the single moves of a moment's better line, as the page plays them out."""
    return [
        Move.parse("r")
        if each["target"] == "s"
        else Move(
            each["source"], "f" if each["target"][0] == "f" else each["target"], each["count"]
        )
        for frame in moment["better"]
        for each in frame["trail"]
    ]


def check_moment(game: Game, moment: Mapping[str, Any]) -> None:
    """Check every arrow, table and statement of a review's moment."""
    start, step = marked(game.positions[moment["step"] - 1]), game.steps[moment["step"] - 1]
    position, better = start, moves_of(moment)
    for frame in moment["better"]:
        check_arrow(position, frame["move"])
        position = single_moves(position, moves_of({"better": [frame]}))[1]
        for name in ("w", *position.column_names()):
            assert [card for card in frame["piles"][name] if card] == list(position.face_up(name))
    reason = moment["reason"]
    assert reason["key"] in [frame["move"] for frame in moment["better"]]
    for payoff in reason["gains"]:
        check_payoff(start, better, payoff)
    if moment["kind"] == "find":
        own = sum(game.steps[moment["step"] - 1 :], ())
        assert list(own[: len(better)]) == better
    else:
        assert position != game.positions[moment["step"]]
        check_harm(start, step, better, reason["harm"])
        later = game.positions[moment["step"] :]
        if reason["harm"]["is_for_good"] and reason["harm"]["harm"] == "buried":
            assert all(each.waste[: len(start.waste)] == start.waste for each in later)
        elif reason["harm"]["is_for_good"]:
            assert all(all(each.columns) for each in later)
