"""Which pile each line of a layout belongs to. What could be read two ways is refused."""

from dataclasses import replace

from josephine.formats.errors import LayoutError, LayoutFault, other_game_error
from josephine.formats.layout.grid import Grid
from josephine.formats.layout.lines import TextLine
from josephine.rules.moves import column_name
from josephine.rules.variants import Variant

_MAY_RUN_ON = ("stock", "waste", "moves")

# Lines that are not a named pile's, with the labelled line above them.
_Group = tuple[TextLine | None, list[TextLine]]


def piles_of(lines: list[TextLine], rules: Variant) -> dict[str, list[TextLine]]:
    for line in lines:
        word, colon, _ = " ".join(line.words).partition(":")
        if line.label is None and colon:
            raise LayoutError(LayoutFault.UNKNOWN_LABEL, line.number, word=word.strip())
    lines = _counted_from_one(lines)
    if (grid := _grid_in(lines, rules)) and (piles := grid.piles()):
        taken = {line.number for line in grid.lines}
        rest = [line for line in lines if line.number not in taken]
        _check_column_numbers([TextLine(grid.lines[0].number, name, []) for name in piles], rules)
        return _gathered(rest, {}, True, piles)

    numbered = [line for line in lines if line.is_numbered]
    _check_column_numbers(numbered, rules)
    block = [] if numbered else _unnumbered_columns(lines, rules.columns)
    if block and Grid(block, rules).piles():
        raise LayoutError(LayoutFault.ACROSS, block[0].number)
    names = {line.number: column_name(index) for index, line in enumerate(block)}
    return _gathered(lines, names, len(numbered or block) == rules.columns, {})


def refuse_deal_of_another_game(
    piles: dict[str, list[TextLine]], lengths: dict[str, int], rules: Variant
) -> None:
    """Refuse a fresh deal with too few columns, which would pass for a game with empty ones."""
    names = [name for name in piles if name.isdigit()]
    sizes = [lengths[name] for name in names]
    is_untouched = not (lengths.get("waste") or lengths.get("foundations"))
    if rules.aces_home:
        is_untouched = not lengths.get("waste") and lengths.get("stock", 0) > rules.stock_size
    if is_untouched and len(sizes) < rules.columns and set(sizes) == {rules.depth}:
        first = piles[names[0]][0].number
        raise LayoutError(LayoutFault.FEW_COLUMNS, first, found=len(sizes), wanted=rules.columns)


def _gathered(
    lines: list[TextLine],
    names: dict[int, str],
    has_all_columns: bool,
    piles: dict[str, list[TextLine]],
) -> dict[str, list[TextLine]]:
    """Add each line to its pile in `piles`. A line with no label continues the pile above it.

    If some column is left out, such a line might be that column, and is refused where in doubt.
    """
    lines = [line for line in lines if line.label != "heading"]
    are_headings = not any(line.words for line in lines if line.is_numbered)
    pile: list[TextLine] = []
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if name := line.label or names.get(line.number):
            if name in piles:
                raise LayoutError(LayoutFault.TWICE, line.number, word=name)
            pile = piles[name] = []
        elif not (pile and line.label is None and _takes_more(pile, are_headings)) or (
            not has_all_columns and (line.is_apart or (following and following.is_numbered))
        ):
            raise LayoutError(LayoutFault.NO_LABEL, line.number)
        pile.append(line)
    return piles


def _counted_from_one(lines: list[TextLine]) -> list[TextLine]:
    """Renumber columns that are counted from 0, as programs often print them."""
    if next((line.label for line in lines if line.is_numbered), None) != "0":
        return lines
    return [
        replace(line, label=column_name(int(line.label or 0))) if line.is_numbered else line
        for line in lines
    ]


def _check_column_numbers(lines: list[TextLine], rules: Variant) -> None:
    numbers = {int(line.label or 0): line for line in lines if line.is_numbered}
    for number, line in numbers.items():
        if not 1 <= number <= rules.columns:
            other = number and other_game_error(max(numbers), rules.columns, line.number)
            if other and len(numbers) == max(numbers):
                raise other
            raise LayoutError(
                LayoutFault.NO_SUCH_COLUMN, line.number, word=str(number), wanted=rules.columns
            )


def _grid_in(lines: list[TextLine], rules: Variant) -> Grid | None:
    """Find the block of lines that may be a grid, if there is exactly one."""
    block = [line for line in lines if line.is_numbered]
    is_certain = True
    if block:
        first = int(block[0].label or 0)
        if [line.label for line in block] != [str(first + at) for at in range(len(block))]:
            return None
    else:
        groups = _groups(lines)
        own = [rest for head, rest in groups if not (head and head.label in _MAY_RUN_ON)]
        if not own:
            # Under a stock or a waste, whose last line may look like a row.
            own, is_certain = [_last_paragraph(head, rest) for head, rest in groups], False
        if len(own := [rest for rest in own if rest]) != 1:
            return None
        [block] = own
    above = [line for line in lines if line.number < block[0].number]
    below = [line for line in lines if line.number > block[-1].number]
    heading = above[-1] if above and above[-1].label == "heading" else None
    grid = Grid(block, rules, heading, below[0].blank_rows if below else 0)
    is_broken_up = len({line.is_apart for line in block[1:]}) > 1
    if (is_broken_up or not is_certain) and not block[0].is_numbered:
        is_set_off = is_certain or block[0].is_apart
        is_even = len({len(line.places) for line in block}) == 1
        if not (is_even or (is_set_off and not is_broken_up)):
            return None
        if not (is_set_off or grid.rows_fit_play):
            return None
    return grid


def _last_paragraph(head: TextLine | None, block: list[TextLine]) -> list[TextLine]:
    start = max((at for at, line in enumerate(block) if line.is_apart), default=0)
    return block[start:] if start or (head and head.words) else []


def _groups(lines: list[TextLine]) -> list[_Group]:
    groups: list[_Group] = [(None, [])]
    for line in lines:
        if line.label:
            groups.append((line, []))
        else:
            groups[-1][1].append(line)
    return [(head, block) for head, block in groups if block]


def _takes_more(pile: list[TextLine], columns_are_headings: bool) -> bool:
    """Tell whether the next line may belong to this pile: a long one, or a label on its own."""
    head = pile[0]
    may_be_heading = head.label == "foundations" or (head.is_numbered and columns_are_headings)
    return head.label in _MAY_RUN_ON or (may_be_heading and len(pile) == 1 and not head.words)


def _unnumbered_columns(lines: list[TextLine], columns: int) -> list[TextLine]:
    """Find the columns among lines with no numbers: the one block with a line for each."""
    if len(marked := [line for line in lines if line.label == ""]) == columns:
        return marked
    groups = _groups(lines)
    has_stock = any(line.label == "stock" for line in lines)
    found = [
        block[-columns:] for head, block in groups if _ends_in(columns, block, head, has_stock)
    ]
    if len(found) > 1:
        raise LayoutError(LayoutFault.NO_LABEL, found[1][0].number)
    if groups and not found:
        longest = max((block for _, block in groups), key=len)
        if len(longest) == columns:
            raise LayoutError(LayoutFault.NO_LABEL, longest[0].number)
        if has_stock and len(longest) > columns:
            other = other_game_error(len(longest), columns, longest[0].number)
            if other and max(len(line.words) for line in longest) < columns:
                raise other
        raise LayoutError(
            LayoutFault.COLUMN_COUNT, longest[0].number, found=len(longest), wanted=columns
        )
    return found[0] if found else []


def _ends_in(columns: int, block: list[TextLine], head: TextLine | None, has_stock: bool) -> bool:
    """Tell whether the block's last lines are surely the columns, and not part of another pile."""
    if len(block) < columns:
        return False
    first, *others = block[-columns:]
    gaps = [line.is_apart for line in others]
    is_even = len(set(gaps)) == 1
    if head is None or head.label not in _MAY_RUN_ON:
        is_last_a_stock = gaps[-1] and not is_even and not has_stock
        return len(block) == columns and not is_last_a_stock
    is_set_off = first.is_apart and not any(gaps)
    return is_set_off or (len(block) == columns and is_even and bool(head.words))
