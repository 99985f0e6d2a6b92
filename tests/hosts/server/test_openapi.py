import json
import socket
import subprocess
import sys

import pytest

from josephine.app.routes import ROUTES

CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
    "negative_data_rejection",
    "unsupported_method",
)


def test_every_route_is_described(server):
    described = json.loads(server.fetch("/api/openapi.json")[1])["paths"]
    assert list(described) == [f"/api/{name}" for name in ROUTES]


@pytest.mark.sweep
def test_the_routes_keep_to_their_description(server, tmp_path):
    game = server.post("deal", {"deal": "7"})[1]
    (tmp_path / "schemathesis.toml").write_text(f'[parameters]\n"path.game_id" = "{game["id"]}"\n')
    command = [sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()"]
    command += ["run", f"{server.url}/api/openapi.json", "--checks", ",".join(CHECKS)]
    command += ["--max-examples", "12", "--seed", "1", "--phases", "examples,coverage,fuzzing"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout[-6000:] + result.stderr


def test_odd_paths_and_bodies_get_a_4xx_and_a_message(server):
    json_type = {"Content-Type": "application/json"}
    requests = [
        (path, None) for path in ("/%00", "/" + "a" * 5000, "/%ff%fe", "/js/", "/api", "/api/")
    ]
    requests += [("/api/deal", body) for body in (b"", b"\xff", b"[" * 9000, b'{"\\ud800": 1}')]
    requests += [("/", b"{}"), ("/api/games/%00%ff/undo", b'{"revision": 0}')]
    for path, body in requests:
        response, answer = server.fetch(path, body, json_type)
        assert 400 <= response.status < 500, path
        assert json.loads(answer)["message"]


def test_a_request_that_is_cut_off_brings_no_traceback(server):
    head = "POST /api/deal HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(f"{head}Content-Length: 50\r\n\r\n{{".encode())
    assert server.post("resume", {})[0] == 200
    assert "Traceback" not in server.kill()
