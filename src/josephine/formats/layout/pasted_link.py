"""Finding a link to a game among other words."""

import re
from urllib.parse import parse_qsl

from josephine.formats.errors import LayoutError, LayoutFault
from josephine.formats.layout.spelling import card_spelt

# js/dialogs/layout.js has the same pattern.
_QUERY = re.compile(r"\?(?:[A-Za-z0-9_%=&#.:+-]|(?<=&amp);|\([A-Za-z0-9]{2,3}\))+")
_FIELDS = ("variant", "deal", "layout", "moves")
_FEWEST_CARDS = 8  # of any layout: with fewer, they are only mentioned


def link_in(text: str) -> dict[str, str] | None:
    """Return the fields of the game's link in the text, unless the text also holds a layout."""
    links: list[dict[str, str]] = []
    for query in _QUERY.findall(text):
        pairs = parse_qsl(re.sub("&amp;|#|%23", "&", query[1:]).rstrip("_.:"))
        fields = {name: value for name, value in reversed(pairs) if name in _FIELDS}
        if fields.keys() & {"deal", "layout"} and fields not in links[:2]:
            links.append(fields)
    if not links:
        return None
    words = re.findall(r"[^\s,;|\"<>\[\]*]+", _QUERY.sub(" ", text))
    if sum(card_spelt(word) is not None for word in words) >= _FEWEST_CARDS:
        return None
    if len(links) > 1:
        raise LayoutError(LayoutFault.MANY_LINKS)
    return links[0]
