"""Views and replies as JSON. A view lists what each key and button sends, so the page decides nothing."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, Literal, TypeAlias

import msgspec

from all_labeller.data.labels import IRRELEVANT, Label, class_key
from all_labeller.errors import UsageError
from all_labeller.ui.items import ShownField, ShownItem
from all_labeller.ui.menu import DIGITS, NEXT_LETTER_WAIT, Command, Menu, matching
from all_labeller.ui.replies import (
    ConfirmPage,
    EnterText,
    FlipCard,
    GiveLabels,
    GoBack,
    PickClass,
    PickEntry,
    Reply,
    RunCommand,
)
from all_labeller.ui.views import (
    CARD_KEYS,
    ENTER,
    ESCAPE,
    CardPage,
    Ending,
    ListRequest,
    Message,
    Question,
    TextRequest,
    View,
)

Json: TypeAlias = dict[str, Any]

_KEYS = (*DIGITS, ENTER, ESCAPE, *(command.key for command in Command))
_LISTED = 100  # classes or matches at once; the others are found by typing
_WHOLE, _ON_A_CARD = 100_000, 400  # characters of a field
_CARD_FIELDS = 16


class SentReply(msgspec.Struct, omit_defaults=True):
    kind: Literal["class", "labels", "command", "text", "entry", "flip", "confirm", "back"]
    name: str = ""  # of a class or a command
    names: list[str] = []
    text: str = ""
    place: int = 0


def reply_from(sent: SentReply, view: View) -> Reply:
    def label(name: str) -> Label:
        if not isinstance(view, Question) or (found := view.menu.named(name)) is None:
            raise UsageError(f"There is no class “{name[:80]}” now.")
        return found

    match sent.kind:
        case "class":
            return PickClass(label(sent.name))
        case "labels":
            return GiveLabels([name if name == IRRELEVANT else label(name) for name in sent.names])
        case "command" if sent.name in Command.__members__:
            return RunCommand(Command[sent.name], sent.text.strip())
        case "text":
            return EnterText(sent.text)
        case "entry":
            return PickEntry(sent.place)
        case "flip":
            return FlipCard(sent.place)
        case "confirm":
            return ConfirmPage()
        case "back":
            return GoBack()
    raise UsageError("That cannot be done here.")


def shown(view: View) -> Json:
    message = asdict(view.message)
    match view:
        case Question():
            return {"kind": "question", "message": message} | _question(view)
        case CardPage():
            return {"kind": "cards", "message": message} | _cards(view)
        case TextRequest(request, hint, under):
            below = under and _question(under)
            return {"kind": "text", "message": message, "request": request, "hint": hint, "under": below}
        case ListRequest(request):
            return {"kind": "list", "message": message, "request": request, "matches": matches(view, "")}
        case Ending(complete, notice, waits):
            keys = {key: _sent(reply) for key in _KEYS if notice and (reply := view.reply_to(key))}
            state = {"complete": complete, "notice": notice, "waits": waits, "keys": keys}
            return {"kind": "ending", "message": message} | state


def matches(view: View, text: str) -> list[Json]:
    """What Enter may do with a text in the box, the best first."""
    if isinstance(view, ListRequest):
        places = matching(text, view.entries)
        return [{"name": view.entries[place], "reply": _sent(PickEntry(place))} for place in places]
    if not isinstance(view, Question):
        return []
    return [
        _command(entry) if isinstance(entry, Command) else _class(view, "", entry)
        for entry in view.menu.matches(text)[:_LISTED]
    ]


def _question(question: Question) -> Json:
    menu = question.menu
    most = _LISTED if question.help is None else None
    listed = [
        *menu.listed[:most],
        *(one for one in menu.listed[most or len(menu.listed) :] if one[1] in question.chosen),
    ]
    return {
        "item": _item(question.item, question.item.fields, _WHOLE),
        "classes": [_class(question, digit, label) for digit, label in listed],
        "unlisted": len(menu.classes) - len(listed),
        "crowded": menu.crowded,
        "multilabel": menu.multilabel,
        "commands": [_command(command, menu.waits(command)) for command in menu.commands],
        "keys": {key: _meaning(meaning, menu) for key in _KEYS if (meaning := question.meaning_of(key))},
        "cases": [asdict(case) for case in question.cases],
        "help": None if question.help is None else [asdict(case) for case in question.help],
        "heading": question.heading,
        "outlook": question.outlook,
    } | _standing(question)


def _cards(page: CardPage) -> Json:
    keys = (*_KEYS, *CARD_KEYS, *CARD_KEYS.upper())
    cards = [
        {
            "key": key,
            "expected": card.expected,
            "number": card.number,
            "other": card.other,
            "outcome": card.outcome,
        }
        | {"item": _item(card.item, card.item.fields[:_CARD_FIELDS], _ON_A_CARD)}
        for key, card in zip(CARD_KEYS, page.cards, strict=False)
    ]
    return {
        "cards": cards,
        "commands": list(map(_command, page.commands)),
        "keys": {key: _sent(reply) for key in keys if (reply := page.reply_to(key))},
    } | _standing(page)


def _standing(view: Question | CardPage) -> Json:
    return {"progress": view.progress, "aside": view.aside, "stressed": view.stressed, "curve": view.curve}


def _item(item: ShownItem, fields: Sequence[ShownField], longest: int) -> Json:
    def field(one: ShownField) -> Json:
        fits = len(one.text) <= longest
        return {
            "name": one.name,
            "text": one.text if fits else f"{one.text[:longest]}…",
            "entries": one.entries if fits and longest == _WHOLE else [],
            "compared": one.compared,
            "picture": one.is_picture,
        }

    about = {"index": item.index, "id": item.id, "title": item.title[:longest], "captioned": item.captioned}
    return about | {"fields": list(map(field, fields))}


def _class(question: Question, digit: str, label: Label) -> Json:
    return {
        "key": digit,
        "name": str(label),
        "count": question.menu.counts.get(label, 0),
        "chosen": label in question.chosen,
        "reply": _sent(PickClass(label)),
    }


def _command(command: Command, needs_enter: bool = False) -> Json:
    key = f"{command.key} Enter" if needs_enter else command.key
    return {"key": key, "name": command.word, "help": command.help, "reply": _sent(RunCommand(command))}


def _meaning(meaning: Reply | Command | Message, menu: Menu) -> SentReply | Json:
    if isinstance(meaning, Message):
        return {"kind": "refusal", "text": meaning.text}
    if not isinstance(meaning, Command):
        return _sent(meaning)
    letters = {"", *(class_key(label)[1:2] for label in menu.classes)}
    following = [letter for letter in letters if menu.continues_name(meaning.key, letter)]
    return {
        "kind": "held",
        "seconds": NEXT_LETTER_WAIT,
        "following": following,
        "reply": _sent(RunCommand(meaning)),
    }


def _sent(reply: Reply) -> SentReply:
    match reply:
        case PickClass(label):
            return SentReply("class", str(label))
        case GiveLabels(labels):
            return SentReply("labels", names=list(map(str, labels)))
        case RunCommand(command, text):
            return SentReply("command", command.name, text=text)
        case EnterText(text):
            return SentReply("text", text=text)
        case PickEntry(place):
            return SentReply("entry", place=place)
        case FlipCard(place):
            return SentReply("flip", place=place)
        case ConfirmPage():
            return SentReply("confirm")
        case GoBack():
            return SentReply("back")
