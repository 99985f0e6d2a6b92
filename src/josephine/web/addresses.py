"""The addresses at which a listening server can be opened."""

import ipaddress
import socket

import ifaddr

from josephine.web.guard import is_loopback

_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def local_address(listener: socket.socket, token: str | None) -> str:
    """For this computer's own browser."""
    host, port = listener.getsockname()[:2]
    return _address(_EVERYWHERE.get(host, host), port, token)


def home_addresses(listener: socket.socket, token: str) -> list[str]:
    """For other devices, the likeliest first."""
    host, port = listener.getsockname()[:2]
    hosts = _own_hosts(ipv6=host == "::") if host in _EVERYWHERE else [host]
    return [_address(each, port, token) for each in hosts]


def _own_hosts(ipv6: bool) -> list[str]:
    found = {
        ipaddress.ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if entry.is_IPv6 == ipv6
    }
    usable = [str(host) for host in found if not (host.is_loopback or host.is_link_local)]
    # Home routers use the first two. Containers and VPNs mostly use others.
    return sorted(usable, key=lambda h: (not h.startswith("192.168."), not h.startswith("10."), h))


def _address(host: str, port: int, token: str | None) -> str:
    query = f"?token={token}" if token and not is_loopback(host) else ""
    return f"http://[{host}]:{port}/{query}" if ":" in host else f"http://{host}:{port}/{query}"
