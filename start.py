"""Sets Josephine up in .venv and runs it: `python start.py [options]`, `python start.py test`."""

import hashlib
import os
import re
import subprocess
import sys
import venv
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (an older Python must get this message)
    sys.exit(f"Josephine needs Python 3.11 or newer; this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent
VENV = (ROOT / ".venv").resolve()
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

GAME_MODULES = (
    "click",
    "fastjsonschema",
    "ifaddr",
    "platformdirs",
    "rich",
    "segno",
    "starlette",
    "tzdata",
    "uvicorn",
)
SOLVER_MODULES = ("numba", "numpy")
TEST_MODULES = (
    "distributed",
    "hypothesis",
    "matplotlib",
    "playwright",
    "pytest",
    "schemathesis",
    "xdist",
)
FAILED = "The installation failed; see above. Check the connection, or delete .venv."
PROBE = (
    "import sys, importlib.util as u;"
    "sys.exit(sys.version_info < (3, 11) or not all(map(u.find_spec, sys.argv[1:])))"
)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def environment_has(*modules: str) -> bool:
    try:
        probe = [str(PYTHON), "-I", "-c", PROBE, *modules]
        return subprocess.call(probe, stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def make_environment() -> None:
    """Keeps any environment that works, and mends a broken one without emptying its folder."""
    if environment_has("pip"):
        return
    say("Making a private Python environment in .venv ...")
    try:
        for stale in [*VENV.glob("bin/python*"), *VENV.glob("*.done")]:
            stale.unlink()
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot make {VENV}: {error}\nOn Debian or Ubuntu, install python3-venv first.")
    if not environment_has("pip"):
        sys.exit(f"{VENV} is damaged. Delete that folder and start again; it holds no saves.")


def requirements() -> "tuple[list[str], list[str]]":
    """The game's, and apart from them the solver's."""
    import tomllib  # an older Python has none, and must reach the message above

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    game: list[str] = []
    solver: list[str] = []
    for line in project["dependencies"]:
        (solver if re.split(r"[^\w-]", line)[0] in SOLVER_MODULES else game).append(line)
    return game, solver


def pins_digest() -> str:
    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    return hashlib.sha256(pins).hexdigest()


def stamp_of(step: str) -> str:
    """The pins with which the step was last done, and whether it found all its modules."""
    stamp = VENV / f"{step}.done"
    return stamp.read_text() if stamp.exists() else ""


def is_set_up() -> bool:
    """The usual case, which so costs one probe and not three."""
    is_stamped = stamp_of("game") == stamp_of("solver") == f"{pins_digest()} whole"
    return is_stamped and environment_has("pip", *GAME_MODULES, *SOLVER_MODULES)


def install(step: str, modules: "tuple[str, ...]", *commands: "list[str]") -> bool:
    """Runs pip with each list of arguments, unless that is done already. False if it fails."""
    wanted, stamped = pins_digest(), stamp_of(step)

    def state() -> str:
        # A finished step may lack a module: numba is not asked for on every computer.
        return f"{wanted} {'whole' if environment_has(*modules) else 'partial'}"

    if stamped == state():
        return True
    say(f"Installing the {step}. This needs the internet, once ...")
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check"]
    pip += ["--only-binary", ":all:", "-c", "constraints.txt"]
    pip += ["--force-reinstall"] if stamped.startswith(wanted) else []
    for arguments in commands:
        if subprocess.call([*pip, *arguments], cwd=ROOT, stdout=sys.stderr):
            return False
    link_source_relatively()
    (VENV / f"{step}.done").write_text(state())
    return True


def install_game() -> None:
    game, solver = requirements()
    if not install("game", GAME_MODULES, game, ["--no-deps", "-e", "."]):
        sys.exit(FAILED)
    # Markers cannot tell every computer that lacks a wheel, such as one with a 32-bit Python.
    # Each start tries again, so it must give up quickly when there is no connection.
    if not install("solver", SOLVER_MODULES, ["--retries", "1", *solver]):
        say("The solver could not be installed; see above. The game starts without it.")


def link_source_relatively() -> None:
    """Before 3.13, Python reads this file in the system's code page and garbles a Cyrillic path."""
    for pattern in ("Lib/site-packages/josephine.pth", "lib/*/site-packages/josephine.pth"):
        for link in VENV.glob(pattern):
            link.write_text(os.path.relpath(ROOT / "src", link.parent), encoding="utf-8")


def run(*arguments: str) -> None:
    command = [str(PYTHON), *arguments]
    # iCloud marks all that is in .venv as hidden, and Python skips a hidden .pth file.
    paths = (str(ROOT / "src"), os.environ.get("PYTHONPATH"))
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no true exec. Ctrl-C reaches the child as well, so wait for it to finish.
    child = subprocess.Popen(command)
    while True:
        try:
            sys.exit(child.wait())
        except KeyboardInterrupt:
            continue


def main(arguments: "list[str]") -> None:
    if not is_set_up():
        make_environment()
        install_game()
    if arguments[:1] != ["test"]:
        run("-m", "josephine", *arguments)
    else:
        if not install("test tools", TEST_MODULES, ["-e", ".[test]"]):
            sys.exit(FAILED)
        os.chdir(ROOT)
        subprocess.call([str(PYTHON), "-m", "tests.support.chromium"])
        run("-m", "pytest", *arguments[1:])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("\nInterrupted. Start again to finish setting up.")
