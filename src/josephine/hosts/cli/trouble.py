"""What the player must be told about the saves."""

import click

from josephine.store.recovery.opening import Trouble

_WORDS = {
    "set_aside": "The saves were damaged, so new ones are begun. The old file is kept as {}",
    "salvaged": "The saves were damaged. All that could be read is carried over, but some games"
    " or moves may be missing. The old file is kept as {}",
    "log_set_aside": "The record of the latest moves was damaged, so some may be missing."
    " It is kept as {}",
    "not_saving": "Saving has failed: {} is read-only, or its disk is full. Earlier saves are"
    " intact, but what you play now will not be kept.",
}


def report_trouble(trouble: Trouble) -> None:
    click.secho(_WORDS[trouble.kind].format(trouble.path), fg="yellow", err=True)
