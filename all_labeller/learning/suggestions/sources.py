"""All of a labeller's sources of suggestions, each as one field of the rows that the learner takes."""

from collections.abc import Callable
from functools import cached_property
from itertools import chain

from all_labeller.answers.log import AnswerLog
from all_labeller.data.keys import text_key
from all_labeller.data.labelling import label_columns
from all_labeller.data.labels import IRRELEVANT, Classes, class_key, is_blank, listed
from all_labeller.data.pool import Pool, Rows
from all_labeller.errors import UsageError
from all_labeller.learning.suggestions.calls import ChatCalls
from all_labeller.learning.suggestions.function import SuggestingFunction
from all_labeller.learning.suggestions.reading import SuggestionReading, likely_classes
from all_labeller.options import Options
from all_labeller.progress import note


class Suggestions:
    def __init__(self, log: AnswerLog, options: Options, guide: str) -> None:
        self._log, self._multilabel, rows = log, options.multilabel, log.rows
        self.functions = tuple(
            SuggestingFunction(
                f"{getattr(source, '__name__', 'function')}()" + f" {place + 1}" * bool(place), source
            )
            for place, source in enumerate(filter(callable, options.suggestions or ()))
        )
        blind = rows.pool.without(*label_columns(rows.pool, options.label_field))
        self._columns = {name: rows.pool.columns[name] for name in rows.suggesting}
        self._columns |= {one.name: one.values(blind, rows.twins.keys) for one in self.functions}
        if self._columns and not log.classes:
            log.introduce(labels := likely_classes(chain(*self._columns.values()), self._multilabel))
            if not labels:
                raise UsageError(
                    "No value of the suggestions looks like a class. Name the classes with --labels."
                )
            note(f"The classes are taken from the suggestions: {listed(labels)}. --labels names others.")
        self._chat = None
        if options.chat_model is not None:
            self._chat = ChatCalls(log, options, guide, self.reading.of)
            self._columns[self._chat.name] = self._chat.values
        self._remark_on_strays()

    def __bool__(self) -> bool:
        return bool(self._columns)

    @cached_property
    def features(self) -> Pool:
        return self.beside(self._log.rows.features)

    def beside(self, pool: Pool) -> Pool:
        if self:
            pool = pool.without()
            pool.columns.update(self._columns)
        return pool

    @property
    def can_teach(self) -> bool:
        """Whether they show two different answers, and so can label the rows by themselves."""
        said = (classes for column in self.of_rows(self._log.rows.order).values() for classes in column)
        return len(set(said) - {None}) > 1

    @property
    def reading(self) -> SuggestionReading:
        """Under the classes as they are now."""
        classes = self._log.state.classes
        heirs = {key: classes.successor(key) for key in (*classes.current, *classes.retired)}
        keys = {key: heir for key, heir in heirs.items() if heir in classes.current and heir != IRRELEVANT}
        current = tuple(sorted(map(class_key, self._log.classes)))
        return SuggestionReading(tuple(self._columns), current, keys, self._multilabel)

    @property
    def count(self) -> int:
        """It grows as a language model's replies come in."""
        return self._chat.count if self._chat else 0

    def digest(self) -> int:
        reading = self.reading
        said = [
            [one and sorted(one) for one in reading.in_field(self.features, name)] for name in self._columns
        ]
        return text_key(ascii((reading.classes, said))) if self else 0

    def of_rows(self, rows: Rows) -> dict[str, list[Classes | None]]:
        """What each source says of these rows."""
        return {name: self.reading.in_field(self.features.take(rows), name) for name in self._columns}

    def send(self, progress: float, by_doubt: Callable[[], Rows]) -> None:
        if self._chat:
            self._chat.send(progress, by_doubt)

    def finish(self, by_doubt: Callable[[], Rows]) -> None:
        """Wait for all that is to come, so that the labels hold still."""
        if self._chat:
            self._chat.send(0, by_doubt)
            self._chat.wait()
            self._chat.send(1, by_doubt)
            self._chat.wait()

    def stop(self) -> None:
        if self._chat:
            self._chat.stop()

    def _remark_on_strays(self) -> None:
        reading, pool = self.reading, self.beside(self._log.rows.pool)
        for name in self._columns.keys() - {self._chat and self._chat.name}:
            said = zip(reading.in_field(pool, name), self._columns[name], strict=True)
            if strays := [cell for classes, cell in said if classes is None and not is_blank(cell)]:
                example = repr(str(strays[0])[:40])
                note(
                    f"{len(strays):,} value(s) of {name}, such as {example}, are no class, and are left out."
                )
