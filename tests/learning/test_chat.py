"""Suggestions from a language model, against a server of our own on the loopback address."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread

import pytest

import all_labeller as al
from all_labeller.learning.suggestions import calls

KEY = "sk-very-secret"


@pytest.fixture
def server(food, monkeypatch):
    """It calls a cake sweet. Setting `reply` to a function of the request gives a status and a body."""
    monkeypatch.setenv("OPENAI_API_KEY", KEY)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.requests.append(request | {"key": self.headers["Authorization"], "path": self.path})
            status, body = server.reply(request)
            self.send_response(status)
            for header in [
                ("Content-Type", "application/json"),
                ("Retry-After-Ms", "1"),
                ("Location", "/elsewhere"),
            ]:
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.requests, server.reply = [], honest
    server.url = f"http://127.0.0.1:{server.server_port}/v1"
    server.command = f"food.csv --model none -l sweet,savoury --chat-model tiny --chat-url {server.url}"
    Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def saying(text):
    return 200, {"choices": [{"message": {"role": "assistant", "content": text}}]}


def honest(request):
    return saying(
        json.dumps({"label": "sweet" if "cake" in request["messages"][1]["content"] else "savoury"})
    )


def test_replies_label_the_file_and_are_paid_for_once(server, run, table, truthful):
    Path("guide.txt").write_text("Cakes are sweet.")
    ran = run(f"{server.command} --budget 0 --guide guide.txt")
    assert f"Sending 60 rows (title, ingredients) to tiny at {server.url}" in ran.err
    assert [(row["label"], row["label_source"]) for row in table()] == [
        (truthful(at + 1), "auto") for at in range(60)
    ]
    request = server.requests[0]
    assert "Cakes are sweet." in request["messages"][0]["content"] and request["key"] == f"Bearer {KEY}"
    assert json.loads(request["messages"][1]["content"]).keys() == {"title", "ingredients"}
    assert request["response_format"]["json_schema"]["schema"]["properties"]["label"]["enum"] == [
        "sweet",
        "savoury",
    ]
    assert run(server.command).status == 0 and len(server.requests) == 60
    stored = "".join(path.read_text() for path in Path().glob("food.csv.journal*"))
    assert not any(secret in stored for secret in (KEY, server.url, "cake"))


def test_a_journal_starts_no_call_and_the_budget_holds_across_runs(server, run, truthful):
    run(f"{server.command} --budget 6 --chat-budget 20", truthful)
    assert len(server.requests) == 20
    journal = Path("food.csv.journal.jsonl")
    journal.write_text(journal.read_text().replace('"chat_budget": 20', f'"chat_url": "{server.url}"'))
    assert "Using 20 earlier replies" in run("food.csv --budget 8", truthful).err
    assert len(server.requests) == 20
    run(f"{server.command} --chat-budget 25", truthful)
    assert (
        len({request["messages"][1]["content"] for request in server.requests}) == len(server.requests) == 25
    )


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ((401, {"error": {"message": f"Wrong key {KEY}"}}), "status 401"),
        ((500, {}), "status 500"),
        ((307, {}), "status 307"),
        ((200, ["nonsense"]), "no chat completion"),
    ],
)
def test_a_server_that_fails_gives_one_line(server, run, table, truthful, reply, message):
    server.reply = lambda _: reply
    ran = run(f"{server.command} --budget 8", truthful)
    assert (ran.status, ran.err.count("The server"), KEY in ran.err + ran.out) == (0, 1, False)
    assert message in ran.err and all(row["label"] for row in table())
    assert len(server.requests) < 60 and {one["path"] for one in server.requests} == {"/v1/chat/completions"}


def test_a_server_that_stalls_holds_up_no_question(server, run, truthful, monkeypatch):
    monkeypatch.setattr(calls, "_PATIENCE", 0.2)
    over = Event()
    server.reply = lambda request: over.wait() and honest(request)
    ran = run(f"{server.command} --budget 8", truthful)
    over.set()
    assert ran.status == 0 and "has not replied" in ran.err and "8 human" in ran.out


def test_a_plain_server_and_its_refusals(server):
    def plain(request):
        text = request["messages"][1]["content"]
        said = "I can't classify this." if "no1" in text else "**Sweet**" if "cake" in text else "savoury."
        return (400, {}) if "response_format" in request else saying(said)

    server.reply = plain
    options = {"labels": ["sweet", "savoury"], "model": "none", "chat_model": "plain", "chat_url": server.url}
    assert al.Labeller(al.load("food.csv"), 0, **options).result().labels == ["savoury", "sweet"] * 30


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("-l a,b", "needs --chat-url"),
        ("--chat-url http://127.0.0.1", "--labels"),
        ("--chat-url nonsense", "address"),
    ],
)
def test_what_a_chat_needs(food, run, words, message):
    assert message in run(f"food.csv --chat-model tiny {words}").err
