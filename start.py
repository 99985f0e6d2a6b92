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
COMPILE_SOLVER = "from josephine.solver.backends.native import wait_for_kernel; wait_for_kernel()"
PROBE = (
    "import sys, importlib.util as u;"
    "sys.exit(sys.version_info < (3, 11) or not all(map(u.find_spec, sys.argv[1:])))"
)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def environment_has(*modules: str) -> bool:
    """Tell whether the Python in .venv runs, is new enough, and finds these modules."""
    try:
        probe = [str(PYTHON), "-I", "-c", PROBE, *modules]
        return subprocess.call(probe, stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def make_environment() -> None:
    """Make .venv unless it works already. A broken one is mended without deleting its files."""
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
    """Read the dependencies in pyproject.toml, as two lists: the game's and the solver's."""
    import tomllib  # not at the top: an older Python lacks it, and must be told to upgrade

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    game: list[str] = []
    solver: list[str] = []
    for line in project["dependencies"]:
        (solver if re.split(r"[^\w-]", line)[0] in SOLVER_MODULES else game).append(line)
    return game, solver


def pins_digest() -> str:
    """Hash the files that say what to install, so that a change to them is noticed."""
    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    return hashlib.sha256(pins).hexdigest()


def stamp_of(step: str) -> str:
    """Read the note that `install` left after that step, or return "" if it never finished.

    The note holds the `pins_digest` of that time, and "whole" or "partial" for whether all the
    step's modules were then found.
    """
    stamp = VENV / f"{step}.done"
    return stamp.read_text() if stamp.exists() else ""


def is_set_up() -> bool:
    """Tell whether all is installed, starting Python only once, as every launch waits for this."""
    is_stamped = stamp_of("game") == stamp_of("solver") == f"{pins_digest()} whole"
    return is_stamped and environment_has("pip", *GAME_MODULES, *SOLVER_MODULES)


def install(step: str, modules: "tuple[str, ...]", *commands: "list[str]") -> bool:
    """Run pip with each list of arguments, unless the step is done. Return False if pip fails."""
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
    # numba can fail to install where pyproject.toml expects it, as on a 32-bit Python. Each start
    # then tries again, so pip must give up quickly when there is no connection.
    if not install("solver", SOLVER_MODULES, ["--retries", "1", *solver]):
        say("The solver could not be installed; see above. The game starts without it.")


def link_source_relatively() -> None:
    """Point .venv at src by a relative path, in place of the absolute one that pip wrote.

    Before 3.13, Python reads a .pth file in the system's code page, which garbles a Cyrillic path.
    """
    for pattern in ("Lib/site-packages/josephine.pth", "lib/*/site-packages/josephine.pth"):
        for link in VENV.glob(pattern):
            link.write_text(os.path.relpath(ROOT / "src", link.parent), encoding="utf-8")


def variables() -> "dict[str, str]":
    """Return this process's environment variables, with src added to PYTHONPATH.

    The .pth file is not enough: iCloud marks all in .venv as hidden, and Python skips a hidden one.
    """
    paths = (str(ROOT / "src"), os.environ.get("PYTHONPATH"))
    return {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, paths))}


def run(*arguments: str) -> None:
    """Hand over to the Python in .venv, and never return."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execve(command[0], command, variables())
    # Windows has no true exec. Ctrl-C reaches the child as well, so wait for it to finish.
    child = subprocess.Popen(command, env=variables())
    while True:
        try:
            sys.exit(child.wait())
        except KeyboardInterrupt:
            continue


def prepare_tests() -> None:
    """Install the test tools and a browser, and meanwhile compile the solver.

    Left to the tests, the compile would be repeated by each of their processes.
    """
    os.chdir(ROOT)
    # The tests start many Pythons, and each would compile its imports afresh.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with subprocess.Popen([str(PYTHON), "-c", COMPILE_SOLVER], env=variables()):
        if not install("test tools", TEST_MODULES, ["--no-compile", "-e", ".[test]"]):
            sys.exit(FAILED)
        subprocess.call([str(PYTHON), "-m", "tests.support.chromium"], env=variables())


def main(arguments: "list[str]") -> None:
    if not is_set_up():
        make_environment()
        install_game()
    if arguments[:1] != ["test"]:
        run("-m", "josephine", *arguments)
    else:
        prepare_tests()
        run("-m", "pytest", *arguments[1:])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("\nInterrupted. Start again to finish setting up.")
