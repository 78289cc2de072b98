"""Turns the lines of a version 1 journal into those of version 2, one at a time."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from all_labeller.data.labels import class_key

Line: TypeAlias = dict[str, Any]


class FromVersion1:
    """Version 1 named a row by its key in every event, and stored `moved` on the answer after."""

    def __init__(self) -> None:
        self._numbers: dict[tuple[str, str | None], int] = {}
        self._answers: list[int] = []

    def lines(self, line: Line) -> Iterator[Line]:
        if "key" in line:
            yield from self._introduced(line["key"], str(line["id"]))
            line["row"], line["id"] = self._numbers[line.pop("key"), str(line["id"])], str(line["id"])
        match line["event"]:
            case "answer":
                if "moved" in line and self._answers:
                    yield {"event": "moved", "answer": self._answers[-1], "labels": line["moved"]}
                self._answers.append(line["n"])
            case "undo":
                self._answers = [number for number in self._answers if number not in line["of"]]
            case "change" if "given" in line:
                line["given"] = list(map(class_key, line["given"]))
            case "rename":
                line["pairs"] = [[line["old"], line["new"]]]
            case "audit":
                for row in line["rows"]:
                    yield from self._introduced(row[0], None)
                    row[:2] = self._numbers[row[0], None], list(map(class_key, row[1]))
                line["event"] = "audit_more" if line.get("extends") else "audit"
        yield line

    def _introduced(self, key: str, id_: str | None) -> Iterator[Line]:
        if (key, id_) not in self._numbers:
            self._numbers[key, id_] = len(self._numbers) + 1
            yield {"event": "row", "row": len(self._numbers), "key": key, "id": id_}
