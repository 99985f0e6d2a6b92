"""The redeal as a player meets it: the tap, what may be seen, the hints and the review."""

from dataclasses import replace

from benchmarks.solver.beginner import beginners_game
from josephine import Game, advise, solve
from josephine.app.coach.events import events_of
from josephine.app.coach.lines import Line
from josephine.app.coach.review.harm import clash_between
from josephine.app.coach.review.luck import with_unseen_shuffled
from josephine.rules.moves import REDEAL
from josephine.solver.search.hops import rest_of_win
from tests.support.client import Client
from tests.support.endgames import wins
from tests.support.positions import NEEDS_REDEAL


def hints_win(position):
    game = Game(position)
    while move := advise(game.position):
        game.play(move)
    return game.position.is_won


def test_a_tap_on_the_empty_stock_redeals_and_only_then_is_its_order_shown(client):
    game = client.lay_out(NEEDS_REDEAL)
    assert (game["status"], game["redeals"], "seen_stock" in game) == ("playing", 1, False)
    game = client.turn(game, "play", source="s")
    waste = list(NEEDS_REDEAL.waste)
    assert game["trail"] == [{"source": "w", "target": "s", "count": len(waste), "shown": None}]
    assert (game["redeals"], game["seen_stock"], game["piles"]["w"]) == (0, waste, [])
    game = client.turn(game, "undo")
    assert (game["redeals"], "seen_stock" in game, game["piles"]["w"]) == (1, False, waste)


def test_the_second_pass_survives_a_link_a_layout_and_a_backup(client, other):
    def table(game):
        return game["piles"], game["redeals"], game.get("seen_stock")

    first = client.lay_out(NEEDS_REDEAL.play("r"))
    assert table(client.get("layout", text=NEEDS_REDEAL.play("r").to_text())) == table(first)

    before = client.get("layout", text=NEEDS_REDEAL.to_text())
    game = client.turn(before, "play", source="s")
    link = client.turn(game, "link")
    elsewhere = Client(other, None)
    assert elsewhere.post("import", client.get("export")["text"].encode())[0] == 200
    restored = elsewhere.get("resume", id=game["id"])
    assert table(restored) == table(first)
    assert table(elsewhere.turn(restored, "undo")) == table(before)
    parts = {name: link[name] for name in ("variant", "layout", "moves")}
    assert table(elsewhere.get("link", **parts)) == table(first)


def test_the_hint_says_to_redeal_and_the_hints_then_win(client):
    hint = client.turn(client.lay_out(NEEDS_REDEAL), "hint")
    assert (hint["purpose"], hint["move"]["source"], hint["move"]["target"]) == ("redeal", "s", "s")
    assert hints_win(NEEDS_REDEAL)


def test_the_hints_use_the_order_that_the_player_has_seen():
    """The same cards are Forty Thieves on eight columns, where that order is unseen."""
    games = (beginners_game("forty-and-eight", number) for number in range(1, 100))
    starts = (each for game in games for each in game.positions if each.can_redeal)
    start = next(
        start
        for start in (each.play("r") for each in starts)
        if solve(start, nodes=2000).verdict == "winnable"
        and not hints_win(replace(start, variant="forty-thieves-8"))
    )
    assert hints_win(start)


def test_a_seen_stock_is_no_matter_of_luck():
    second_pass = NEEDS_REDEAL.play("r")
    assert with_unseen_shuffled(second_pass, None) == second_pass


def test_the_review_follows_each_card_through_the_redeal():
    line = Line.of(Game(NEEDS_REDEAL, ["r", "s", "w-f"]))
    turn, draw, play = events_of(line)
    assert (turn.is_to_gap, turn.makes_gap) == (False, False)
    assert draw.lifted == play.lifted == (NEEDS_REDEAL.waste[0], "w", 0)
    assert clash_between((REDEAL,), line) is None


def test_a_known_win_survives_the_redeal_being_played():
    win = solve(NEEDS_REDEAL, nodes=10_000).moves
    assert win[0] == REDEAL
    assert wins(NEEDS_REDEAL.play("r"), rest_of_win(NEEDS_REDEAL, win, win[:1]))
