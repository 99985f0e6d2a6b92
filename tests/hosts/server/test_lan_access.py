"""A phone is stood in for by a request's headers and peer address. Nothing leaves this machine."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import ifaddr
import pytest
import segno
from click import unstyle

from josephine.app.app import App
from josephine.hosts.cli.play import qr_code
from josephine.hosts.server import addresses
from josephine.hosts.server.asgi import create_asgi
from josephine.store.data_folder import token_of
from tests.support.server import COMMAND, Server

PHONE, COMPUTER = "192.0.2.9", "192.0.2.1:8104"
TOKEN = "t" * 22


def status_for(app, path, peer=PHONE, query="", **headers):
    sent = []
    scope = {
        **{"type": "http", "method": "GET", "path": path, "query_string": query.encode()},
        "client": (peer, 50000),
        "headers": [(k.encode(), v.encode()) for k, v in {"host": COMPUTER, **headers}.items()],
    }

    async def send(message):
        sent.append(message)

    # After a browser test, Playwright's loop is still running on this thread.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, app(scope, asyncio.Event().wait, send)).result()
    return sent[0]["status"]


@pytest.mark.parametrize(
    "path",
    ["/", "/index.html", "/icon.svg", "/manifest.webmanifest", "/api/openapi.json", "/nothing"],
)
def test_nothing_is_served_off_loopback_without_the_token(database, path):
    app = create_asgi(App(database, None), token=TOKEN)
    for query in ("", "token=", f"token={TOKEN[:-1]}", f"token={TOKEN}t", "token=%ff%d0%b6"):
        assert status_for(app, path, query=query) == 403
    assert status_for(app, path, host="127.0.0.1:8104") == 403
    assert status_for(app, path, **{"host": "localhost", "x-forwarded-for": "127.0.0.1"}) == 403
    assert status_for(app, path, peer="127.0.0.1") == 403
    assert status_for(app, path, query=f"token={TOKEN}") == (404 if path == "/nothing" else 200)


def test_with_no_token_made_no_token_lets_anyone_in(database):
    for query in ("token=", "token=None"):
        assert status_for(create_asgi(App(database, None)), "/", query=query) == 403


def test_the_links_token_becomes_a_cookie_that_plays_and_outlives_a_restart(tmp_path):
    with Server(tmp_path, command=(*COMMAND, "--host", "0.0.0.0")) as server:
        assert server.fetch("/")[0].status == 200
        assert server.fetch("/", headers={"Host": COMPUTER})[0].status == 403
        token = token_of(tmp_path)
        cookie = server.fetch(f"/?token={token}", headers={"Host": COMPUTER})[0].headers[
            "Set-Cookie"
        ]
        assert "HttpOnly" in cookie
        printed = server.kill()
        assert f"/?token={token}" in printed or "on no network" in printed

        server.start()
        phone = {"Host": COMPUTER, "Cookie": cookie.partition(";")[0]}
        assert server.post("resume", {}, **phone, Origin=f"http://{COMPUTER}")[0] == 200
        assert server.post("resume", {}, **phone, Origin="http://site.example")[0] == 403
        server.kill()
        (tmp_path / "token.txt").unlink()
        server.start()
        assert server.post("resume", {}, **phone)[0] == 403


def test_the_manifests_start_address_has_the_token_only_for_one_who_has_it(tmp_path):
    with Server(tmp_path, command=(*COMMAND, "--host", "0.0.0.0")) as server:
        link = f"/?token={token_of(tmp_path)}"
        cookie = server.fetch(link, headers={"Host": COMPUTER})[0].headers["Set-Cookie"]
        phone = {"Host": COMPUTER, "Cookie": cookie.partition(";")[0]}
        for headers, start in ((phone, link), ({}, "/")):
            response, manifest = server.fetch("/manifest.webmanifest", headers=headers)
            assert response.headers["Content-Type"] == "application/manifest+json"
            assert json.loads(manifest)["start_url"] == start


def offered(monkeypatch, adapters):
    listed = [
        ifaddr.Adapter(name, name, [ifaddr.IP(host, 24, name)]) for name, host in adapters.items()
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: listed)
    listener = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8104))
    return addresses.home_addresses(listener, "x")


def test_the_home_routers_address_is_offered_first(monkeypatch):
    adapters = {"lo": "127.0.0.1", "a": "172.17.0.2", "b": "169.254.3.3", "c": "192.168.1.5"}
    assert offered(monkeypatch, adapters) == [
        "http://192.168.1.5:8104/?token=x",
        "http://172.17.0.2:8104/?token=x",
    ]


@pytest.mark.parametrize(
    ("virtual", "host"),
    [
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.10.1"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.16.1"),
        ("TAP-Windows Adapter V9", "10.8.0.6"),
        ("WireGuard Tunnel", "10.2.0.2"),
        ("bridge100", "192.168.64.1"),
        ("utun4", "10.5.0.2"),
        ("virbr0", "192.168.122.1"),
        ("wg0", "192.168.2.2"),
        ("an unknown kind", "192.168.0.1"),
    ],
)
def test_a_virtual_adapter_comes_after_a_real_one(monkeypatch, virtual, host):
    homes = {
        "Intel(R) Wi-Fi 6 AX201 160MHz": "192.168.88.20",
        "en0": "10.9.0.7",
        "wlan0": "172.20.10.2",
    }
    for real, home in homes.items():
        links = offered(monkeypatch, {virtual: host, real: home})
        assert links == [f"http://{each}:8104/?token=x" for each in (home, host)]


def test_the_printed_code_is_the_links_qr_code():
    link = f"http://{COMPUTER}/?token={TOKEN}"
    lines = unstyle(qr_code(link)).splitlines()
    rows = [[int(c in dark) for c in line] for line in lines for dark in ("▀█", "▄█")]
    code = [list(row) for row in segno.make_qr(link, error="l").matrix]
    assert [row[3:-3] for row in rows[3 : 3 + len(code)]] == code
    assert re.fullmatch(" +", lines[0])
