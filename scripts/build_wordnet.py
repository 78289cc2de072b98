"""Build the WordNet table that ships in the package, and the values from NLTK that the tests hold it to.

python -m nltk.downloader -d FOLDER wordnet
python scripts/build_wordnet.py FOLDER
"""

import argparse
import csv
import gzip
import json
import random
from collections import Counter
from pathlib import Path

import nltk
from nltk.corpus import wordnet as wn
from nltk.corpus.reader import Synset
from rapidfuzz import process
from rapidfuzz.distance import OSA

from all_labeller.similarity.recipes.wordnet import NEAR_SPELLING, TABLE

REFERENCE = Path(__file__).parents[1] / "tests" / "similarity" / "nltk_jcn.csv"
# The cook's sense of a name whose commonest sense in noun.food is another, or that has none there.
COOKS_SENSES = {
    "baking powder": "baking_powder.n.01",
    "baking soda": "bicarbonate_of_soda.n.01",
    "bicarbonate of soda": "bicarbonate_of_soda.n.01",
    "cake": "cake.n.03",
    "chili": "chili.n.02",
    "chocolate": "chocolate.n.02",
    "chuck": "chuck.n.02",
    "clove": "clove.n.04",
    "cocoa": "cocoa.n.02",
    "corn starch": "cornstarch.n.01",
    "cornflour": "cornstarch.n.01",
    "cornstarch": "cornstarch.n.01",
    "couscous": "couscous.n.02",
    "cream of tartar": "cream_of_tartar.n.01",
    "fillet": "fillet.n.02",
    "ice": "ice.n.01",
    "jelly": "jelly.n.02",
    "meal": "meal.n.03",
    "nut": "edible_nut.n.01",
    "pasta": "pasta.n.02",
    "yeast": "yeast.n.01",
}


def parents(synset: Synset) -> list[Synset]:
    return synset.hypernyms() + synset.instance_hypernyms()


def lineage(synset: Synset) -> set[Synset]:
    return {synset}.union(*map(lineage, parents(synset)))


def smoothed_counts() -> Counter[Synset]:
    """One is added to each sense, because most foods were never tagged and would have no distance."""
    counts: Counter[Synset] = Counter()
    for synset in wn.all_synsets("n"):
        own = 1 + sum(lemma.count() for lemma in synset.lemmas())
        counts.update(dict.fromkeys(lineage(synset), own))
    return counts


def food_senses(foods: list[Synset]) -> dict[str, Synset]:
    commonest = {
        name.replace("_", " "): next(
            lemma.synset() for lemma in wn.lemmas(name, "n") if lemma.synset().lexname() == "noun.food"
        )
        for name in sorted({name.lower() for food in foods for name in food.lemma_names()})
    }
    return commonest | {name: wn.synset(sense) for name, sense in COOKS_SENSES.items()}


def english_words() -> set[str]:
    """WordNet's single words, with their regular inflections."""
    words = set()
    for kind, endings in {"n": ["s"], "v": ["s", "ed", "ing"], "a": ["er", "est"], "r": []}.items():
        for word in filter(str.isalpha, wn.all_lemma_names(kind)):
            words.add(word)
            words.update((word if end == "s" else word.removesuffix("e")) + end for end in endings)
    return words


def lookalikes(lemmas: list[str]) -> list[str]:
    food_words = {word for lemma in lemmas for word in lemma.replace("-", " ").split()}
    by_initial = {word[0]: [other for other in food_words if other[0] == word[0]] for word in food_words}
    return sorted(
        word
        for word in english_words() - food_words
        if process.extractOne(
            word, by_initial.get(word[0], []), scorer=OSA.normalized_similarity, score_cutoff=NEAR_SPELLING
        )
    )


def write_table(foods: list[Synset], counts: Counter[Synset]) -> None:
    senses = food_senses(foods)
    needed = set().union(*map(lineage, [*foods, *senses.values()]))
    concepts = sorted(needed, key=lambda synset: (-counts[synset], synset.name()))
    place = {synset: number for number, synset in enumerate(concepts)}
    table = {
        "names": [synset.name() for synset in concepts],
        "parents": [sorted(place[parent] for parent in parents(synset)) for synset in concepts],
        "counts": [counts[synset] for synset in concepts],
        "lemmas": {lemma: place[sense] for lemma, sense in senses.items()},
        "lookalikes": lookalikes(list(senses)),
    }
    TABLE.write_bytes(gzip.compress(json.dumps(table, separators=(",", ":")).encode(), mtime=0))


def write_reference(foods: list[Synset], counts: Counter[Synset]) -> None:
    """NLTK's own `jcn_similarity` for the same counts, on far and near pairs, and foods with two parents."""
    content = {"n": {0: max(counts.values())} | {synset.offset(): count for synset, count in counts.items()}}
    chance = random.Random(0)
    pairs = [(chance.choice(foods), chance.choice(foods)) for _ in range(100)]
    for food in chance.sample(foods, 100) + chance.sample([f for f in foods if len(parents(f)) > 1], 30):
        parent = chance.choice(sorted(parents(food)))
        pairs.append((food, chance.choice(sorted({parent, *parent.hyponyms()} & set(foods)) or [food])))
    with REFERENCE.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["first", "second", "jcn_similarity"])
        writer.writerows([a.name(), b.name(), f"{a.jcn_similarity(b, content):.10g}"] for a, b in pairs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("nltk_data", help="the folder that holds corpora/wordnet")
    nltk.data.path.insert(0, parser.parse_args().nltk_data)
    foods = [synset for synset in wn.all_synsets("n") if synset.lexname() == "noun.food"]
    counts = smoothed_counts()
    write_table(foods, counts)
    write_reference(foods, counts)


if __name__ == "__main__":
    main()
