"""Partly labelled texts, as prepare.js reads them. marks.py explains the marks."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple


class Mark(NamedTuple):
    start: int  # in code points
    end: int
    chain: int
    kind: str


class Text(NamedTuple):
    text: str
    marks: list[Mark]


def write_texts(file: Path, texts: Iterable[Text]) -> None:
    lines = (json.dumps({"id": f"t{i}", **text._asdict()}, ensure_ascii=False) for i, text in enumerate(texts))
    file.write_text("".join(f"{line}\n" for line in lines), "utf-8")
