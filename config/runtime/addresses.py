"""Where the site listens, and the names by which it can be reached there."""

import errno
import socket
from ipaddress import ip_address

import psutil
from django.core.management import CommandError
from django.http.request import split_domain_port

# What home routers and multicast DNS put after a machine's name.
HOME_DOMAINS = ["local", "lan", "home", "home.arpa", "localdomain", "internal", "fritz.box"]


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise CommandError(f"--host {host!r} is not an address or a known name.") from None
    family, _, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    try:
        return socket.create_server(
            address,
            family=family,
            dualstack_ipv6=address[0] == "::" and socket.has_dualstack_ipv6(),
        )
    except OSError as error:
        causes = {
            errno.EADDRINUSE: "the port is already in use. Choose another with --port",
            errno.EACCES: "this user may not open that port. Choose one above 1023 with --port",
            errno.EADDRNOTAVAIL: "that is not an address of this machine",
        }
        cause = causes.get(error.errno or 0, error.strerror)
        raise CommandError(f"Cannot listen on {host}, port {port}: {cause}.") from None


def own_addresses(listener: socket.socket) -> list[str]:
    """The addresses that lead to the listener, as written in a URL."""
    bound = ip_address(listener.getsockname()[0])
    addresses = [bound]
    if bound.is_unspecified:
        families = {socket.AF_INET, listener.family}
        everyone = {
            ip_address(entry.address)
            for entries in psutil.net_if_addrs().values()
            for entry in entries
            if entry.family in families and "%" not in entry.address
        }
        addresses = sorted(everyone, key=lambda one: (not one.is_loopback, one.version, int(one)))
    return [f"[{one}]" if one.version == 6 else str(one) for one in addresses]


def own_names(listener: socket.socket) -> list[str]:
    """Every host that a neighbour may type. Any other could be a stranger's rebound domain."""
    bound = listener.getsockname()[0]
    if ip_address(bound).is_loopback:
        return own_addresses(listener)
    full_name = socket.gethostname().lower()
    name = full_name.partition(".")[0]
    at_home = [f"{name}.{domain}" for domain in HOME_DOMAINS]
    return [*own_addresses(listener), bound, full_name, name, *at_home]


def link_origin(listener: socket.socket, earlier: str) -> str:
    """Until a player's request tells better: the earlier name, if it still leads here."""
    addresses, names = own_addresses(listener), own_names(listener)
    host = split_domain_port(earlier.removeprefix("http://"))[0]
    if host not in names or host == addresses[0]:
        on_network = (one for one in addresses if not ip_address(one.strip("[]")).is_loopback)
        host = next(on_network, addresses[0])
    return f"http://{host}:{listener.getsockname()[1]}"
