"""One corpus or collection of texts, as prepare.js or the teacher wrote it."""

import shutil
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from work import read_json, write_json

Array: TypeAlias = NDArray[Any]

# The columns of a mention. PREVIOUS is the start of the entity's previous mention, or -1.
START, END, HEAD, SLOT, RELATION, ENTITY, TYPE, PREVIOUS, STATUS = range(9)
# A link is labelled by a corpus or the teacher, asked for by a text's marks, or made doubtful by them.
LABELLED, ASKED, DOUBTFUL = range(3)
COLUMNS = {
    "words": np.int32,
    "starts": np.uint8,
    "quotes": np.uint8,
    "speakers": np.uint8,
    "classes": np.uint8,
    "tags": np.int16,
}


class Source:
    """Its arrays hold numbers that stand for the names in its own `index`."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.name = folder, folder.name
        self.origin = folder.name.rpartition("-")[0].partition(".")[0]  # a corpus, or for texts their language
        self.index: dict[str, Any] = read_json(folder / "index.json")
        self.columns: dict[str, Array] = {name: self.read(name, kind) for name, kind in COLUMNS.items()}
        self.mentions = self.read("mentions", np.int32).reshape(-1, STATUS + 1)
        self.marks = self.read("marks", np.int32).reshape(-1, 4)

    def read(self, name: str, kind: type) -> Array:
        return np.fromfile(self.folder / f"{name}.bin", kind)

    @property
    def has_zeros(self) -> bool:
        return bool((self.mentions[:, SLOT] >= 0).mean() > 0.01)

    @property
    def has_singletons(self) -> bool:
        overt = self.mentions[self.mentions[:, SLOT] < 0]
        return bool((np.bincount(self.mentions[:, ENTITY])[overt[:, ENTITY]] == 1).mean() >= 0.05)


def write_source(folder: Path, index: dict[str, Any], arrays: dict[str, Array]) -> None:
    """The index comes last, so a folder that has one is whole."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, values in arrays.items():
        values.tofile(folder / f"{name}.bin")
    write_json(folder / "index.json", index)
