"""Saves a few small models, with the labels that they give, so that the tests hold later releases to them.

    python scripts/build_model_fixtures.py

Run it once for each new format. It never replaces the models of an earlier one.
"""

import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import all_labeller as al
from all_labeller.saved_model.archive import FORMAT

TESTS = Path(__file__).resolve().parents[1] / "tests"
sys.path.insert(0, str(TESTS))

from saved_pools import FIXTURES, taught  # noqa: E402


def main() -> None:
    folder, expected = TESTS / "saved_model" / f"format_{FORMAT}", {}
    folder.mkdir()
    with TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for name, (make, options) in FIXTURES.items():
            labeller = taught(make, size=20, answers=9, **options)
            labeller.save_model(folder / f"{name}.model")
            model = al.load_model(folder / f"{name}.model", model=options.get("model"))
            result = model.predict(make(8, 1)[0])
            expected[name] = {"labels": result.labels, "confidence": result.confidence}
        os.chdir(folder)
    (folder / "expected.json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    main()
