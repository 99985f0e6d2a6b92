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

# `npm view pyodide@VERSION dist.integrity` prints the digest.
VERSION = "314.0.8"
SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="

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
        return {
            member.name.removeprefix("package/"): file.read()
            for member in archive
            if (file := archive.extractfile(member))
        }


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
