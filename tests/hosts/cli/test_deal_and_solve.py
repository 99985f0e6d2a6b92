import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from josephine import Position, deal
from josephine.deals.catalogue import catalogue
from josephine.hosts.cli.main import main
from tests.support.endgames import wins
from tests.support.positions import TWO_TRAP


def test_a_deal_prints_as_text_that_reads_back(run):
    assert Position.from_text(run("deal", "12", "--variant", "indian")) == deal(12, "indian")


def test_a_deal_prints_as_json_with_its_number_as_text(run):
    number = str(10**20 - 1)
    assert json.loads(run("deal", number, "--json")) == {
        "deal": number,
        "position": deal(number).to_dict(),
    }


@pytest.mark.parametrize("copied", ["4,711", "4 711", "# 04711", "ms4711"])
def test_a_number_is_taken_as_it_was_copied(run, copied):
    assert json.loads(run("deal", copied, "--json"))["deal"] == "4711"
    assert run("solve", copied, "--nodes", "1").startswith(deal(4711).to_text())


def test_a_file_may_be_named_like_a_copied_number(run):
    Path("deal 8").write_text(deal(7).to_text())
    assert run("solve", "deal 8", "--nodes", "1").startswith(deal(7).to_text())


def test_a_random_deal_says_its_number(run):
    printed = json.loads(run("deal", "--json"))
    assert printed["position"] == deal(printed["deal"]).to_dict()


def test_a_terminal_gets_colour(run, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b[1;31mAH\x1b[0m" in run("solve", "7")


def test_solve_prints_the_moves_as_json(run):
    answer = json.loads(run("solve", "7", "--json"))
    assert answer["verdict"] == "winnable"
    assert wins(deal(7), answer["moves"])


def test_solve_puts_each_verdict_in_words(run):
    won = run("solve", "-", stdin=TWO_TRAP.to_text())
    assert "1. w-f     2S up" in won
    assert "Winnable in" in won
    assert "Lost: no way" in run("solve", "100001")
    assert "Unknown: a limit" in run("solve", "7", "--nodes", "10")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("form", [[], ["--json"]])
def test_solve_reads_what_deal_prints(run, form, encoding):
    Path("расклад").write_text(
        run("deal", "7", "--variant", "indian", *form), encoding, newline="\r\n"
    )
    assert wins(deal(7, "indian"), json.loads(run("solve", "расклад", "--json"))["moves"])


def test_solve_says_that_it_leaves_a_moves_line_unplayed():
    for moves in ("", "moves: 7-f"):
        result = CliRunner().invoke(main, ["solve", "-", "--json"], TWO_TRAP.to_text() + moves)
        assert json.loads(result.stdout)["verdict"] == "winnable"
        assert ("'moves:' line is not played" in result.stderr) == bool(moves)


def test_solve_takes_a_link_after_its_moves(run):
    link, after = "http://localhost/?deal=7#moves=3-f.s", deal(7).play("3-f").play("s")
    assert run("solve", link, "--nodes", "1").startswith(after.to_text())
    assert run("solve", "-", "--nodes", "1", stdin=f"Try {link}!").startswith(after.to_text())
    assert "the link: move 3, '1-1'" in run("solve", f"{link}.1-1", status=1)


def test_the_variant_option_fills_in_but_never_overrules(run):
    text = deal(7, "josephine-classic").to_text()
    unnamed = text.partition("\n")[2]
    assert "variant: forty-thieves" in run(
        "solve", "-", "--variant", "forty-thieves", "--nodes", "1", stdin=unnamed
    )
    assert "is of josephine-classic, not of maria" in run(
        "solve", "-", "--variant", "maria", stdin=text, status=1
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"1: AS ZZ", "standard input: line 1: 'ZZ' is not a card"),
        (b"{", "not valid JSON"),
        (b'{"a":' * 10_000, "nested more than 20"),
        (b'{"columns": 3}', "columns must be a list"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "save it as text in UTF-8"),
        (b" " * 70_000, "over 64,000 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_position_is_refused_with_its_cause(run, content, cause):
    assert cause in run("solve", "-", stdin=content, status=1)


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("deal 0", 2, "a deal number is a whole number"),
        ("deal 7 --variant spider", 2, "'spider' is not one of"),
        ("deal ms40000", 2, "ms40000 is not deal 40000"),
        ("solve ms40000", 1, "ms40000 is not deal 40000"),
        ("solve 0", 1, "a deal number is a whole number"),
        ("solve nowhere.txt", 1, "cannot read the file nowhere.txt"),
        ("solve 7 --seconds nan", 2, "not a number of seconds"),
        ("--port 80 solve 7", 2, "--port is for the game"),
    ],
)
def test_bad_arguments_are_named(run, arguments, status, cause):
    assert cause in run(*arguments.split(), status=status)


def test_a_winnable_deal_comes_from_the_catalogue(run):
    answer = json.loads(run("deal", "--winnable", "--variant", "maria", "--json"))
    assert any(int(answer["deal"]) in level for level in catalogue("maria").values())
    assert answer["position"] == deal(answer["deal"], "maria").to_dict()
    assert "give it no NUMBER" in run("deal", "7", "--winnable", status=2)
