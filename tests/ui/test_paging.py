"""The page of twelve, with no front end."""

import random

import pytest

import all_labeller as al
from all_labeller.ui.menu import Command
from all_labeller.ui.paging import PagedConversation
from all_labeller.ui.replies import GoBack, RunCommand
from all_labeller.ui.views import CARD_KEYS, ENTER, ESCAPE, CardPage, Ending, Question


def taught(budget=40, labels=("sweet", "savoury"), **options):
    """A labeller with four true answers."""
    labeller = al.Labeller(al.load("food.csv"), budget, method="knn", model="none", labels=labels, **options)
    for row in range(4):
        labeller.tell(row, "sweet" if row % 2 else "savoury")
    return labeller


def press(conversation, *keys):
    for key in keys:
        conversation.reply(conversation.view.reply_to(key))
    return conversation.view


def latest(labeller):
    return {item.id: label for item, label in labeller.answers[4:]}


def test_one_key_confirms_a_page_and_one_key_takes_it_back():
    conversation = PagedConversation(labeller := taught())
    page = press(conversation, "#")
    expected = [card.expected for card in page.cards]
    assert len(expected) == 12 and expected == sorted(expected, key=labeller.classes.index)
    following = press(conversation, ENTER)
    assert latest(labeller) == {card.item.id: card.expected for card in page.cards}
    assert not {card.item.id for card in following.cards} & latest(labeller).keys()
    assert press(conversation, "u").cards == page.cards and not latest(labeller)
    assert isinstance(press(conversation, "#"), Question) and labeller.held == 1


def test_a_card_is_flipped_or_opened_and_keeps_its_place():
    conversation = PagedConversation(labeller := taught(), paged=True)
    cards = conversation.view.cards
    assert press(conversation, "a").cards[0].outcome == cards[0].other != cards[0].expected
    assert press(conversation, "a").message.alert
    assert press(conversation, "B").item == cards[1].item
    page = press(conversation, "i", "C", ESCAPE, "D", "s")
    assert [card.item for card in page.cards] == [card.item for card in cards]
    assert [card.outcome for card in page.cards[1:4]] == ["irrelevant", None, "Skipped"]
    press(conversation, ENTER)
    rest = {card.item.id: card.expected for card in (cards[2], *cards[4:])}
    assert latest(labeller) == {cards[0].item.id: cards[0].other, cards[1].item.id: "irrelevant"} | rest


def test_there_is_no_page_before_the_answers_show_two_classes():
    labeller = al.Labeller(al.load("food.csv"), 20, method="knn", model="none", labels=["sweet", "savoury"])
    conversation = PagedConversation(labeller)
    assert "will begin" in press(conversation, "#").message.text
    assert isinstance(press(conversation, "1"), Question) and isinstance(press(conversation, "2"), CardPage)


def test_an_audit_never_comes_as_a_page():
    conversation, audited = PagedConversation(labeller := taught(50, target=0.8), paged=True), 0
    while not isinstance(view := conversation.view, Ending):
        if labeller.auditing:
            assert isinstance(view, Question) and view.reply_to("#") is None and not view.aside
            audited += 1
        press(conversation, ENTER if isinstance(view, CardPage) else "2" if int(view.item.id) % 2 else "1")
    assert audited


def test_a_second_opinion_is_asked_with_no_label_in_sight():
    labeller = taught(overlap=1.0)
    conversation = PagedConversation(labeller, "second", paged=True)
    unseen = [card.item.id for card in conversation.view.cards if card.expected is None]
    assert sorted(unseen) == ["1", "2", "3", "4"]
    view = press(conversation, ENTER, "?")
    assert view.item.id in unseen and view.help == [] and not view.cases and not view.chosen


def test_a_page_is_redrawn_when_the_owner_renames_a_class():
    conversation = PagedConversation(labeller := taught(labels=None), "guest", paged=True)
    labeller.rename("sweet", "pudding")
    conversation.catch_up()
    press(conversation, ENTER)
    assert set(labeller.classes) == {"pudding", "savoury"} and len(latest(labeller)) == 12


@pytest.mark.parametrize("seed", range(4))
def test_any_keys_of_two_people_keep_the_budget_and_give_no_row_twice(seed):
    rng, labeller = random.Random(seed), taught(30, multilabel=bool(seed % 2))
    people = [PagedConversation(labeller, by, paged=True) for by in (None, "guest")]
    for _ in range(150):
        (conversation := rng.choice(people)).catch_up()
        view = conversation.view
        if isinstance(view, Ending):
            conversation.reply(RunCommand(Command.UNDO))
        else:
            conversation.reply(view.reply_to(rng.choice([*"12suu#AB", *CARD_KEYS[:3], ENTER])) or GoBack())
    assert 0 < labeller.spent <= 30 and labeller.spent == len(labeller.answers)
