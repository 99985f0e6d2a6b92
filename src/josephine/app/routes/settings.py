"""What the page needs before it can draw, and changing the settings."""

from dataclasses import asdict
from typing import Annotated, Any, Literal, TypeAlias, TypedDict

from josephine.app.routing import Routes
from josephine.app.services import Services
from josephine.deals.catalogue import catalogue
from josephine.formats.schema import FieldsOf
from josephine.formats.settings import Settings
from josephine.rules.cards import SUITS
from josephine.rules.variants import VARIANTS, Build
from josephine.solver.support import can_solve
from josephine.store.recovery.opening import Trouble
from josephine.store.results.history import has_played
from josephine.store.settings import load_settings, save_settings

_Chosen: TypeAlias = Annotated[dict[str, Any], FieldsOf(Settings)]

_Build: TypeAlias = Literal["suit", "colour", "other"]
_BUILDS: dict[Build, _Build] = {
    Build.SAME_SUIT: "suit",
    Build.OTHER_COLOUR: "colour",
    Build.OTHER_SUIT: "other",
}

routes = Routes()


class VariantView(TypedDict):
    """Enough to explain a game and point out related cards. The page judges no move."""

    id: str
    name: str  # for a variant that the messages do not name
    columns: int
    depth: int
    decks: int
    face_down: int
    stock: int  # its cards, as dealt
    aces_home: bool
    redeals: int
    runs_move: bool
    build: _Build
    goes_on: dict[str, str]  # for each suit, those that it may be built on
    levels: dict[str, int]  # how many deals each has
    coach: bool  # and hints


class Setup(TypedDict):
    variants: dict[str, VariantView]
    settings: _Chosen
    has_played: bool
    trouble: Annotated[dict[str, Any], FieldsOf(Trouble)] | None


@routes.at("setup")
def setup(services: Services) -> Setup:
    return Setup(
        variants={name: _view_of(name) for name in VARIANTS},
        settings=asdict(load_settings(services.database)),
        has_played=has_played(services.database),
        trouble=asdict(services.trouble) if services.trouble else None,
    )


@routes.at("settings")
def change_settings(services: Services, body: Settings, given: dict[str, Any]) -> _Chosen:
    """Change only the settings given, so that two tabs do not undo each other's choices."""
    if given:
        save_settings(services.database, given)
    return asdict(load_settings(services.database))


def _view_of(variant: str) -> VariantView:
    rules = VARIANTS[variant]
    return VariantView(
        id=variant,
        name=rules.names[0],
        columns=rules.columns,
        depth=rules.depth,
        decks=rules.decks,
        face_down=rules.face_down,
        stock=rules.stock_size,
        aces_home=rules.aces_home,
        redeals=rules.redeals,
        runs_move=rules.runs_move,
        build=_BUILDS[rules.build],
        goes_on={s: "".join(onto for onto in SUITS if rules.suits_build(s, onto)) for s in SUITS},
        levels={level: len(numbers) for level, numbers in catalogue(variant).items()},
        coach=can_solve(variant),
    )
