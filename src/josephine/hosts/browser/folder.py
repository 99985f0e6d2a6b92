"""Writes a build into a folder. It removes only files that an earlier build listed as its own."""

from collections.abc import Iterable
from pathlib import Path

from josephine.hosts.browser.errors import SiteError

LISTING = "josephine-files.txt"

# File managers leave these in any folder that was looked at.
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")
_ENTRIES = ("index.html", "service-worker.js")


def earlier_paths(folder: Path) -> set[str]:
    """Return the paths of the build that is there. Raises SiteError if there is anything else."""
    if folder.exists() and not folder.is_dir():
        raise SiteError(f"{folder} is a file. Name a new or an empty folder.")
    listing = folder / LISTING
    listed = listing.read_text("utf-8", "replace").splitlines() if listing.is_file() else []
    own = {LISTING, *listed, *_folders_of(listed)}
    found = set()
    for path in folder.rglob("*"):
        name = path.relative_to(folder).as_posix()
        is_own = name in own and not path.is_symlink()
        if not is_own and path.name not in _LITTER:
            raise SiteError(
                f"{folder} holds {name}, which is not from an earlier build. Nothing was changed."
                " Name a new or an empty folder."
            )
        if is_own:
            found.add(name)
    return found - {LISTING}


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    """Replace the folder's build. If that is cut short, the next build still accepts the folder."""
    stale = earlier_paths(folder) - files.keys() - _folders_of(files)
    folder.mkdir(parents=True, exist_ok=True)
    _list(folder, {*files, *stale})
    # The folder may be being served, so what names the new files comes after them.
    for name in sorted(files, key=lambda name: name in _ENTRIES):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for path in (folder / name for name in sorted(stale, reverse=True)):
        if path.is_dir():
            for litter in _LITTER:
                (path / litter).unlink(missing_ok=True)
            path.rmdir()
        else:
            path.unlink()
    _list(folder, files)


def _folders_of(names: Iterable[str]) -> set[str]:
    return {parent.as_posix() for name in names for parent in Path(name).parents}


def _list(folder: Path, names: Iterable[str]) -> None:
    (folder / LISTING).write_text("".join(f"{name}\n" for name in sorted(names)), "utf-8")
