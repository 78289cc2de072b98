"""Where the server listens, and by which names it may be reached."""

import socket
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from all_labeller.errors import UsageError
from all_labeller.progress import note

_LOOPBACK, _USUAL_PORT = "127.0.0.1", 8765


@dataclass(frozen=True)
class Address:
    host: str  # as it was given
    bound: IPv4Address | IPv6Address
    port: int
    public_url: str | None

    @property
    def is_private(self) -> bool:
        """Whether only this computer can reach it."""
        return self.bound.is_loopback and self.public_url is None

    @property
    def for_owner(self) -> str:
        return self._url(
            ("::1" if self.bound.version == 6 else _LOOPBACK) if self.bound.is_unspecified else self.host
        )

    @property
    def for_others(self) -> str:
        return self._url(socket.gethostname() if self.bound.is_unspecified else self.host)

    @property
    def is_encrypted(self) -> bool:
        return (self.public_url or "").startswith("https:")

    def knows_host(self, header: str) -> bool:
        """A strange name may be another site's, pointed at this computer in order to read the page."""
        try:
            name = urlsplit(f"//{header}").hostname or ""
        except ValueError:
            return False
        with suppress(ValueError):
            return ip_address(name).is_loopback or not self.bound.is_loopback or self._is_public(name)
        own = [] if self.bound.is_loopback else [socket.gethostname(), f"{socket.gethostname()}.local"]
        return name in map(str.lower, ["localhost", self.host, *own]) or self._is_public(name)

    def knows_origin(self, origin: str, host: str) -> bool:
        public = urlsplit(self.public_url or "")
        return origin == f"http://{host}" or (
            bool(public.netloc) and origin == f"{public.scheme}://{public.netloc}".lower()
        )

    def _is_public(self, name: str) -> bool:
        return name == urlsplit(self.public_url or "").hostname

    def _url(self, host: str) -> str:
        return self.public_url or f"http://{f'[{host}]' if ':' in host else host}:{self.port}/"


def listen(
    host: str | None, port: int | None, public_url: str | None, last_port: int | None
) -> tuple[socket.socket, Address]:
    """Without a `port`, it tries the last one, the usual one, and then any."""
    public_url, host = _checked_url(public_url), host or _LOOPBACK
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for choice in [last_port or _USUAL_PORT, 0] if port is None else [port]:
        try:
            listener = socket.create_server((host, choice), family=family)
            break
        except (OSError, OverflowError, TypeError) as error:
            reason = str(getattr(error, "strerror", None) or error).partition(" (while")[0].rstrip(".")
    else:
        raise UsageError(f"Cannot listen on {host}{'' if port is None else f', port {port}'}: {reason}.")
    # Connections inherit this. Without it, a reply's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    bound, port = listener.getsockname()[:2]
    address = Address(host, ip_address(bound), port, public_url)
    if not address.bound.is_loopback:
        note(
            "Other computers can reach the page over plain HTTP, so anyone on the network in between "
            "can read the rows and the links. Unless you trust that network, use an HTTPS proxy."
        )
    return listener, address


def _checked_url(url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and not (parts.query or parts.fragment):
            usual_port = ":443" if parts.scheme == "https" else ":80"  # a browser's Origin leaves it out
            return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}{parts.path.rstrip('/')}/"
    raise UsageError(f"The public address should look like https://example.org/labels, not {url!r}.")
