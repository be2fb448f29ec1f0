"""Several sources end to end, with their labels renumbered as one model stores them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from source import COLUMNS, HEAD, RELATION, START, TYPE, Array, Source

# fmt: off
TYPES = ["", "abstract", "animal", "event", "object", "organization", "person", "place", "plant", "substance", "time"]
CLASSES = [
    "_", "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM", "PART", "PRON", "PROPN", "PUNCT", "SCONJ",
    "SYM", "VERB", "X", "PRON possessive", "DET possessive",
]
# fmt: on
PRONOUNS = [CLASSES.index(name) for name in ("PRON", "DET", "PRON possessive", "DET possessive")]


@dataclass(frozen=True)
class Document:
    origin: str  # a corpus, or for a text its language
    style: str  # that its labels follow
    start: int
    end: int
    heads: bool  # whether its mentions' heads mean anything

    @property
    def size(self) -> int:
        return self.end - self.start


def renumber(values: Array, old: list[str], new: list[str], other: Callable[[str], int]) -> Array:
    table = np.array([new.index(name) if name in new else other(name) for name in old], values.dtype)
    return table.take(values)


class Data:
    """Each of `columns` has a value for every word. `more_forms` are those that swaps may bring in."""

    def __init__(self, sources: list[Source], manifest: dict[str, Any], more_forms: list[str]) -> None:
        network = manifest["network"]
        self.corpora: list[str] = manifest["corpora"]
        self.tags: list[str] = network["tags"]
        self.relations: list[str] = network["relations"]
        self.with_zeros: list[str] = network["withZeros"]
        self.forms = list(dict.fromkeys([form for source in sources for form in source.index["forms"]] + more_forms))
        self.form_ids = {form: i for i, form in enumerate(self.forms)}

        self.documents: dict[str, list[Document]] = {}
        columns, mentions, first = [], [], 0
        for source in sources:
            self.documents[source.name] = [
                Document(source.origin, d.get("style", source.origin), first + d["start"], first + d["end"], d["heads"])
                for d in source.index["documents"]
            ]
            columns.append(self.columns_of(source))
            mentions.append(self.mentions_of(source, first))
            first += len(source.columns["words"])
        self.columns: dict[str, Array] = {name: np.concatenate([own[name] for own in columns]) for name in COLUMNS}
        self.mentions: Array = np.concatenate(mentions)
        self.mention_starts = self.mentions[:, START].copy()
        self.sentence_starts = np.append(np.flatnonzero(self.columns["starts"]), first)

    def columns_of(self, source: Source) -> dict[str, Array]:
        index, columns = source.index, source.columns
        return columns | {
            "words": np.array([self.form_ids[form] for form in index["forms"]], np.int32).take(columns["words"]),
            "tags": renumber(columns["tags"], index["tags"], self.tags, lambda _: -1),
            "classes": renumber(columns["classes"], index["classes"], CLASSES, lambda _: 0),
        }

    def mentions_of(self, source: Source, first: int) -> Array:
        """Entities are compared only within a chunk, so their numbers may recur in another source."""
        index, mentions = source.index, source.mentions.copy()
        mentions[:, START : HEAD + 1] += first
        mentions[:, TYPE] = renumber(mentions[:, TYPE], index["types"], TYPES, lambda _: 0)
        mentions[:, RELATION] = renumber(mentions[:, RELATION], index["relations"], self.relations, self.nearest)
        return mentions

    def nearest(self, relation: str) -> int:
        """What a rare relation counts as: a common one of its universal type, or else the first."""
        universal = relation.split(":")[0]
        return next((i for i, known in enumerate(self.relations) if known.split(":")[0] == universal), 1)

    def mentions_between(self, start: int, end: int) -> Array:
        first, last = np.searchsorted(self.mention_starts, np.array([start, end], np.int32))
        return self.mentions[first:last]

    def style(self, corpus: str) -> int:
        """A corpus's id in the network, where 0 is none."""
        return self.corpora.index(corpus) + 1

    def cut(self, start: int, end: int, size: int) -> int:
        """Where a run of whole sentences from `start`, of `size` words or less, ends. It has one sentence at least."""
        if end - start <= size:
            return end
        starts = self.sentence_starts
        last_that_fits = starts[np.searchsorted(starts, start + size, "right") - 1]
        return int(max(last_that_fits, starts[np.searchsorted(starts, start, "right")]))
