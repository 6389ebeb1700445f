"""Where the server listens. Addresses come from listing interfaces; nothing is contacted."""

import errno
import os
import re
import socket
from ipaddress import IPv4Address

import ifaddr

from ...engine import BoggleError

LOOPBACK = "127.0.0.1"

# Containers, virtual machines and VPNs have private addresses too, but no phone can reach them.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cali|cni|docker|feth|flannel|ham\d|ipsec|lx[cd]br|podman|ppp|proton|tap|tun|utun"
    r"|veth|virbr|vmnet|vnet|wg|zt)"
    r"|anyconnect|hamachi|hyper-v|mullvad|nordlynx|tailscale|tunnel|vbox|virtual|vmware|vpn|warp"
    r"|wintun|wireguard|wsl|zerotier"
)
_POINT_TO_POINT = 30  # a prefix this long leaves no room for a phone, whatever the adapter's name


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest to be on the home Wi-Fi first."""
    ranks: dict[str, tuple[bool, bool, bool]] = {}
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):
                continue
            # Windows gives the make for the adapter, and the connection's name for the address.
            named = any(_VIRTUAL.search(name.lower()) for name in (adapter.nice_name, ip.nice_name))
            virtual = named or ip.network_prefix >= _POINT_TO_POINT
            address = IPv4Address(ip.ip)
            if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                ranks[ip.ip] = (virtual, not address.is_private, not ip.ip.startswith("192.168."))
    return sorted(ranks, key=ranks.__getitem__)


def listen(addresses: list[str], port: int) -> list[socket.socket]:
    """A listening socket on loopback and on each of `addresses` that is up. Port 0 picks one."""
    if not 0 <= port <= 65535:
        raise BoggleError(f"There is no port {port}. Choose one from 1024 to 65535 with --port.")
    sockets: list[socket.socket] = []
    for address in dict.fromkeys([LOOPBACK, *addresses]):
        try:
            sockets.append(socket.create_server((address, port)))
        except OSError as error:
            if sockets and error.errno == errno.EADDRNOTAVAIL:
                continue
            for opened in sockets:
                opened.close()
            raise BoggleError(_why_not(port, error)) from error
        port = sockets[0].getsockname()[1]
        # Headers and body go out separately; without this the body waits 40 ms for an ACK.
        sockets[-1].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return sockets


def _why_not(port: int, error: OSError) -> str:
    other = f"--port {port + 1 if 1024 <= port < 65535 else 8080}"
    if error.errno == errno.EADDRINUSE:
        return (
            f"Port {port} is busy: another program, perhaps another `boggle serve`, is using it. "
            f"Stop that one, or choose another port with {other}."
        )
    cause = os.strerror(error.errno) if error.errno else error
    return f"Can't listen on port {port} ({cause}). Choose another with {other}."
