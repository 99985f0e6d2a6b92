"""Checks what the coach says by playing it out with marked cards, and with none of its code."""

from dataclasses import replace

from josephine import Game, Move, solve


class Marked(str):
    """A card that `is` tells from its twin."""

    __slots__ = ()


def marked(position):
    def pile(cards):
        return tuple(map(Marked, cards))

    columns = tuple(map(pile, position.columns))
    return replace(
        position, columns=columns, stock=pile(position.stock), waste=pile(position.waste)
    )


def move_of(shown):
    if shown["source"] == "s":
        return Move.parse("s")
    target = "f" if shown["target"].startswith("f") else shown["target"]
    return Move(shown["source"], target, len(shown["cards"]))


def pile_of(position, name):
    return {"w": position.waste, "s": position.stock}.get(name) or (
        position.columns[int(name) - 1] if name.isdigit() else ()
    )


def played(position, arrows, auto):
    """The game of those moves, each checked against the cards that it names."""
    game = Game(position)
    for arrow in arrows:
        before = game.position
        if arrow["source"] != "s":
            assert list(pile_of(before, arrow["source"])[arrow["leaves"] :]) == arrow["cards"]
        if arrow["target"].isdigit():
            target = pile_of(before, arrow["target"])
            assert (len(target), target[-1] if target else None) == (arrow["lands"], arrow["onto"])
        game.play(move_of(arrow), auto=auto)
    return game


def check_combination(position, combination, auto):
    """Returns the position after it."""
    start = marked(position)
    game = played(start, combination["moves"], auto)
    end, payoff = game.position, combination["payoff"]
    for between in game.positions[:-1]:
        assert (between.hidden, between.stock) == (start.hidden, start.stock)
    if payoff is None:
        return end
    # The automatic moves after a card is turned may gain more than was promised.
    is_exact = end.hidden == start.hidden
    card, count, index = payoff["card"], payoff["count"], (payoff["column"] or 1) - 1
    column, hidden = start.columns[index], start.hidden[index]
    covered = column[hidden : len(column) - start.run_length(index)]
    match payoff["gain"]:
        case "wins":
            assert end.is_won
        case "empties_column":
            assert column
            assert not end.columns[index]
            assert sum(map(bool, end.columns)) < sum(map(bool, start.columns))
        case "clears_waste":
            gone = len(start.waste) - len(end.waste)
            assert gone == count if is_exact else gone >= count
            assert start.waste[-count] == card
        case "sends_up":
            sent = sum(map(sum, end.foundations)) - sum(map(sum, start.foundations))
            assert sent == count if is_exact else sent >= count
        case "turns_card":
            assert end.hidden[index] < hidden
        case "frees_card":
            assert any(one is each and one == card for one in lifted(game) for each in covered)
        case "uncovers":
            assert not is_exact or any(end.columns[index][-1] is each == card for each in covered)
        case gain:
            raise AssertionError(gain)
    return end


def lifted(game):
    position = game.positions[0]
    for move in (move for step in game.steps for move in step):
        yield pile_of(position, move.source)[-move.count]
        position = position.play(move)


def check_cause(position, move, win, cause, shown_at):
    """What it says of the losing move, and of the win's move at `shown_at`."""
    start = there = marked(position)
    for each in win[:shown_at]:
        there = there.play(each)
    key = win[shown_at]
    lifts, lands_on = pile_of(there, key.source)[-key.count], pile_of(there, key.target)[-1:]
    card = start.waste[-1] if str(move) == "s" else pile_of(start, move.source)[-move.count]
    onto = pile_of(start, move.target)[-1:]
    assert cause["card"] == card
    if cause["other"] and str(move) != "s":
        seen = [card for name in ("w", *start.column_names()) for card in start.face_up(name)]
        assert cause["is_unseen"] == all(each is not lifts for each in seen)
    match cause["harm"]:
        case "buried":
            assert cause["other"] == start.play(move).waste[-1]
            assert lifts is card
            assert there.stock == start.stock
        case "needed_below":
            assert (move.target, lifts) == ("f", cause["other"])
            assert lands_on[0] is card
        case "took_foundation":
            assert move.target == key.target == "f"
            assert lifts == card
            assert lifts is not card
            assert not start.play(move).fits_foundation(card)
        case "filled_gap":
            assert onto == lands_on == ()
            assert lifts == cause["other"]
            assert all(there.play(key).columns)
        case "took_place":
            assert lands_on[0] is onto[0] == cause["onto"]
            assert lifts == cause["other"]
            assert lifts is not card
        case "covered":
            assert lifts is onto[0] == cause["onto"]
        case harm:
            raise AssertionError(harm)


def check_review(game, review, auto, nodes=50_000):
    """A verdict that the solver reaches within `nodes` must agree with it."""
    index, turning = review["last_winnable"], review["turning"]
    if review["winning"]:
        end = check_combination(game.positions[index], review["winning"], bool(auto))
        assert solve(end, nodes=nodes).verdict != "lost"
    if turning:
        assert turning["played"] != turning["better"]
        assert turning["better"].items() <= review["winning"]["moves"][0].items()
        assert solve(game.positions[index + 1], nodes=nodes).verdict != "winnable"
    for moment in review["moments"]:
        step, combination = moment["step"], moment["combination"]
        if moment["was_found"]:
            own = [each[0] for each in game.steps[step : step + len(combination["moves"])]]
            assert own == list(map(move_of, combination["moves"]))
        else:
            assert str(game.steps[step][0]) == "s"
        bold = auto if moment["was_found"] else bool(auto)
        check_combination(game.positions[step], combination, bold)


def can_leave_waste(position, index, most_positions):
    """Whether any play takes that card off the waste, by plain search. None if it is too large."""
    seen, pending = set(), [position]
    while pending:
        here = pending.pop()
        if len(here.waste) <= index:
            return True
        for there in map(here.play, here.legal_moves()):
            key = (tuple(sorted(there.columns)), there.waste, len(there.stock))
            if key not in seen:
                seen.add(key)
                pending.append(there)
        if len(seen) > most_positions:
            return None
    return False
