"""Real touch events, through Chromium's own input pipeline."""


def fingers_on(player):
    """Return a function `touch(kind, *points)`, whose points are all the fingers that are down."""
    devtools = player.page.context.new_cdp_session(player.page)

    def touch(kind, *points):
        fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    return touch
