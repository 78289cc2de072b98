"""After any steps, a labeller opened from the journal is the live one; and undo puts back what was."""

import random
import shutil
from contextlib import suppress

import pytest
from small_pools import NAMES, blobs, standing

import all_labeller as al


def awkward_pool():
    rows, truth = blobs(50, spread=0.4)
    for row in rows[:4]:
        row["label"] = truth[row["id"]]
    twins = [{"id": f"t{at}", "x": row["x"], "y": row["y"]} for at, row in enumerate(rows[:12])]
    twins[1]["label"] = "cow"
    truth |= {f"t{at}": truth[f"r{at}"] for at in range(12)}
    return [twins[0], *rows, *twins[1:], {"id": "blank"}], truth


def step(labeller, dice, truth):
    """Take one step at random."""
    item, index = labeller.ask(), dice.randrange(len(truth))
    label, other = dice.choice([*NAMES, "dog", al.IRRELEVANT]), dice.choice([*NAMES, "dog"])
    steps = [
        (
            14,
            lambda: labeller.tell(index if item is None else item, truth[(item or labeller.pool[index]).id]),
        ),
        (2, lambda: labeller.tell(index, label)),
        (2, lambda: labeller.tell(dice.choice([0, 1, 2, 51, *dict(labeller.answers)]), label)),
        (2, lambda: labeller.skip(index if item is None else item)),
        (1, lambda: labeller.keep(index)),
        (3, labeller.undo),
        (1, lambda: [labeller.undo() for _ in range(4)]),
        (0.5, lambda: labeller.rename(other, label)),
        (0.5, lambda: labeller.drop(other)),
        (0.5, lambda: labeller.add_class(other)),
        (2, lambda: labeller.start_audit(3)),
    ]
    with suppress(al.UsageError):
        dice.choices([action for _, action in steps], [weight for weight, _ in steps])[0]()


@pytest.mark.parametrize("seed", range(4))
def test_a_reopened_labeller_is_the_live_one(make, journal, tmp_path, seed):
    (rows, truth), dice = awkward_pool(), random.Random(seed)
    options = {"budget": 24, "multilabel": seed % 4 == 3, "target": [None, 0.8][seed % 2], "seed": seed}
    live = make(rows, journal=journal, **options)
    for _ in range(45):
        step(live, dice, truth)
        live.ask()  # ends a plain audit that is done, and draws a target's
        now = standing(live)
        with make(rows, journal=shutil.copy(journal, tmp_path / "copy"), **options) as reopened:
            if now["auditing"] and standing(reopened) != now:
                reopened.start_audit(3)  # a plain audit goes on only when asked to
            assert standing(reopened) == now
            assert {s.item.id for s in reopened.review()} == {s.item.id for s in live.review()}
        assert live.spent <= live.budget


def test_undo_puts_back_what_was(make):
    (rows, truth), dice = awkward_pool(), random.Random(0)
    labeller, history = make(rows, 1.0, labels=NAMES), []
    for turn in range(30):
        history.append(standing(labeller))
        if turn == 20:
            labeller.rename("ant", "bee")
        elif turn % 7 == 6:
            labeller.skip(labeller.ask())
        else:
            labeller.tell(dice.randrange(len(truth)) // (turn % 3 * 4 + 1), dice.choice(labeller.classes))
    for before in reversed(history):
        labeller.undo()
        assert standing(labeller) == before
