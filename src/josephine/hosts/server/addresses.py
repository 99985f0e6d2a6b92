"""The addresses at which a listening server can be opened."""

import ipaddress
import re
import socket

import ifaddr

from josephine.hosts.server.guard import is_loopback

_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# Adapters of containers, virtual machines and VPNs. Linux and macOS give a device's name, and
# Windows its description.
_VIRTUAL = re.compile(
    r"^(br-|bridge\d|cni|docker|feth|ham|ipsec|lx[cd]br|podman|ppp|tap|u?tun|vbox|veth|virbr|vme?net"
    r"|vnic|wg|zt)|anyconnect|hamachi|nordlynx|tailscale|tunnel|virtual|vmware|vpn|warp|wintun"
    r"|wireguard|zerotier",
    re.IGNORECASE,
)


def local_address(listener: socket.socket, token: str | None) -> str:
    """Return the address for this computer's own browser."""
    host, port = listener.getsockname()[:2]
    return _address(_EVERYWHERE.get(host, host), port, token)


def home_addresses(listener: socket.socket, token: str) -> list[str]:
    """Return the addresses for other devices, the likeliest first."""
    host, port = listener.getsockname()[:2]
    hosts = _own_hosts(ipv6=host == "::") if host in _EVERYWHERE else [host]
    return [_address(each, port, token) for each in hosts]


def _own_hosts(ipv6: bool) -> list[str]:
    found = [
        (_doubts(adapter.nice_name, str(host)), str(host))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if entry.is_IPv6 == ipv6
        for host in [ipaddress.ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])]
        if not (host.is_loopback or host.is_link_local)
    ]
    return list(dict.fromkeys(host for _, host in sorted(found)))


def _doubts(adapter: str, host: str) -> tuple[bool, ...]:
    """List the signs that an address is outside the home network, the strongest first."""
    return (
        bool(_VIRTUAL.search(adapter)),
        # At home the router has the first address. The computer has it in a network that it made.
        host.endswith(".1"),
        not host.startswith("192.168."),
        not host.startswith("10."),
    )


def _address(host: str, port: int, token: str | None) -> str:
    query = f"?token={token}" if token and not is_loopback(host) else ""
    return f"http://[{host}]:{port}/{query}" if ":" in host else f"http://{host}:{port}/{query}"
