"""Where shared links lead, and how the page learns that a phone can join."""

import json

import click
import pytest
import segno

from josephine.hosts.cli.options import site_address
from josephine.hosts.server.invitations import Invitations
from josephine.store.data_folder import token_of
from tests.support.server import COMMAND, Server


def answer(server, name):
    return json.loads(server.fetch(f"/{name}.json")[1])


def test_on_loopback_the_command_for_a_phone_keeps_the_saves(server):
    assert answer(server, "site") == {"site": None}
    phone = answer(server, "phone")
    assert phone["links"] == []
    assert f"start.py --host 0.0.0.0 --data-dir {server.folder}" in phone["command"]


def test_only_the_phones_link_has_the_token_and_only_the_admitted_see_it(tmp_path):
    command = (*COMMAND, "--host", "0.0.0.0", "--site", "https://example.org/cards")
    with Server(tmp_path, command=command) as server:
        assert answer(server, "site") == {"site": "https://example.org/cards/"}
        phone, ending = answer(server, "phone"), f":{server.port}/?token={token_of(tmp_path)}"
        assert phone["command"] is None
        assert all(link["address"].endswith(ending) for link in phone["links"])
        for headers in ({"Host": "192.0.2.1"}, {"Origin": "https://example.org"}):
            assert server.fetch("/phone.json", headers=headers)[0].status == 403


def test_each_address_comes_with_its_own_code():
    addresses = ["http://192.0.2.1:8104/?token=a", "http://192.0.2.2:8104/?token=a"]
    route = Invitations(addresses=lambda: addresses).routes[1]
    links = json.loads(route.endpoint(None).body)["links"]
    assert [link["address"] for link in links] == addresses
    for link in links:
        drawn = segno.make_qr(link["address"], error="m").svg_inline()
        assert drawn.rpartition(' d="')[2] in link["code"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "example.org/cards",
        "javascript:alert(1)",
        "https://",
        "https://example.org:port/",
        "https://[::1/",
        "https://example.org/my cards",
        "https://example.org/\n",
        "http://192.0.2.1:8104/?token=secret",
        "https://example.org/#cards",
        "https://anna:secret@example.org/",
    ],
)
def test_a_site_that_is_no_plain_web_address_is_refused(text):
    with pytest.raises(click.BadParameter):
        site_address(None, None, text)
