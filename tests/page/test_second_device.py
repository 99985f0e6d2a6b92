"""A computer and a phone, each in a network namespace, with a link between them and no other."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import COMMAND, Server


def ip(arguments):
    subprocess.run(["ip", *arguments.split()], check=True, capture_output=True)


@pytest.fixture
def home():
    """What to put before a command to run it on the computer, and on the phone."""
    computer, phone = names = [f"josephine-{os.getpid()}-{name}" for name in ("computer", "phone")]
    try:
        ip(f"netns add {computer}")
    except (OSError, subprocess.CalledProcessError) as error:
        pytest.skip(f"network namespaces need Linux, iproute2 and root: {error}")
    try:
        ip(f"netns add {phone}")
        ip(f"-n {computer} link add wlan0 type veth peer name wlan0 netns {phone}")
        ip(f"-n {computer} link add vboxnet0 type veth peer name guest")
        for name, device, address in (
            (computer, "wlan0", "10.0.0.5"),
            (computer, "vboxnet0", "192.168.56.1"),
            (phone, "wlan0", "10.0.0.6"),
        ):
            # An IPv6 address would settle seconds later, and Chromium then drops its requests.
            ip(f"-n {name} link set {device} addrgenmode none")
            ip(f"-n {name} address add {address}/24 dev {device}")
            ip(f"-n {name} link set {device} up")
            ip(f"-n {name} link set lo up")
        yield [("ip", "netns", "exec", name) for name in names]
    finally:
        for name in names:
            subprocess.run(["ip", "netns", "delete", name], capture_output=True)


@pytest.mark.usefixtures("browser")  # which skips this too where there is none
def test_a_phone_joins_by_the_printed_link_and_again_from_its_home_screen(home, tmp_path):
    on_computer, on_phone = home
    with Server(tmp_path, command=(*on_computer, *COMMAND, "--host", "0.0.0.0")) as server:
        invitation = next(line for line in server.process.stdout if "phone" in line)
        [link] = re.findall(r"http://\S+", invitation)
        assert link.startswith(f"http://10.0.0.5:{server.port}/?token=")
        visit = [*on_phone, sys.executable, "-m", "tests.support.phone", link]
        seen = subprocess.check_output(visit, cwd=Path(__file__).parents[2], timeout=120)
        assert json.loads(seen) == {
            "without the link": 403,
            "stock after a tap": 71,
            "stock from the icon": 71,
            "faults": [],
        }
        assert "Traceback" not in server.kill()
        assert len(server.saved_position().stock) == 71
