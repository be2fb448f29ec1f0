"""Makes the inputs of plans/further.json, and prepares them."""

import argparse
import gzip
import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from random import Random

from sources.corpora import copy_corpora
from sources.gap import split_gap
from sources.grammar import Grammar
from sources.texts import Text, write_texts
from sources.wikipedia import read_articles, repeated_names

HERE = Path(__file__).parent
REPEATED_NAMES = 1000  # texts
# How many texts each grammar gives.
WRITTEN = {
    "en.companies": 1300,
    "en.people": 1900,
    "en.things": 700,
    "en.chats": 1000,
    "es.stories": 1300,
    "it.stories": 900,
}
SHINGLE = 8  # words; a text that shares so many in a row with a measured one is left out


def shingles(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.lower())
    return {tuple(words[i : i + SHINGLE]) for i in range(len(words) - SHINGLE + 1)}


def measured_texts(shared: Path) -> Iterator[str]:
    for file in [*shared.glob("cases/pronouns/*.jsonl.gz"), *shared.glob("cases/*.jsonl")]:
        content = gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()
        yield from (json.loads(line)["text"] for line in content.splitlines())
    gum = gzip.decompress((shared / "corpora/en_gum-dev.conllu.gz").read_bytes()).decode()
    yield from re.findall(r"^# text = (.*)", gum, re.MULTILINE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("shared", type=Path, help="holds corpora/ and cases/")
    parser.add_argument("wikipedia", type=Path, help="holds WikiExtractor's files of English Wikipedia")
    arguments = parser.parse_args()
    work, shared = arguments.work, arguments.shared
    inputs, held_out = work / "inputs", work / "held-out"
    for folder in (inputs, held_out):
        folder.mkdir(parents=True, exist_ok=True)
    measured = {shingle for text in measured_texts(shared) for shingle in shingles(text)}

    def unseen(texts: list[Text]) -> list[Text]:
        return [text for text in texts if measured.isdisjoint(shingles(text.text))]

    copy_corpora(shared / "corpora", inputs, held_out)
    gap = split_gap(shared / "cases/pronouns/en_gap-train.jsonl.gz", held_out / "en_gap-train.jsonl.gz")
    write_texts(inputs / "en.gap.jsonl", gap)

    articles, names = list(read_articles(arguments.wikipedia)), Grammar("names").lists
    write_texts(inputs / "en.repeated.jsonl", unseen(repeated_names(articles, names, Random(1)))[:REPEATED_NAMES])

    for name, count in WRITTEN.items():
        grammar, random = Grammar("names", "en.words", name), Random(name)
        write_texts(inputs / f"{name}.jsonl", unseen([grammar.text("text", random) for _ in range(count)]))
    subprocess.run(["node", HERE / "prepare.js", work / "data", *sorted(inputs.iterdir())], check=True)


if __name__ == "__main__":
    main()
