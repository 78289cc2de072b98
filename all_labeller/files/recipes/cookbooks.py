"""The text exports of Meal-Master and MasterCook, in which ingredients stand in fixed columns."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

_MEAL_MASTER = re.compile(r"(?:MMMMM|-----).{0,80}?Meal-?Master", re.I)
_MASTERCOOK = re.compile(r"\s{0,80}\*\s{1,5}Exported\s+(?:from|for)\s+MasterCook", re.I)
_ENDS = {
    _MEAL_MASTER: re.compile(r"(MMMMM|-----)\s*"),
    _MASTERCOOK: re.compile(r"\s*(- ){8,}-?\s*"),
}
# Seven places for the amount, two for the unit, and then the food.
_COLUMNS = re.compile(r"([ \d./,½¼¾-]{7}) ([ A-Za-z.]{2}) +(\S.*)")
_SECOND_COLUMN = range(39, 43)
_SECTION = re.compile(r"\s*(MMMMM|-----|=====)")
_FACT = re.compile(r"\s*(Title|Categories|Yield|Servings|Recipe By|Serving Size)\s*:(.*)", re.I)
_FIELDS = {"recipe by": "author", "serving size": "yield", "servings": "yield"}
_UNITS = {
    **{"x": "", "ea": "", "sm": "small", "md": "medium", "lg": "large", "cn": "can", "pk": "package"},
    **{"pn": "pinch", "dr": "drop", "ds": "dash", "ct": "carton", "bn": "bunch", "sl": "slice"},
    **{"t": "tsp", "ts": "tsp", "T": "tbsp", "tb": "tbsp", "fl": "fl oz", "c": "cup", "ga": "gallon"},
}


def is_cookbook(opening: str) -> bool:
    return any(map(_program_of, opening[:20_000].splitlines()))


def _program_of(line: str) -> re.Pattern[str] | None:
    return next((start for start in _ENDS if start.match(line)), None)


def recipes_in(lines: Iterable[str]) -> Iterator[dict[str, Any]]:
    """Text between the recipes, such as the mail that they came in, is passed over."""
    program, block = None, list[str]()
    for line in lines:
        line = line.rstrip().replace("\x14", " ").replace("\x1a", "").expandtabs()
        starts = _program_of(line)
        if program and (starts or _ENDS[program].fullmatch(line)):
            yield _recipe(program, block)
            program = None
        if starts:
            program, block = starts, []
        elif program:
            block.append(line)
    if program:
        yield _recipe(program, block)


def _recipe(program: re.Pattern[str], lines: list[str]) -> dict[str, Any]:
    return _meal_master(lines) if program is _MEAL_MASTER else _mastercook(lines)


def _meal_master(lines: list[str]) -> dict[str, Any]:
    facts: dict[str, str] = {}
    ingredients: list[str] = []
    second_column: list[str] = []
    directions: list[str] = []
    in_directions = False
    for line in lines:
        if not ingredients and not directions and (fact := _FACT.match(line)):
            facts[_FIELDS.get(fact[1].lower(), fact[1].lower())] = fact[2].strip()
        elif _SECTION.match(line):  # more ingredients may follow, even after directions
            ingredients += second_column
            second_column, in_directions = [], False
        elif not in_directions and _COLUMNS.fullmatch(line):
            first, second = _two_columns(line)
            ingredients.append(first)
            second_column += second
        elif line:
            in_directions = bool(ingredients) or not _starts_with_amount(line)
            (directions if in_directions else ingredients).append(line.strip())
    names = map(str.strip, facts.pop("categories", "").split(","))
    categories = [name for name in names if name not in ("", "None")]
    foods = _with_carried_lines(map(_meal_master_line, ingredients + second_column), "-")
    return _recipe_fields(facts, categories, foods, directions)


def _starts_with_amount(line: str) -> bool:
    return bool(re.match(r"\s*\d[\d./]* ", line))


def _two_columns(line: str) -> tuple[str, list[str]]:
    for place in (41, *_SECOND_COLUMN):
        first, second = line[:place], line[place:]
        if first.endswith(" ") and _COLUMNS.fullmatch(second):
            return first.rstrip(), [second]
    return line, []


def _meal_master_line(line: str) -> str:
    if not (found := _COLUMNS.fullmatch(line)):
        return line
    amount, unit, food = (part.strip() for part in found.groups())
    return f"{amount} {_UNITS.get(unit, unit)} {food}"


def _mastercook(lines: list[str]) -> dict[str, Any]:
    rule = next((place for place, line in enumerate(lines) if re.match(r"\s*-{5,} +-{5,}", line)), None)
    head, rest = (lines, []) if rule is None else (lines[: max(rule - 1, 0)], lines[rule + 1 :])
    facts: dict[str, str] = {}
    name, more_categories = None, []
    for line in filter(None, head):
        if fact := _FACT.match(line):
            name = _FIELDS.get(fact[1].lower(), fact[1].lower())
            facts[name] = fact[2].partition("Preparation Time")[0].strip()
        elif name == "categories":
            more_categories.append(line.strip())
        else:
            facts.setdefault("title", line.strip())
    listed = "  ".join([facts.pop("categories", ""), *more_categories])
    categories = [name for name in re.split(r"\s{2,}", listed) if name]
    after_gaps = (place for place, line in enumerate(rest) if line and not (place and rest[place - 1]))
    end = next((place for place in after_gaps if not _is_listed(rest[place])), len(rest))
    foods = [line for line in rest[:end] if line and not re.match(r"\s*(---|===|\*\*\*)", line)]
    return _recipe_fields(
        facts,
        categories,
        [food.replace(" -- ", ", ") for food in _with_carried_lines(foods, "--")],
        rest[end:],
    )


def _is_listed(line: str) -> bool:
    """Whether the line keeps to MasterCook's columns, which directions do not."""
    return bool(re.match(r"[ \d./-]{8}  |\s*\d[\d./ ]{0,8}  \S", line))


def _with_carried_lines(lines: Iterable[str], mark: str) -> list[str]:
    """A line that starts with the mark carries on the one before."""
    whole: list[list[str]] = []
    for line in map(str.strip, lines):
        if whole and line.startswith(mark):
            whole[-1] += line.lstrip("-").split()
        else:
            whole.append(line.split())
    return list(map(" ".join, whole))


def _recipe_fields(
    facts: dict[str, str], categories: list[str], ingredients: list[str], directions: list[str]
) -> dict[str, Any]:
    title, text = facts.pop("title", ""), " ".join(" ".join(directions).split())
    return {"title": title, "categories": categories, **facts, "ingredients": ingredients, "directions": text}
