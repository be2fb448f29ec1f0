"""Prints what a lesson sees of its first texts: each one's labelled mentions, and its words under some swaps.

usage: lesson_oracle.py WORK LESSON SOURCE
"""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "teaching"))

import numpy as np

from data import Data
from folder import ModelFolder
from label import labelled_source
from source import END, ENTITY, START, STATUS
from swaps import Swaps
from windows import Chunk
from work import Work

work, swaps = Work(Path(sys.argv[1])), Swaps()
lesson = work.lesson(sys.argv[2])
data = Data([labelled_source(work, lesson, sys.argv[3])], ModelFolder(work.model(lesson.start)).manifest, swaps.forms)


def words(ids):
    return " ".join(data.forms[i] for i in ids)


def describe(document):
    chunk, random = Chunk(document.start, document.end, 0), np.random.default_rng(1)
    mentions = [
        {"text": words(data.columns["words"][start : end + 1]), "entity": entity, "status": status}
        for start, end, entity, status in data.mentions_between(*chunk[:2])[:, [START, END, ENTITY, STATUS]].tolist()
    ]
    return {"mentions": mentions, "swapped": [words(swaps.swap(data, chunk, random)) for _ in range(8)]}


print(json.dumps([describe(document) for document in data.documents[sys.argv[3]]]))
