"""Names what a model is made from, since neither a pickle nor a float's last bits are stable."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from all_labeller.answers.log import AnswerLog
from all_labeller.data.keys import text_key
from all_labeller.learning.outcome import AUTO, Outcome
from all_labeller.learning.suggestions.sources import Suggestions
from all_labeller.learning.track_record import teaching_probes
from all_labeller.options import Options
from all_labeller.similarity.encoders.models import models_at_hand

_LEFT_OUT: dict[str, Any] = dict.fromkeys(
    ("similarity", "strategy", "labels", "target", "guide", "suggestions", "chat_url")
)


def provenance(log: AnswerLog, options: Options, suggestions: Suggestions) -> str:
    keys, state = log.rows.twins.keys, log.state
    given, has_encoder = dict(state.training().given), log.rows.evidence.of_kind("text", "recipe", "picture")
    facts = (
        replace(options, model=models_at_hand(options.model) if has_encoder else None, **_LEFT_OUT),
        suggestions.digest(),
        _code_of(options.similarity),
        Outcome.certain(given, AUTO).digest(keys[list(given)]),
        [(int(keys[row]), sorted(classes)) for row, classes in state.answers.items()],
        sorted((int(keys[row]), one and one.weight) for row, one in state.disputes().items()),
        [probe[1:] for probe in teaching_probes(log)],
        int(keys.sum()),
    )
    return f"{text_key(ascii(facts)):016x}"


def _code_of(similarity: object) -> tuple[bytes, str] | None:
    if not isinstance(similarity, str):
        return None
    file, _, function = similarity.rpartition(":")
    path = Path(file).expanduser()
    return path.read_bytes() if path.is_file() else b"", function
