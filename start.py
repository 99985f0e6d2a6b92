"""Sets Josephine up in .venv and runs it: `python start.py [options]`, `python start.py test`."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (an older Python must get this message)
    sys.exit(f"Josephine needs Python 3.11 or newer; this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def fingerprint(*files: str) -> str:
    """Changes with those files, with the Python in use, and when the folder is moved."""
    contents = [(ROOT / name).read_bytes() for name in files]
    return hashlib.sha256(repr([str(ROOT), sys.version, contents]).encode()).hexdigest()


def is_done(step: str, wanted: str) -> bool:
    stamp = VENV / f"{step}.done"
    return PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def make_environment() -> None:
    if is_done("environment", fingerprint()):
        return
    say("Making a private Python environment in .venv ...")
    try:
        venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot make {VENV}: {error}\nOn Debian or Ubuntu, install python3-venv first.")
    (VENV / "environment.done").write_text(fingerprint())


def install(step: str, target: str) -> None:
    wanted = fingerprint("pyproject.toml", "constraints.txt")
    if is_done(step, wanted):
        return
    say(f"Installing the {step}. This needs the internet, once ...")
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-c", "constraints.txt", "-e", target], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed; see above. Check the connection and start again.")
    (VENV / f"{step}.done").write_text(wanted)


def run(*arguments: str) -> None:
    command = [str(PYTHON), *arguments]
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
    make_environment()
    install("game", ".")
    if arguments[:1] != ["test"]:
        run("-m", "josephine", *arguments)
    else:
        install("test tools", ".[test]")
        os.chdir(ROOT)
        subprocess.call([str(PYTHON), "-m", "tests.support.chromium"])
        run("-m", "pytest", *arguments[1:])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("\nInterrupted. Start again to finish setting up.")
