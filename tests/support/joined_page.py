"""Joins the page's scripts and stylesheets into a few files, since each request costs a test time.

The journeys and the site's tests load the files one by one, as a player's browser does.
"""

import re
import shutil
import subprocess
from pathlib import Path

from tests.support.player import PAGE_FOLDER

_ESBUILD = Path(__file__).parents[2] / "node_modules" / ".bin" / "esbuild"
_STYLESHEET = re.compile(r'<link rel="stylesheet" href="([^"]+)">')


def joined_page(scratch: Path) -> Path:
    """Return the folder of a joined copy, or the page's own folder before `npm install`."""
    if not _ESBUILD.exists():
        return PAGE_FOLDER
    folder = shutil.copytree(PAGE_FOLDER, scratch / "page")
    # Splitting keeps each dialog a late load, as it is in the game.
    options = ("--bundle", "--splitting", "--format=esm", "--log-level=warning")
    entry = PAGE_FOLDER / "js" / "app.js"
    subprocess.run([_ESBUILD, entry, *options, f"--outdir={folder / 'js'}"], check=True)
    index = (folder / "index.html").read_text("utf-8")
    first, *others = _STYLESHEET.findall(index)
    (folder / first).write_bytes(
        b"".join((folder / name).read_bytes() for name in (first, *others))
    )
    index = _STYLESHEET.sub(lambda link: link[0] if link[1] == first else "", index)
    (folder / "index.html").write_text(index, "utf-8")
    return folder
