"""A phone is stood in for by a request's headers and peer address. Nothing leaves this machine."""

import asyncio
import re
from types import SimpleNamespace

import pytest
import segno
from click import unstyle

from josephine.cli.play import qr_code
from josephine.store.claim import token_of
from josephine.web import addresses
from josephine.web.app import create_app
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

    asyncio.run(app(scope, asyncio.Event().wait, send))
    return sent[0]["status"]


@pytest.mark.parametrize("path", ["/", "/index.html", "/icon.svg", "/api/setup", "/nothing"])
def test_nothing_is_served_off_loopback_without_the_token(database, path):
    app = create_app(database, token=TOKEN)
    for query in ("", "token=", f"token={TOKEN[:-1]}", f"token={TOKEN}t", "token=%ff%d0%b6"):
        assert status_for(app, path, query=query) == 403
    assert status_for(app, path, host="127.0.0.1:8104") == 403
    assert status_for(app, path, **{"host": "localhost", "x-forwarded-for": "127.0.0.1"}) == 403
    assert status_for(app, path, peer="127.0.0.1") == 403
    assert status_for(app, path, query=f"token={TOKEN}") == (404 if path == "/nothing" else 200)


def test_with_no_token_made_no_token_lets_anyone_in(database):
    for query in ("token=", "token=None"):
        assert status_for(create_app(database), "/", query=query) == 403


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


def test_the_home_routers_address_is_offered_first(monkeypatch):
    hosts = ("127.0.0.1", "172.17.0.1", "169.254.3.3", "192.168.1.5")
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=host, is_IPv6=False) for host in hosts])
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: [adapter])
    listener = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8104))
    assert addresses.home_addresses(listener, "x") == [
        "http://192.168.1.5:8104/?token=x",
        "http://172.17.0.1:8104/?token=x",
    ]


def test_the_printed_code_is_the_links_qr_code():
    link = f"http://{COMPUTER}/?token={TOKEN}"
    lines = unstyle(qr_code(link)).splitlines()
    rows = [[int(c in dark) for c in line] for line in lines for dark in ("▀█", "▄█")]
    code = [list(row) for row in segno.make_qr(link, error="l").matrix]
    assert [row[3:-3] for row in rows[3 : 3 + len(code)]] == code
    assert re.fullmatch(" +", lines[0])
