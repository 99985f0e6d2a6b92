"""Which pile each line of a layout belongs to. What could be read two ways is refused."""

from josephine.core.layout_errors import LayoutError, LayoutFault
from josephine.core.layout_lines import Line
from josephine.core.moves import column_name
from josephine.core.rules import Rules

_MAY_RUN_ON = ("stock", "waste", "moves")


def piles_of(lines: list[Line], rules: Rules) -> dict[str, list[Line]]:
    for line in lines:
        word, colon, _ = " ".join(line.words).partition(":")
        if line.label is None and colon:
            raise LayoutError(LayoutFault.UNKNOWN_LABEL, line.number, word=word.strip())
        if line.is_numbered and not 1 <= int(line.label or 0) <= rules.columns:
            word = line.label or ""
            raise LayoutError(
                LayoutFault.NO_SUCH_COLUMN, line.number, word=word, wanted=rules.columns
            )

    numbered = [line for line in lines if line.is_numbered]
    block = [] if numbered else _unnumbered_columns(lines, rules.columns)
    names = {line.number: column_name(index) for index, line in enumerate(block)}
    # With a column left out, a stray line could as well be that one.
    has_all_columns = len(numbered or block) == rules.columns
    are_headings = not any(line.words for line in numbered)
    piles: dict[str, list[Line]] = {}
    pile: list[Line] = []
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


def refuse_other_shapes(
    piles: dict[str, list[Line]], lengths: dict[str, int], rules: Rules
) -> None:
    """Layouts that would read, but not as they were meant."""
    names = sorted((name for name in piles if name.isdigit()), key=int)
    sizes = [lengths[name] for name in names]
    if not names:
        return
    first = piles[names[0]][0]
    is_grid = not first.is_numbered and sizes == sorted(sizes, reverse=True)
    if sizes == [rules.columns] * rules.depth or (is_grid and sizes[0] == rules.columns):
        raise LayoutError(LayoutFault.ACROSS, first.number)
    is_untouched = not (lengths.get("waste") or lengths.get("foundations"))
    if is_untouched and len(sizes) < rules.columns and set(sizes) == {rules.depth}:
        raise LayoutError(
            LayoutFault.FEW_COLUMNS, first.number, found=len(sizes), wanted=rules.columns
        )


def _takes_more(pile: list[Line], columns_are_headings: bool) -> bool:
    """A long pile may run on, and a label may stand over its cards."""
    head = pile[0]
    may_be_heading = head.label == "foundations" or (head.is_numbered and columns_are_headings)
    return head.label in _MAY_RUN_ON or (may_be_heading and len(pile) == 1 and not head.words)


def _unnumbered_columns(lines: list[Line], columns: int) -> list[Line]:
    """The one block of exactly that many lines."""
    groups: list[tuple[Line | None, list[Line]]] = [(None, [])]
    for line in lines:
        if line.label:
            groups.append((line, []))
        else:
            groups[-1][1].append(line)
    groups = [(head, block) for head, block in groups if block]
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
        raise LayoutError(
            LayoutFault.COLUMN_COUNT, longest[0].number, found=len(longest), wanted=columns
        )
    return found[0] if found else []


def _ends_in(columns: int, block: list[Line], head: Line | None, has_stock: bool) -> bool:
    """Whether the block's last lines are surely the columns, and none of them another pile's."""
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
