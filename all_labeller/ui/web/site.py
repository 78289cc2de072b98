"""What each address serves, and to whom."""

import asyncio
import json
from collections.abc import Callable
from importlib import resources
from threading import Event
from typing import Annotated, Any, TypeVar
from urllib.parse import quote

import msgspec
from jinja2 import Template
from markdown_it import MarkdownIt
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from all_labeller.answers.events import Author
from all_labeller.data.pictures import picture_path, thumbnail
from all_labeller.errors import LabellingError
from all_labeller.ui.items import picture_fields
from all_labeller.ui.questioning import Job
from all_labeller.ui.views import CARD_KEYS
from all_labeller.ui.web.access import Visitor
from all_labeller.ui.web.address import Address
from all_labeller.ui.web.guard import Guard
from all_labeller.ui.web.room import Room
from all_labeller.ui.web.wire import Json, SentReply
from all_labeller.ui.web.worker import Worker

T = TypeVar("T")

_COOKIE = "all-label"
_NO_LINK = (
    "This link is not valid, or no longer. Ask the owner for a new one, or look where all-label was started."
)
_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_PICTURE_SIZES = {"small": 400, "large": 1400}
_FOR_EVERYONE = ("look", "reply", "matches", "begin")


class _Call(msgspec.Struct):
    """The body of every POST. Each action reads the parts that it needs."""

    stamp: str = ""
    reply: SentReply | None = None
    rows: Annotated[list[int], msgspec.Meta(max_length=len(CARD_KEYS))] = []
    paged: bool = False
    text: Annotated[str, msgspec.Meta(max_length=1000)] = ""
    job: Job = Job.LABEL


class Site:
    def __init__(self, room: Room, worker: Worker, address: Address, finished: Event) -> None:
        self._room, self._worker, self._address, self._finished = room, worker, address, finished
        ui = resources.files("all_labeller.ui")
        self._assets = {
            file.name: file.read_bytes() for file in [ui / "theme.css", *(ui / "web/static").iterdir()]
        }
        self._template = Template(self._assets.pop("page.html").decode(), autoescape=True)

    def app(self) -> ASGIApp:
        routes = [
            Route("/{seat}/", self._page),
            Route("/{seat}/static/{name}", self._asset),
            Route("/{seat}/pictures/{row:int}/{size}", self._picture),
            Route("/{seat}/step", self._step),
            Route("/{seat}/report", self._report),
            Route("/{seat}/download", self._download),
            Route("/{seat}/{action}", self._act, methods=["POST"]),
        ]
        handlers: dict[Any, Any] = {
            404: lambda *_: PlainTextResponse(
                "There is nothing here. Open the link that you were given.", 404
            ),
            msgspec.DecodeError: lambda _, error: PlainTextResponse(
                f"The request makes no sense: {error}.", 400
            ),
            ClientDisconnect: lambda *_: Response(status_code=400),
            LabellingError: _failure,
            OSError: _failure,
        }
        return Guard(Starlette(routes=routes, exception_handlers=handlers), self._address)

    async def _page(self, request: Request) -> Response:
        """A link's token is swapped for a cookie, so that it stays out of the address bar and of scripts."""
        if token := request.query_params.get("token"):
            self._visitor(request, token)
            response = RedirectResponse("./", 303)
            # With no path, it holds for this page's folder, wherever a proxy has put that. "strict" would
            # keep it back when the link is followed from an e-mail.
            secure = self._address.is_encrypted
            response.set_cookie(_COOKIE, token, path=None, httponly=True, samesite="lax", secure=secure)
            return response
        room = self._room
        page = self._template.render(
            title=room.title,
            name=self._visitor(request).name,
            guide=_as_html(room.labeller.guide),
            picture_field=next(iter(picture_fields(room.labeller)), ""),
            is_private=self._address.is_private,
            can_close=room.output is not None,
        )
        return HTMLResponse(page.encode(errors="replace"))

    async def _asset(self, request: Request) -> Response:
        if (name := request.path_params["name"]) not in self._assets:
            raise HTTPException(404)
        return Response(self._assets[name], media_type=_TYPES.get(name.rpartition(".")[2]))

    async def _picture(self, request: Request) -> Response:
        row, size = request.path_params["row"], _PICTURE_SIZES.get(request.path_params["size"])
        if not self._room.may_see(self._visitor(request).name, row) or size is None:
            raise HTTPException(404)
        if (
            path := picture_path(self._room.labeller.pool, request.query_params.get("field", ""), row)
        ) is None:
            raise HTTPException(404)
        picture = await run_in_threadpool(thumbnail, path, size)
        return Response(picture, media_type="image/jpeg", headers={"Cache-Control": "private, max-age=300"})

    async def _step(self, request: Request) -> Response:
        self._visitor(request)
        return _as_json({"step": self._worker.step})

    async def _report(self, request: Request) -> Response:
        report = await self._in_turn(self._owner(request), self._room.report)
        # The report brings its own policy, which names its script and its style by their hashes.
        return HTMLResponse(report, headers={"Content-Security-Policy": "frame-ancestors 'none'"})

    async def _download(self, request: Request) -> Response:
        name, content = await self._in_turn(self._owner(request), self._room.download)
        headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, errors='replace')}"}
        return Response(content, media_type="application/octet-stream", headers=headers)

    async def _act(self, request: Request) -> Response:
        action = request.path_params["action"]
        visitor = self._visitor(request) if action in _FOR_EVERYONE else self._owner(request)
        call = msgspec.json.decode(await request.body(), type=_Call)
        return _as_json(await self._in_turn(visitor, lambda: self._carry_out(action, visitor.name, call)))

    def _carry_out(self, action: str, by: Author, call: _Call) -> Json:
        room = self._room
        match action:
            case "look":
                return room.look(by, call.rows, call.paged)
            case "reply" if call.reply:
                return room.reply(by, call.stamp, call.reply, call.rows, call.paged)
            case "matches":
                return {"matches": room.matches(by, call.text, call.rows, call.paged)}
            case "begin":
                return room.begin(by, call.job, call.paged)
            case "results":
                return room.results()
            case "close" if room.output:
                self._finished.set()
                return {}
            case "invite":
                return {"link": self._address.for_others + room.access.invite(call.text)} | room.team()
            case "withdraw":
                room.withdraw(call.text)
            case "set-aside":
                room.set_aside(call.text)
            case "restore":
                room.labeller.restore(call.text)
            case _ if action != "team":
                raise HTTPException(404)
        return room.team()

    async def _in_turn(self, visitor: Visitor, work: Callable[[], T]) -> T:
        def if_still_admitted() -> T:
            if not self._room.access.admits(visitor):
                raise HTTPException(401, _NO_LINK)
            return work()

        return await asyncio.wrap_future(self._worker.submit(if_still_admitted))

    def _visitor(self, request: Request, token: str = "") -> Visitor:
        visitor = self._room.access.visitor(token or request.cookies.get(_COOKIE, ""))
        if visitor is None or visitor.seat != request.path_params["seat"]:
            raise HTTPException(401, _NO_LINK)
        return visitor

    def _owner(self, request: Request) -> Visitor:
        if (visitor := self._visitor(request)).name is not None:
            raise HTTPException(403, "Only the owner can do that.")
        return visitor


def _failure(_: Request, error: Exception) -> Response:
    return PlainTextResponse(str(error).encode(errors="replace"), 409)


def _as_json(content: Json) -> Response:
    # Unlike msgspec, `json` can write the lone surrogates that a user's text may hold.
    return Response(json.dumps(content, default=msgspec.to_builtins), media_type="application/json")


def _as_html(guide: str) -> str:
    """Markdown, in which HTML stays text. Its headings all rank below the page's own."""
    markdown = MarkdownIt("js-default", {"breaks": True}).disable("image")
    tokens = markdown.parse(guide)
    for token in tokens:
        if token.type.startswith("heading"):
            token.tag = "h3"
        if token.type in ("heading_open", "paragraph_open", "bullet_list_open", "ordered_list_open"):
            token.attrSet("dir", "auto")
        token.attrs.pop("style", None)
    return str(markdown.renderer.render(tokens, markdown.options, {}))
