import json
import re
from itertools import zip_longest
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from josephine import Position, PositionError, deal
from josephine.rules.variants import VARIANTS
from tests.support.positions import TWO_TRAP, layout

DEALT = deal(7)
CLEAN = DEALT.to_text()
CARD = re.compile(r"\b([A2-9TJQK])([CDHS])\b")
RUSSIAN_RANKS = {"A": "Т", "K": "К", "Q": "Д", "J": "В", "T": "10"}
RUSSIAN_LABELS = {"stock": "Колода", "waste": "отбой", "foundations": "фундаменты"}


def spelt(ranks=None, suits="CDHS", form="{0}{1}"):
    signs = dict(zip("CDHS", suits, strict=True))
    return lambda text: CARD.sub(
        lambda card: form.format((ranks or {}).get(card[1], card[1]), signs[card[2]]), text
    )


def relabelled(form):
    return lambda text: re.sub(r"(?m)^(\d+):", lambda label: form.format(label[1]), text)


def in_russian(text):
    return re.sub("stock|waste|foundations", lambda label: RUSSIAN_LABELS[label[0]], text)


def unnumbered(text):
    return re.sub(r"(?m)^\d+: *", "", re.sub(r"(?m)^(\d+:)$", r"\1 -", text))


def each_line(form):
    return lambda text: "".join(form.format(line) + "\n" for line in text.splitlines())


def as_table(text):
    rows = [f"| {line.replace(':', ' |')} |" for line in text.splitlines()]
    return "\n".join(["| Pile | Cards |", "|:--|---|", *rows])


def wrapped(text):
    return re.sub(r"((?: \w\w){20})", "\\1\n", text)


SPELLINGS = {
    "letters": spelt(),
    "ten": spelt({"T": "10"}),
    "signs": spelt(suits="♣♦♥♠"),
    "hollow signs": spelt({"T": "10"}, "♧♢♡♤"),
    "emoji": spelt(suits=[f"{sign}\ufe0f" for sign in "♣♦❤♠"]),
    "letter first": spelt({"T": "10"}, form="{1}{0}"),
    "sign first": spelt(suits="♣♦♥♠", form="{1}{0}"),
    "apart": spelt({"T": "10"}, "♣♦♥♠", "{0} {1}"),
    "apart, sign first": spelt({"T": "10"}, "♣♦♥♠", "{1} {0}"),
    "numbers": spelt({"A": "1", "T": "10", "J": "11", "Q": "12", "K": "13"}),
    "Russian ranks": spelt(RUSSIAN_RANKS, "♣♦♥♠"),
    "Russian ranks, Latin suits": spelt(RUSSIAN_RANKS),
    "Russian suits": spelt(RUSSIAN_RANKS, "тбчп"),
}
LABELS = {
    **{form: relabelled(form) for form in ("{}:", "{}.", "{})", "{} -", "{}", "Column {}:")},
    **{form: relabelled(form) for form in ("ряд {}:", "Ряд №{}", "{} ряд:", "{}-й ряд —")},
    **{form: relabelled(form) for form in ("Pile {}:", "Column #{}:", "Стопка {}:", "Row {}:")},
    "from 0": lambda text: re.sub(r"(?m)^\d+", lambda label: str(int(label[0]) - 1), text),
    "other names": lambda text: text.replace("stock", "Talon").replace("waste", "discard pile"),
    "Russian": in_russian,
    "none": unnumbered,
    "no space": lambda text: text.replace(": ", ":"),
}
DRESSINGS = {
    "as it is": str,
    "lower": str.lower,
    "upper": str.upper,
    **{repr(s): lambda text, s=s: text.replace(" ", s) for s in (",", ", ", ";", "\t", "\xa0")},
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\n"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "fenced": lambda text: f"```text\n{text}```",
    "coloured": lambda text: text.replace(" ", " \x1b[1;31m"),
    "mark": lambda text: "\ufeff" + text,
    **{
        title: lambda text, title=title: f"{title}\n{text}"
        for title in ("Josephine, deal 7", "Deal: 7", "Расклад бабушки", "25.12.2026", "# AS 2S")
    },
    "a title with a card in it": lambda text: f"7 March, as dealt on my table\n{text}",
}
SIGN_OFFS = (
    "Thanks,\nMaria",
    "-- \nSent from my iPhone",
    "P.S.: is the 6H any use? :)",
    "Stock is what worries me.",
    "С уважением, Анна\n8 800 555-35-35",
    "Play it at http://localhost:8104/?deal=5",
)
PASTINGS = {
    **{f: each_line(f) for f in ("> {}", ">>{}", "- {}", "* {}", "• {}", "**{}**", "`{}`", "_{}_")},
    "comments": each_line("{}  # no AS here, I think; or is there?"),
    "indented": each_line("\t{}"),
    **{repr(end): lambda text, end=end: f"{text}\n{end}" for end in SIGN_OFFS},
    "a mail": lambda text: (
        f"From: Maria\nHello!\n\nAnna wrote:\n{each_line('> {}')(text)}Any idea?"
    ),
    "a list under a title": lambda text: f"My deal\n{each_line('- {}')(text)}",
}
FORMS = {
    **SPELLINGS,
    **LABELS,
    **DRESSINGS,
    **PASTINGS,
    "wrapped": wrapped,
    "Markdown table": as_table,
    "bold labels": lambda text: re.sub(r"(?m)^(\w+:)", r"**\1**", text),
    "bold cards": spelt(form="__{0}{1}__"),
}
POSITIONS = [DEALT, TWO_TRAP, TWO_TRAP.play("w-f").play("w-f"), *(deal(3, v) for v in VARIANTS)]


@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_as_the_clean_one(form):
    for position in POSITIONS:
        assert Position.from_text(FORMS[form](position.to_text())) == position


@given(
    st.sampled_from(POSITIONS),
    st.tuples(*(st.sampled_from(list(kind)) for kind in (LABELS, SPELLINGS, DRESSINGS))),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
)
def test_forms_combine(position, forms, encoding):
    text = position.to_text()
    for form in forms:
        text = FORMS[form](text)
    assert Position.from_text(text.encode(encoding)) == position


@given(st.sampled_from(POSITIONS), *(st.sampled_from(list(kind)) for kind in (LABELS, PASTINGS)))
def test_any_labels_may_be_pasted_in_any_way(position, labels, pasting):
    assert Position.from_text(FORMS[pasting](FORMS[labels](position.to_text()))) == position


def test_windows_1251():
    text = "Пасьянс\r\n" + in_russian(SPELLINGS["Russian suits"](relabelled("ряд {}:")(CLEAN)))
    assert Position.from_text(text.encode("cp1251")) == DEALT


@pytest.mark.parametrize("form", FORMS)
def test_a_file_is_read_in_any_form_unless_it_is_utf_16_with_no_mark(form):
    text = FORMS[form](CLEAN)
    assert Position.from_text(text.encode()) == DEALT
    if text.encode("cp1251", "replace").decode("cp1251") == text:
        assert Position.from_text(text.encode("cp1251")) == DEALT
    for encoding in ("utf-16-le", "utf-16-be"):
        with pytest.raises(PositionError, match="save it as text in UTF-8"):
            Position.from_text(text.removeprefix("\ufeff").encode(encoding))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("one-deck-board.txt", "52 different cards, so it is a one-deck game"),
        ("solver-printout.txt", "a printout by Solvitaire. Give that program's JSON"),
        ("binary-save.pso", "saved by PySolFC. Enter its deal's number"),
    ],
)
@pytest.mark.parametrize("variant", [None, "forty-thieves"])
def test_another_programs_file_is_refused_for_what_it_is(name, cause, variant):
    with pytest.raises(PositionError, match=cause):
        Position.from_text((Path(__file__).with_name("refused") / name).read_bytes(), variant)


def test_a_spreadsheets_rows():
    rows = [line.replace(":", "").split() for line in CLEAN.splitlines()]
    cells = [";".join(f'"{cell}"' for cell in row) + ";" * (73 - len(row)) for row in rows]
    assert Position.from_text("\r\n".join(["pile;cards", *cells, ";;;"])) == DEALT


def test_a_game_may_be_named_in_words():
    for name in ("Forty Thieves", "сорок разбойников", "Forty Thieves, ten columns"):
        text = deal(7, "forty-thieves").to_text().replace("forty-thieves", name)
        assert Position.from_text(text).variant == "forty-thieves"


def test_json_reads_too_however_its_cards_are_spelt():
    for data in (DEALT.to_dict(), {"deal": "7", "position": DEALT.to_dict()}):
        text = SPELLINGS["Russian ranks"](json.dumps(data, indent=1))
        assert Position.from_text(text.encode("utf-16")) == DEALT


SPADES = "foundations: KC KC KD KD KH KH 8S 8S"
SEVEN_COLUMNS = "KS 9S\nKS\nQS\nQS\nJS\nJS\nTS"
STOCK = f"stock: {' '.join(DEALT.stock)}"
COLUMNS = "\n".join(" ".join(column) for column in DEALT.columns)


@pytest.mark.parametrize(
    "text",
    [
        f"{wrapped(STOCK)}\n\n{COLUMNS}",
        f"{COLUMNS}\n{wrapped(STOCK)}",
        f"{STOCK}\n{COLUMNS}",
        f"{STOCK.replace(': ', ':' + chr(10))}\ncolumns:\n{COLUMNS}",
        f"Вариант 2\n---------\n{COLUMNS}\n{STOCK}",
        COLUMNS.replace("\n", "\n\n", 3) + f"\n{STOCK}",
        relabelled("Ряд {}:\n")(CLEAN),
        CLEAN.replace("foundations:", "foundations: - - - -").replace("stock", "stock (72)"),
        re.sub(r"(?m)^(\d): (.*)", r"\1: [\2]", CLEAN),
        "My deal\n" + json.dumps(DEALT.to_dict()).lower().replace("jos", "Jos"),
    ],
    ids=range(10),
)
def test_other_ways_of_setting_it_out(text):
    assert Position.from_text(text) == DEALT


@pytest.mark.parametrize("title", ["Forty Thieves, eight columns", "Игра: forty-thieves-8"])
def test_a_title_may_name_the_game(title):
    assert Position.from_text(f"{title}\n{COLUMNS}\n{STOCK}") == deal(7, "forty-thieves-8")


def as_grid(position):
    rows = zip_longest(*position.columns, fillvalue="")
    return "\n".join("\t".join(row) for row in rows) + f"\nstock: {' '.join(position.stock)}"


LONG_AND_SHORT = layout("2C 3C 4C 5C 6C 7C 8C 9C", "2D 3D", *["5H", "6H", "7H"] * 2)
ROWS = "\n".join(" ".join(row) for row in zip(*DEALT.columns, strict=True))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "must be a string"),
        ("".join(f"{n}: {r}\n" for n, r in enumerate(ROWS.split("\n"), 1)) + STOCK, "across"),
        (as_grid(LONG_AND_SHORT), "^line 1: the lines could be columns, or"),
        (CLEAN.replace("variant: josephine", "Forty Thieves"), "a deal on 8 columns, .* has 10"),
        (f"{SPADES}\nstock:\n9S TS\n\n{SEVEN_COLUMNS}", "^line 3: it has no label"),
        (f"{SPADES}\nstock: 9S\nTS\n\n{SEVEN_COLUMNS}", "^line 3: it has no label"),
        (f"{SPADES}\n{SEVEN_COLUMNS}\n\n9S TS", "^line 2: it has no label"),
        (f"Mine\n----\n{SEVEN_COLUMNS}\nstock: 9S TS\n{SPADES}", "with no label number 7"),
        (f"{SPADES}\nwaste: 9S TS\nKS 9S\n2: KS QS QS JS JS TS", "^line 3: it has no label"),
        (" \n", "is empty"),
        ("Shopping list\nmilk", "holds no cards"),
        (CLEAN.replace("2H", "0H", 1), "^line 3: '0H' is not a card"),
        (CLEAN.replace("2H", "2?", 1), "^line 3: '2\\?' is not a card"),
        (CLEAN.replace("2H", "3H", 1), r"too many: 3H \(see lines 3, .*\); missing: 2H$"),
        (CLEAN.replace(" 2H", "", 1), "each card; missing: 2H$"),
        (CLEAN.replace("TC", "Т♣"), "too many: AC AC .*missing: TC TC; a Latin T is a ten"),
        (CLEAN.replace("stock", "heap"), "^line 11: there is no pile called 'heap'"),
        (CLEAN.replace("stock:", ""), "^line 11: it has no label"),
        (CLEAN.replace("2:", "1:"), "^line 4: '1' is given a second time"),
        (CLEAN.replace("8:", "9:"), "^line 10: there is no column 9"),
        (CLEAN.replace("josephine", "spider"), "^line 1: unknown variant 'spider'"),
        (CLEAN.replace("TC", "<TC>", 1), "^line 3: only the cards that this game deals"),
        ("variant: indian\n1: AS <KH> 2C", "^line 2: only the cards that this game deals"),
        ("variant: indian\n1: <KH>", "^line 2: .* never a column's last"),
        ("foundations: AS 2S 3S", "^line 1: give only each foundation's top card"),
        (
            unnumbered(deal(7, "maria").to_text()).partition("\n")[2],
            "9 columns, .* has 8.*: maria$",
        ),
        ('{"columns": [],\n"columns": []}', "'columns' is given a second time"),
        ('{\n"columns": [}', "^line 2: it is not valid JSON"),
        ('{"a": ' + "[" * 21, "nested more than 20"),
        ('{"a": ' + "9" * 5000 + "}", "a number is too long"),
        ("AS " * 22_000, "over 64,000"),
        (b"{\\rtf1\\ansi 1: AS\\par" + b" " * 70_000, r"formatted text \(RTF\)"),
        ('<?xml version="1.0"?>\n<kpat-game game-type="fortyeight"/>', "saved by KPat"),
        ("<!DOCTYPE html><p>1: AS</p>".encode("utf-16"), "XML or HTML"),
        ('{"format": "josephine-saves", "games": []}', "a file of saved games"),
        ("Look: http://localhost:8104/?deal=7", "a link to a game"),
        (CLEAN.replace(STOCK, "stock:"), "^the stock is missing"),
        (COLUMNS, "^the stock is missing"),
        (ROWS, "^the stock is missing"),
        (f"{COLUMNS}\nAS 2S 3S 4S\nAD 2D 3D 4D", "^the stock is missing"),
        (json.dumps({"columns": DEALT.columns}), "^the stock is missing"),
        (TWO_TRAP.to_text().replace("8: KS", "8:"), "missing: KS$"),
        (CLEAN.replace("8:", "0:"), "^line 10: there is no column 0"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\x01", "not plain text"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_what_is_wrong_or_ambiguous_is_refused_with_its_line_and_cause(text, cause):
    with pytest.raises(PositionError, match=cause):
        Position.from_text(text)


def read_or_refuse(source):
    try:
        return Position.from_text(source)
    except PositionError as error:
        message = str(error)
    assert 0 < len(message.encode()) < 600
    return None


@given(st.text() | st.binary() | st.text('1 2:\n<>AST♠{}[]",.-колда\ud800'))
def test_noise_is_refused_in_a_short_message(source):
    assert read_or_refuse(source) is None


@given(st.sampled_from([CLEAN, unnumbered(CLEAN), json.dumps(DEALT.to_dict())]), st.data())
def test_a_slip_of_the_finger_never_gives_another_position(text, data):
    for _ in range(20):
        at = data.draw(st.integers(0, len(text) - 1))
        typed = data.draw(st.sampled_from(["", *"AT19SH :,\n<.♠т"]))
        slipped = text[:at] + typed + text[at + data.draw(st.integers(0, 1)) :]
        assert read_or_refuse(slipped) in (None, DEALT)
