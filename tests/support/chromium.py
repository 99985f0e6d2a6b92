"""Finds a Chromium for the browser tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Error, Playwright, sync_playwright

_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "msedge")
_USUAL_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
)
# With these on, each new window loads two hidden pages for its address bar.
_COSTLY_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup"
# Chromium heeds only the last --disable-features, so ours must repeat what Playwright turns off.
_RESTLESS_FEATURES = (
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch"
)
_SWITCHES = (f"--disable-features={_COSTLY_FEATURES},{_RESTLESS_FEATURES}",)
# Debian's build of the same engine with no window, which opens a page for a fifth less.
_HEADLESS_SHELL = "chromium-headless-shell"
_FEWER_PROCESSES = ("--in-process-gpu", "--enable-features=NetworkServiceInProcess2")

# An init script that stops the page from being painted, which is most of a move's cost. All is
# still laid out, and can be pressed.
UNPAINTED = """{
  delete window.OffscreenCanvas;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    "html, dialog, ::backdrop {opacity: 0 !important} .face {background-image: none !important}");
  document.adoptedStyleSheets = [sheet];
}"""


class NoBrowserError(Exception):
    pass


def launch(playwright: Playwright, *switches: str) -> Browser:
    """Start a browser as players have it, for pictures, benchmarks and the site's storage."""
    return _launch_first(playwright, _candidates(playwright), switches)


def launch_light(playwright: Playwright) -> Browser:
    """Start the browser that costs the least processor time, for the tests of the page."""
    return _launch_first(playwright, _candidates(playwright, _HEADLESS_SHELL), _FEWER_PROCESSES)


def _launch_first(playwright: Playwright, paths: list[str], switches: tuple[str, ...]) -> Browser:
    """Try each program in turn, since one may be a mere stub or lack its libraries."""
    faults = []
    for path in paths:
        try:
            return playwright.chromium.launch(executable_path=path, args=_SWITCHES + switches)
        except Error as error:
            faults.append(f"; {path} did not start: {error.message.splitlines()[0]}")
    raise NoBrowserError(
        "no working Chromium, Chrome or Edge: install one, or name it in JOSEPHINE_CHROMIUM"
        + "".join(faults)
    )


def launch_with_profile(playwright: Playwright, profile: Path) -> BrowserContext:
    """Start a browser that keeps its storage in that folder, and not in memory."""
    return playwright.chromium.launch_persistent_context(
        profile, executable_path=_candidates(playwright)[0], args=_SWITCHES, locale="en-GB"
    )


def _candidates(playwright: Playwright, *preferred: str) -> list[str]:
    names = [*preferred, *_COMMANDS, *map(os.path.expandvars, _USUAL_PLACES)]
    names.append(playwright.chromium.executable_path)
    if chosen := os.environ.get("JOSEPHINE_CHROMIUM"):
        names = [chosen]
    return [path for name in names if (path := shutil.which(name))]


def _works(playwright: Playwright) -> bool:
    try:
        launch(playwright).close()
    except NoBrowserError:
        return False
    return True


def _installers() -> list[list[list[str]]]:
    installers = [[[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]]
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        # The recommended packages include system services, which the tests have no use for.
        packages = ["--no-install-recommends", "chromium", "fonts-dejavu-core"]
        installers.insert(0, [["apt-get", "update"], ["apt-get", "install", "-y", *packages]])
    return installers


def _install_if_missing() -> None:
    with sync_playwright() as playwright:
        for commands in _installers():
            if os.environ.get("JOSEPHINE_CHROMIUM") or _works(playwright):
                return
            print(f"Installing a browser for the tests: {' '.join(commands[-1])}", flush=True)
            for command in commands:
                subprocess.call(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})


if __name__ == "__main__":
    _install_if_missing()
