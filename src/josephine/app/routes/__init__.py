"""Every request that `App` answers. Between two yields a handler runs alone."""

from josephine.app.routes import (
    coaching,
    long_work,
    opening,
    playing,
    puzzles,
    records,
    reviewing,
    saves,
    settings,
)

ROUTES = {
    route.name: route
    for module in (
        opening,
        playing,
        coaching,
        reviewing,
        puzzles,
        settings,
        records,
        saves,
        long_work,
    )
    for route in module.routes.all
}
