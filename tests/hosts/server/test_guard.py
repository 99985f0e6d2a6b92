def test_this_machine_may_be_named_in_any_usual_way(server):
    for name in ("localhost", "LOCALHOST", "127.0.0.1", "[::1]"):
        host = f"{name}:{server.port}"
        assert server.post("resume", {}, Host=host, Origin=f"http://{host}")[0] == 200


def test_another_host_name_is_refused(server):
    for host in ("site.example", "localhost.site.example", "127.0.0.1.site.example:80", "", "[x]"):
        assert server.fetch("/", headers={"Host": host})[0].status == 403
        assert server.post("resume", {}, Host=host)[0] == 403


def test_another_origin_cannot_play(server):
    _, game = server.post("resume", {})
    for origin in ("http://site.example", "null", "http://127.0.0.1:1", f"{server.url}.example"):
        body = {"revision": 0, "source": "s"}
        assert server.post(f"games/{game['id']}/play", body, Origin=origin)[0] == 403
    assert server.post("resume", {})[1] == game


def test_a_plain_form_cannot_play(server):
    assert server.fetch("/api/deal", b"{}", {"Content-Type": "text/plain"})[0].status == 415


def test_the_page_cannot_be_framed_or_load_from_elsewhere(server):
    policy = server.fetch("/")[0].headers["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in policy
    assert "default-src 'self'" in policy
