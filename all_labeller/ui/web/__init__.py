"""The front end for a browser: a small server, and a page that draws each view and sends back replies."""

from all_labeller.ui.web.server import Server, serve

__all__ = ["Server", "serve"]
