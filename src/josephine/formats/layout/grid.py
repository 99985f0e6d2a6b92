"""Whether a block of lines is the columns, or the rows across the table.

The shape often tells: no card lies under a gap, and no row is longer than the one above it. If it
fits both ways, the cards tell, since all that lies beyond a column's dealt cards was built there.
What could still be read two ways is refused.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, zip_longest

from josephine.formats.errors import LayoutError, LayoutFault
from josephine.formats.layout.lines import Parted, TextLine
from josephine.formats.layout.spelling import COLUMN, ROW, card_spelt
from josephine.rules.moves import column_name
from josephine.rules.variants import VARIANTS, Variant


@dataclass(frozen=True)
class Grid:
    lines: list[TextLine]
    rules: Variant
    heading: TextLine | None = None
    blank_rows_after: int = 0

    def piles(self) -> dict[str, list[TextLine]] | None:
        """Return the columns that the block holds, or None if each of its lines is a column."""
        if self.heading and any(name.isalpha() for name in self.heading.places):
            return self._under(self.heading.places)
        if self._runs_across():
            return self._under(self._names())
        if self._with_blank_rows and self._columns_fit_play and not self.lines[0].is_numbered:
            return {column_name(index): [line] for index, line in self._with_blank_rows.items()}
        return None

    @cached_property
    def rows_fit_play(self) -> bool:
        """Tell whether each row below the dealt ones could have been built on the row above."""
        for above, row in pairwise(self._cards[self.rules.depth - 1 :]):
            remaining = iter(above)
            if not all(any(self._builds(card, onto) for onto in remaining) for card in row):
                return False
        return True

    def _runs_across(self) -> bool:
        first = self.lines[0]
        if any(map(_is_surely_a_column, self.lines)):
            return False
        if not self._may_be_rows:
            if self._has_inner_gaps and not (first.is_numbered or self._columns_fit_play):
                pairs = zip(self.lines[1:], pairwise(map(len, self._cards)), strict=False)
                longer = (line for line, (above, size) in pairs if size > above)
                raise self._error(LayoutFault.GAPS, next(longer, first))
            return False
        is_first_row = first.label == "1" and re.fullmatch(ROW, first.noun)
        if first.is_numbered and not (is_first_row or self._is_headed):
            return self._numbered_run_across()
        return self._unnumbered_run_across()

    def _unnumbered_run_across(self) -> bool:
        """Decide by their cards whether lines that are shaped like rows are rows."""
        rows, columns = self.rows_fit_play, self._columns_fit_play
        if rows and not columns:
            return True
        if self._has_inner_gaps:
            # Columns have no gaps, but their cards may be spaced out with empty cells.
            if rows or not columns or self._is_full_width:
                return True
        elif columns and not (rows or self._is_full_width):
            return False
        elif not self._has_a_line_a_column:
            if self._is_full_width or (not columns and len(self._cards[0]) == self.rules.columns):
                return True
            # Left to be refused for the number of its lines.
            if not (self.lines[0].is_numbered or (rows and self._builds_across > 1)):
                return False
        raise self._error(LayoutFault.ACROSS)

    def _numbered_run_across(self) -> bool:
        """Decide whether numbered lines are rows. Without a sign of that, they are columns."""
        has_all = len(self.lines) == self.rules.columns
        is_plain = all(line.parted is Parted.BY_SPACES for line in self.lines)
        if self._has_inner_gaps:
            if self.rows_fit_play:
                return True
            is_doubtful = self._is_full_width or not (has_all and self._columns_fit_play)
        elif has_all:
            is_clean = is_plain and all(line.end == ":" for line in self.lines)
            is_doubtful = not is_clean and (self.rows_fit_play or not self._columns_fit_play)
        else:
            is_doubtful = self._has_row_numbers or self._would_do_as_rows(is_plain)
        if is_doubtful:
            raise self._error(LayoutFault.ACROSS)
        return False

    @property
    def _has_row_numbers(self) -> bool:
        """Tell whether the lines look like a table with bare numbers down its side."""
        first = self.lines[0]
        is_bare = not first.noun and first.end not in (":", ".", ")", "=")
        is_a_table = any(line.parted is not Parted.BY_SPACES for line in self.lines)
        is_deep = len(self.lines) >= self.rules.depth and self.rows_fit_play
        return is_bare and (is_a_table or is_deep)

    def _would_do_as_rows(self, is_plain: bool) -> bool:
        """Tell whether a few numbered lines could be rows, and not an ending's last columns."""
        if not self.rows_fit_play:
            return self._is_wide and not is_plain
        has_signs = self._is_wide or self._builds_across > 1
        return self._margin > 1 or (len(self.lines) > 1 and has_signs)

    @property
    def _builds_across(self) -> int:
        """Count the cards that would have been built on others, if the lines are rows."""
        return sum(map(len, self._cards[self.rules.depth :]))

    def _names(self) -> list[str]:
        """Name the column of each place in a row, with "" for a place in the margin."""
        columns, lengths = self.rules.columns, {len(row) for row in self._rows}
        width = max(map(len, self._shape))
        if not self._are_gaps_marked:
            raise self._error(LayoutFault.GAPS)
        if len(lengths) == 1 and (found := min(lengths)) < columns and _is_a_games_width(found):
            raise LayoutError(
                LayoutFault.FEW_COLUMNS, self.lines[0].number, found=found, wanted=columns
            )
        # Gaps before every row may be empty columns, or only an indent.
        indent = max(self._margin + width - columns, 0)
        if self._margin and width < columns and max(lengths) != columns:
            raise self._error(LayoutFault.GAPS)
        return [""] * indent + [column_name(index) for index in range(columns)]

    def _under(self, names: Sequence[str]) -> dict[str, list[TextLine]]:
        if len(set(filter(None, names))) < len(list(filter(None, names))):
            raise self._error(LayoutFault.ACROSS)
        for line, row in zip(self.lines, self._rows, strict=False):
            if line.parted is not Parted.IN_CELLS and self.heading and len(row) != len(names):
                raise self._error(LayoutFault.GAPS, line)
        piles: dict[str, list[TextLine]] = {name: [] for name in names if name}
        for depth, (line, row) in enumerate(zip(self.lines, self._rows, strict=False)):
            for name, place in zip_longest(names, row, fillvalue=""):
                if place and (not name or len(piles[name]) < depth):
                    raise self._error(LayoutFault.GAPS, line)
                if place:
                    piles[name].append(TextLine(line.number, name, place.split()))
        return piles

    @cached_property
    def _rows(self) -> list[list[str]]:
        """Return each line's places, leaving out rows of nothing but gaps at the end."""
        rows = [line.places for line in self.lines]
        while len(rows) > 1 and not any(rows[-1]) and len(rows[-1]) >= self.rules.columns:
            rows.pop()
        return rows

    @cached_property
    def _cards(self) -> list[list[str]]:
        return [[place for place in row if place] for row in self._rows]

    @cached_property
    def _margin(self) -> int:
        pairs = zip(self._rows, self._cards, strict=True)
        return min((row.index(cards[0]) for row, cards in pairs if cards), default=0)

    @cached_property
    def _shape(self) -> list[list[str]]:
        """Return the rows without the margin, and without the gaps that end them."""
        ends = [
            max((at + 1 for at, place in enumerate(row) if place), default=0) for row in self._rows
        ]
        return [row[self._margin : end] for row, end in zip(self._rows, ends, strict=True)]

    @property
    def _may_be_rows(self) -> bool:
        sizes = [len(cards) for cards in self._cards]
        is_narrow = max(map(len, self._shape)) <= self.rules.columns
        return is_narrow and sizes[-1] > 0 and sizes == sorted(sizes, reverse=True)

    @property
    def _has_inner_gaps(self) -> bool:
        return not all(map(all, self._shape))

    @property
    def _is_headed(self) -> bool:
        names = self.heading.places if self.heading else []
        return sum(name.isdigit() for name in names) == self.rules.columns

    @property
    def _is_full_width(self) -> bool:
        """Tell whether a heading or marked gaps make the block exactly as wide as the table."""
        first = self._rows[0]
        return self._is_headed or (len(first) == self.rules.columns and not all(first))

    @property
    def _is_wide(self) -> bool:
        """Tell whether the lines look like rows: as wide as the table, or impossible as columns."""
        odd = sum(not self._fits_play(cards) for cards in self._cards)
        is_table_wide = len(self._cards[0]) == self.rules.columns
        return self._is_full_width or odd > 1 or (odd == 1 and is_table_wide)

    @property
    def _are_gaps_marked(self) -> bool:
        """Tell whether every gap is written, so that each card is surely under its own column."""
        kinds = {line.parted for line in self.lines}
        if Parted.UNEVENLY in kinds:
            return False
        if len({len(row) for row in self._rows}) == 1:
            return len(self._rows[0]) >= self.rules.columns or not all(map(all, self._rows))
        pairs = (zip(*rows, strict=False) for rows in pairwise(self._rows))
        marks_short_columns = any(above and not place for pair in pairs for above, place in pair)
        keeps_cells = self.lines[0].parted is Parted.IN_CELLS and self._has_inner_gaps
        return self.rows_fit_play and (marks_short_columns or keeps_cells)

    @cached_property
    def _with_blank_rows(self) -> dict[int, TextLine]:
        """Number the lines as columns, if a spreadsheet's blank rows stand for the empty ones."""
        lacking = self.rules.columns - len(self.lines)
        inner = sum(line.blank_rows for line in self.lines[1:])
        before = self.lines[0].blank_rows
        if lacking <= 0 or lacking not in (inner, before + inner + self.blank_rows_after):
            return {}
        columns, index = {}, -1 - before * (lacking == inner)
        for line in self.lines:
            index += 1 + line.blank_rows
            columns[index] = line
        return columns

    @property
    def _has_a_line_a_column(self) -> bool:
        return len(self.lines) == self.rules.columns or bool(self._with_blank_rows)

    @cached_property
    def _columns_fit_play(self) -> bool:
        return all(map(self._fits_play, self._cards))

    def _fits_play(self, column: list[str]) -> bool:
        built = pairwise(column[self.rules.depth - 1 :])
        return all(self._builds(card, onto) for onto, card in built)

    def _builds(self, place: str, onto: str) -> bool:
        """Tell whether one card builds on the other. A mistyped one passes, for now."""
        card, under = (card_spelt(word.strip("<> .")) for word in (place, onto))
        return card is None or under is None or self.rules.builds(card, under)

    def _error(self, fault: LayoutFault, line: TextLine | None = None) -> LayoutError:
        """Return the error for this fault, or for a mistyped card, which may be its true cause."""
        for each in self.lines:
            for word in " ".join(each.places).split():
                if word not in "<>" and not card_spelt(word.removesuffix(".")):
                    return LayoutError(LayoutFault.NOT_A_CARD, each.number, word=word)
        return LayoutError(fault, (line or self.lines[0]).number, wanted=self.rules.columns)


def _is_surely_a_column(line: TextLine) -> bool:
    return bool(re.fullmatch(COLUMN, line.noun)) or (line.label == "" and not line.noun)


def _is_a_games_width(width: int) -> bool:
    return any(rules.columns == width for rules in VARIANTS.values())
