"""Fetches the pinned Pyodide from the npm registry, with no need of Node."""

import base64
import hashlib
import io
import os
import re
import tarfile
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from platformdirs import user_cache_path

from josephine.hosts.browser.errors import SiteError

# `npm view pyodide@VERSION dist.integrity` prints the digest. 314.0.8 lacks the guard below.
VERSION = "314.0.7"
SHA512 = "0YvXxEhfEdpLfb/XkM2BFAeMROq0iMUX2bzzH9pOttyMcWkwq+HbE5uyuGD82LN7y2q+SNvi/6V5JEsOlD2R1A=="

# iOS 18 hangs or crashes on the two helpers that Pyodide makes with WebAssembly's garbage
# collector. Each of these files must skip its helper on an iPhone or iPad. An iPad is told from a
# Mac by `maxTouchPoints`, which site/python.js gives to the worker.
_GUARDED_FILES = ("pyodide.mjs", "pyodide.asm.mjs")
_IOS_GUARD = re.compile(
    rb"/iPad\|iPhone\|iPod/\.test\(navigator\.userAgent\).{,200}maxTouchPoints>1"
)

_PUBLIC_REGISTRY = "https://registry.npmjs.org"
_PATIENCE = 60  # seconds


def pyodide_files(cache: Path | None = None) -> dict[str, bytes]:
    """Return the package's files by name. It is downloaded once, and checked at every use."""
    kept = (cache or user_cache_path("josephine", appauthor=False)) / f"pyodide-{VERSION}.tgz"
    content = kept.read_bytes() if kept.is_file() else b""
    if not _is_pinned(content):
        content = _download(kept)
        with suppress(OSError):
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.write_bytes(content)
    with tarfile.open(fileobj=io.BytesIO(content)) as archive:
        files = {
            member.name.removeprefix("package/"): file.read()
            for member in archive
            if (file := archive.extractfile(member))
        }
    for name in _GUARDED_FILES:
        if not _IOS_GUARD.search(files[name]):
            raise SiteError(
                f"Pyodide {VERSION} would crash on iOS 18: {name} lacks the check for it."
                " Pin a version that has it."
            )
    return files


def registry() -> str:
    """Return the registry named by npm's variable or the user's .npmrc, else the public one."""
    variables = {name.lower(): value for name, value in os.environ.items()}
    chosen = variables.get("npm_config_registry")
    settings = Path(variables.get("npm_config_userconfig") or Path.home() / ".npmrc")
    if not chosen and settings.is_file():
        lines = settings.read_text("utf-8-sig", "replace")
        chosen = "".join(re.findall(r"""(?m)^\s*registry\s*=\s*["']?([^\s"']+)""", lines)[-1:])
    return (chosen or _PUBLIC_REGISTRY).rstrip("/")


def _download(kept: Path) -> bytes:
    address = f"{registry()}/pyodide/-/{kept.name}"
    advice = (
        "Check the connection, or name another npm registry in NPM_CONFIG_REGISTRY."
        f" Or run `npm pack pyodide@{VERSION}`, and put its file in {kept.parent}"
    )
    try:
        with urlopen(address, timeout=_PATIENCE) as response:
            content: bytes = response.read()
    except (OSError, ValueError, HTTPException) as error:
        raise SiteError(f"cannot download {address}: {error}\n{advice}") from error
    if not _is_pinned(content):
        raise SiteError(f"{address} is not the pinned Pyodide: its digest differs.\n{advice}")
    return content


def _is_pinned(content: bytes) -> bool:
    return base64.b64encode(hashlib.sha512(content).digest()).decode() == SHA512
