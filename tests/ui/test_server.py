"""The server over HTTP, with no browser: who may do what, and what a faulty connection cannot harm."""

import io
import socket
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest
from PIL import Image

import all_labeller as al
from all_labeller.ui.web import desk

pytestmark = pytest.mark.filterwarnings("ignore::ResourceWarning")


class Tab:
    """Does what the page does."""

    def __init__(self, link):
        self.base = link.partition("?")[0]
        origin = f"http://{urlsplit(link).netloc}"
        self.http = httpx.Client(
            base_url=self.base, headers={"Origin": origin}, trust_env=False, verify=False
        )
        self.entry = self.http.get(link)
        self.state = {"rows": []}

    def post(self, action, **body):
        return self.http.post(action, json={"rows": self.state["rows"]} | body)

    def call(self, action, **body):
        answer = self.post(action, **body).raise_for_status().json()
        self.state = answer if "view" in answer else self.state
        return answer

    def look(self):
        return self.call("look")["view"]

    def send(self, reply):
        return self.call("reply", stamp=self.state["stamp"], reply=reply)["view"]

    def press(self, *keys):
        for key in keys:
            meaning = (self.state.get("view") or self.look())["keys"][key]
            view = self.send(meaning.get("reply", meaning))
        return view

    def team(self):
        return {person.pop("name"): person for person in self.call("team")["people"]}


def test_a_token_is_swapped_for_a_cookie_and_nothing_is_served_without_one(served):
    _, server = served()
    tab, token = Tab(server.url), server.url.rpartition("=")[2]
    assert server.url.startswith("http://127.0.0.1:") and server.url in repr(server)
    assert server.url in server._repr_html_()
    assert tab.entry.status_code == 303 and "token" not in tab.entry.headers["location"]
    assert {"httponly", "samesite=lax"} <= set(tab.entry.headers["set-cookie"].lower().split("; "))
    page = tab.http.get("")
    assert page.status_code == 200 and token not in page.text + Path("food.csv.journal.jsonl").read_text()
    assert "default-src 'none'" in page.headers["content-security-policy"]
    stranger = Tab(f"{tab.base}?token={token[::-1]}")
    pages = [stranger.http.get(path) for path in ("", "report", "download", "step", "pictures/0/small")]
    assert {one.status_code for one in (stranger.entry, stranger.post("look"), *pages)} == {401}


def test_other_sites_and_bad_requests_are_refused(served):
    labeller, server = served()
    tab = Tab(server.url)
    answer = {"stamp": tab.call("look")["stamp"], "reply": {"kind": "class", "name": "sweet"}}
    for headers, status in [
        ({"Host": "elsewhere.example"}, 421),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ]:
        assert tab.http.post("reply", json=answer, headers=headers).status_code == status
    assert tab.post("reply", **answer, more="x" * 300_000).status_code == 413
    assert tab.http.post("reply", content=iter([b"{}"])).status_code == 411
    for body in (b"{", b"[]", b'{"rows": "x"}', b'{"reply": {"kind": "other"}}', b'{"text": "\xff"}'):
        assert tab.http.post("reply", content=body).status_code == 400
    assert tab.http.get("static/..%2Fsite.py").status_code == tab.post("other").status_code == 404
    del tab.http.headers["Origin"]
    assert tab.post("reply", **answer).status_code == 403 and not labeller.answers


def test_behind_a_proxy_the_links_name_the_public_address(served):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    _, server = served(serving={"port": port, "public_url": "https://labels.example/team"})
    public, _, rest = server.invite("Ann").partition("/team/")
    tab = Tab(f"http://127.0.0.1:{port}/{rest}")
    assert public == "https://labels.example" and "Secure" in tab.entry.headers["set-cookie"]
    headers = {"Host": "labels.example", "Origin": public, "Cookie": f"all-label={rest.partition('=')[2]}"}
    assert tab.http.post("look", json={}, headers=headers).status_code == 200


def test_mistakes_in_serving_are_explained(served):
    _, server = served()
    other = al.Labeller(["one", "two"])
    with pytest.raises(al.UsageError, match=r"Cannot listen on 127\.0\.0\.1, port"):
        al.serve(other, port=urlsplit(server.url).port)
    with pytest.raises(al.UsageError, match="should look like"):
        al.serve(other, public_url="labels.example")
    for name in ("", " ", "a\x1b", "x" * 61, None):
        with pytest.raises(al.UsageError, match="needs a name"):
            server.invite(name)


def test_a_reply_that_comes_twice_counts_once(served, said):
    _, server = served()
    tab = Tab(server.url)
    for key, steps in (("1", 1), ("2", 2), ("u", 1), ("s", 2)):
        before = tab.call("look")
        tab.press(key)
        after, tab.state = tab.state, before
        tab.press(key)
        assert tab.state["stale"] and tab.state["steps"] == steps and tab.state["stamp"] == after["stamp"]
    assert said() == ["sweet", "savoury"]


def test_an_answer_that_cannot_be_stored_is_refused_and_can_be_given_again(served, monkeypatch):
    labeller, server = served()
    tab = Tab(server.url)
    asked = tab.look()["item"]["id"]

    def disk_is_full(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(httpx.HTTPStatusError) as refusal:
        patch.setattr("os.fsync", disk_is_full)
        tab.press("1")
    assert "No space left" in refusal.value.response.text and not labeller.answers
    tab.press("1")
    assert [item.id for item, _ in labeller.answers] == [asked]


def test_a_named_person_can_only_answer_skip_and_undo_their_own(served):
    labeller, server = served()
    owner, ann = Tab(server.url), Tab(server.invite("Ann"))
    assert owner.look()["item"] != ann.look()["item"]
    owner.press("1")
    assert ann.press("u")["message"]["alert"] and ann.press("?")["help"] == []
    for name in ("NEW", "SEARCH", "PAST", "EDIT", "KEEP"):
        assert ann.send({"kind": "command", "name": name, "text": "cake"})["message"]["alert"]
    assert ann.send({"kind": "class", "name": "bitter"})["message"]["alert"]
    for action in ("team", "invite", "withdraw", "set-aside", "restore", "results", "close"):
        assert ann.post(action, text="Ann").status_code == 403
    assert ann.http.get("report").status_code == ann.http.get("download").status_code == 403
    assert ann.call("begin", job="review")["job"] == "label"
    assert ann.http.get(owner.base).status_code == 401
    ann.press("2", "s", "u")
    assert {name: person["answers"] for name, person in owner.team().items()} == {None: 1, "Ann": 1}
    assert labeller.classes == ["sweet", "savoury"]


def test_the_owner_withdraws_a_link_and_sets_answers_aside(served):
    labeller, server = served()
    owner = Tab(server.url)
    ann = Tab(owner.call("invite", text=" Ann ")["link"])
    ann.press("1", "2")
    owner.call("set-aside", text="Ann")
    assert not labeller.answers and owner.team()["Ann"]["aside"] and "set aside" in ann.post("look").text
    owner.call("restore", text="Ann")
    assert ann.look()["progress"] == [2, 30]
    again = Tab(server.invite("Ann"))
    assert ann.post("look").status_code == 401 and again.look()
    owner.call("withdraw", text="Ann")
    assert again.post("look").status_code == 401 and not labeller.held and len(labeller.answers) == 2


def test_rows_that_someone_leaves_go_to_whoever_waits(served, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(desk, "monotonic", lambda: now[0])
    labeller, server = served(budget=2)
    ann, bo = Tab(server.invite("Ann")), Tab(server.invite("Bo"))
    ann.look()
    now[0] += desk.LEASE + 1
    assert not Tab(server.url).team()["Ann"]["present"] and not labeller.held
    assert ann.press("1")["progress"] == [1, 2]  # nobody had taken her row
    assert bo.look()["waits"]
    now[0] += desk.LEASE + 1
    assert bo.look()["kind"] == "question"
    assert ann.press("1")["waits"] and ann.state["stale"]
    assert bo.press("2")["complete"] and ann.look()["complete"]
    assert [labeller.people[name].answers for name in ("Ann", "Bo")] == [1, 1]


def test_people_wait_until_the_owner_has_named_the_classes(served):
    _, server = served(labels=None)
    owner, ann = Tab(server.url), Tab(server.invite("Ann"))
    assert ann.look()["waits"] and owner.look()["request"] == "Class names"
    owner.send({"kind": "text", "text": "hot, cold"})
    assert [entry["name"] for entry in ann.look()["classes"]] == ["hot", "cold"]


@pytest.mark.parametrize("closed", [True, False], ids=["closed", "a cell is run again"])
def test_a_teams_links_and_questions_outlast_the_server(served, closed):
    labeller, server = served()
    owner, ann = Tab(server.url), Tab(server.invite("Ann"))
    owner.look()
    asked = ann.look()["item"]["id"]
    if closed:
        server.close()
        labeller.close()
    labeller, _ = served(serving={"port": None})
    ann.press("2")
    assert [(item.id, label) for item, label in labeller.answers] == [(asked, "savoury")]
    assert owner.post("look").status_code == (401 if closed else 200)


def test_a_team_shares_an_audit_and_then_goes_on(served, truthful):
    labeller, server = served(budget=58)
    owner, ann = Tab(server.url), Tab(server.invite("Ann"))

    def answer(tab):
        return tab.send({"kind": "class", "name": truthful(tab.look()["item"]["id"])})

    for _ in range(4):
        answer(owner), answer(ann)
    assert owner.call("begin", job="audit")["view"]["heading"] == ann.look()["heading"] == "Audit"
    assert answer(ann)["progress"] == [1, 50] and answer(owner)["progress"] == [2, 50]
    assert owner.call("begin", job="label")["view"]["progress"] == ann.look()["progress"] == [8, 58]
    assert labeller.result().audit


def test_only_the_pools_own_pictures_are_served_and_to_a_person_only_their_own(served):
    Path("photos").mkdir()
    for number in range(6):
        Image.new("RGB", (900, 600), (40 * number, 90, 200)).save(f"photos/{number}.png")
    _, server = served("photos", 4, similarity=lambda one, other: 1 / (1 + abs(one.index - other.index)))
    owner, ann = Tab(server.url), Tab(server.invite("Ann"))
    row = ann.look()["item"]["index"]
    picture = Image.open(io.BytesIO(ann.http.get(f"pictures/{row}/small?field=file").content))
    assert picture.size == (400, 267) and picture.getpixel((9, 9))[0] == pytest.approx(40 * row, abs=4)
    other = f"pictures/{(row + 1) % 6}/small?field=file"
    assert (ann.http.get(other).status_code, owner.http.get(other).status_code) == (404, 200)
    for path in ("6/small?field=file", "0/small?field=food.csv", "0/huge?field=file", "0.png/small"):
        assert owner.http.get(f"pictures/{path}").status_code == 404


def test_a_search_shows_its_finds_as_a_curve(served, truthful):
    labeller, server = served(find="sweet", method="graph")
    tab = Tab(server.url)
    for _ in range(6):
        view = tab.send({"kind": "class", "name": truthful(tab.look()["item"]["id"])})
    assert view["aside"] == str(labeller.finds)
    assert view["curve"] == sorted(view["curve"]) and (view["curve"][0], view["curve"][-1]) == (0, 1)


def test_the_owner_holds_no_question_while_looking_at_the_team(served):
    _, server = served(budget=1)
    owner, ann = Tab(server.url), Tab(server.invite("Ann"))
    owner.look()
    assert ann.look()["waits"]
    owner.team()
    assert ann.look()["kind"] == "question"
