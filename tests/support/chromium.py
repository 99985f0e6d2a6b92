"""Finds a Chromium for the browser tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "msedge")
_USUAL_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
)
MISSING = "no Chromium, Chrome or Edge was found; install one, or name it in JOSEPHINE_CHROMIUM"


def find(playwright: Playwright) -> str | None:
    if chosen := os.environ.get("JOSEPHINE_CHROMIUM"):
        return shutil.which(chosen)
    places = [os.path.expandvars(place) for place in _USUAL_PLACES]
    places.append(playwright.chromium.executable_path)
    on_path = [path for command in _COMMANDS if (path := shutil.which(command))]
    return next((path for path in on_path + places if Path(path).is_file()), None)


def launch(playwright: Playwright) -> Browser:
    path = find(playwright)
    if path is None:
        raise FileNotFoundError(MISSING)
    return playwright.chromium.launch(executable_path=path)


def _installers() -> list[list[list[str]]]:
    installers = [[[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]]
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        installers.insert(0, [["apt-get", "update"], ["apt-get", "install", "-y", "chromium"]])
    return installers


def _ensure() -> None:
    with sync_playwright() as playwright:
        for commands in _installers():
            if find(playwright) or os.environ.get("JOSEPHINE_CHROMIUM"):
                return
            print(f"Installing a browser for the tests: {' '.join(commands[-1])}", flush=True)
            for command in commands:
                subprocess.call(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})


if __name__ == "__main__":
    _ensure()
