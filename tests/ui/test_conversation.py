"""The conversation with no front end, driven as a web server would drive it."""

import json
import random
from dataclasses import asdict

import pytest

import all_labeller as al
from all_labeller.data.labelling import label_fields
from all_labeller.ui.menu import Command
from all_labeller.ui.questioning import AuditConversation, LabelConversation, ReviewConversation
from all_labeller.ui.replies import EnterText, GiveLabels, GoBack, PickClass, PickEntry, RunCommand
from all_labeller.ui.views import ENTER, Ending, ListRequest, Question, TextRequest


def labeller_of(pool="food.csv", budget=12, **options):
    options = {"method": "knn", "model": "none", "labels": ["sweet", "savoury"]} | options
    return al.Labeller(al.load(pool) if isinstance(pool, str) else pool, budget, **options)


def press(conversation, *keys):
    for key in keys:
        conversation.reply(conversation.view.reply_to(key))
    return conversation.view


def answer_all(conversation):
    """Returns the last question."""
    while isinstance(view := conversation.view, Question):
        press(conversation, "2" if int((last := view).item.id) % 2 else "1")
    return last


def as_json(view):
    return json.dumps(asdict(view), default=lambda command: command.key)


def test_a_key_becomes_an_answer_and_the_next_question():
    conversation = LabelConversation(labeller := labeller_of())
    first = conversation.view
    assert first.item.title.endswith(f"no{first.item.id}")
    assert [field.name for field in first.item.fields] == ["ingredients"]
    second = press(conversation, "2")
    assert [(item.id, label) for item, label in labeller.answers] == [(first.item.id, "savoury")]
    assert second.progress == (1, 12) and second.message.text == f"savoury ← {first.item.title}"
    assert press(conversation, "u").item == first.item and not labeller.answers


def test_a_reply_that_does_not_fit_changes_nothing():
    conversation = LabelConversation(labeller := labeller_of())
    asked = conversation.view.item
    misfits = EnterText("x"), PickEntry(0), PickClass("bitter"), GiveLabels([]), RunCommand(Command.KEEP)
    for reply in misfits:
        conversation.reply(reply)
        assert conversation.view.item == asked and conversation.view.message.alert
    assert not labeller.can_undo


def test_an_answer_that_cannot_be_saved_leaves_the_question_standing(monkeypatch):
    conversation = LabelConversation(labeller := labeller_of())
    asked = conversation.view

    def disk_is_full(*_, **__):
        raise OSError("No space left")

    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(labeller, "tell", disk_is_full)
        press(conversation, "1")
    assert conversation.view == asked and press(conversation, "1").progress == (1, 12)


def test_switched_classes_outlast_a_text_request():
    conversation = LabelConversation(labeller := labeller_of(multilabel=True))
    assert isinstance(press(conversation, "1", "/"), TextRequest)
    conversation.reply(GoBack())
    press(conversation, "2", ENTER)
    assert [answer for _, answer in labeller.answers] == [{"sweet", "savoury"}]


def test_the_last_answer_of_a_targets_audit_can_be_undone():
    conversation = LabelConversation(labeller := labeller_of(budget=45, target=0.8))
    last = answer_all(conversation)
    assert last.heading == "Audit" and conversation.view.notice and labeller.result().verdict.reached
    again = press(conversation, "u")
    assert (again.item, again.heading, again.progress) == (last.item, "Audit", last.progress)
    answer_all(conversation)
    assert press(conversation, ENTER) == Ending(complete=True)


def test_an_audit_shows_no_label_field():
    pool = al.load("food.csv")
    label, source, confidence, auto = label_fields("label")
    earlier = {label: "SECRET", source: "auto", confidence: 0.4321, auto: "SECRET"}
    labeller = labeller_of([dict(pool[row]) | earlier for row in range(len(pool))])
    answer_all(LabelConversation(labeller))
    labeller.start_audit(2)
    view = press(AuditConversation(labeller), "?")
    assert [field.name for field in view.item.fields] == ["ingredients"]
    assert "SECRET" not in as_json(view) and not view.help and not view.menu.counts


def test_undo_in_a_review_goes_back_to_the_changed_label():
    answer_all(LabelConversation(labeller := labeller_of()))
    before, conversation = labeller.answers, ReviewConversation(labeller, labeller.review()[:3])
    first = conversation.view.item
    assert press(conversation, "i", "s", "s").notice
    assert press(conversation, "u").item == first and labeller.answers == before
    assert press(conversation, "u").message.alert and labeller.answers == before


@pytest.mark.parametrize("seed", range(6))
def test_any_replies_leave_plain_data_and_can_all_be_undone(seed):
    rng, labeller = random.Random(seed), labeller_of(budget=30, multilabel=bool(seed % 2))
    conversation = LabelConversation(labeller)
    for _ in range(150):
        view = conversation.view
        assert as_json(view)
        if isinstance(view, Question):
            reply = view.reply_to(rng.choice([*"1123isuk+/<:?", ENTER])) or GoBack()
        elif isinstance(view, ListRequest):
            reply = rng.choice([PickEntry(rng.randrange(-1, 4)), PickEntry(0), GoBack()])
        else:
            reply = rng.choice([EnterText(rng.choice(["", "cake", "sweet", "7"])), GoBack()])
        if not isinstance(view, Ending):
            conversation.reply(reply)
    assert labeller.can_undo
    while labeller.can_undo:
        labeller.undo()
    assert not labeller.answers


def test_two_people_get_different_rows_and_undo_their_own_answers():
    labeller = labeller_of()
    first, second = LabelConversation(labeller, "first"), LabelConversation(labeller, "second")
    asked = first.view.item, second.view.item
    assert asked[0] != asked[1] and first.view.reply_to(":") is None
    press(first, "1")
    assert press(second, "u").message.alert
    press(second, "2")
    assert press(first, "u").item == asked[0]
    assert [(item.id, label) for item, label in labeller.answers] == [(asked[1].id, "savoury")]


@pytest.mark.parametrize("reviewing", [False, True])
def test_all_spellings_are_merged_in_one_step(reviewing):
    pool, given = (
        al.load("food.csv"),
        ["main_dish", "Sweet-Dish", "main_dish", "sweet dish", "Main Dish", "sweet dish"],
    )
    rows = [dict(pool[row]) | {"label": given[row] if row < 6 else None} for row in range(len(pool))]
    labeller = labeller_of(rows, labels=None)
    conversation = (
        ReviewConversation(labeller, labeller.review()) if reviewing else LabelConversation(labeller)
    )
    assert "Press : and then Enter" in conversation.view.message.text
    assert press(conversation, ":").entries[0].startswith("merge all spellings")
    conversation.reply(PickEntry(0))
    assert set(conversation.view.menu.classes) == {"main_dish", "sweet dish"}
    assert len(press(conversation, "u").menu.classes) == 4


def test_a_review_begins_with_a_disagreement_and_names_who_said_what():
    answer_all(LabelConversation(labeller := labeller_of(budget=8)))
    labeller.budget += 1
    item, label = labeller.answers[3]
    labeller.tell(item, "irrelevant", by="Ann")
    view = ReviewConversation(labeller, labeller.review()).view
    assert view.item.id == item.id and view.aside.endswith(f"you said {label}, Ann said irrelevant")
