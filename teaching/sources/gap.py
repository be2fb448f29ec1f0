"""Turns GAP's texts into marked ones."""

import gzip
import json
from pathlib import Path

from sources.texts import Mark, Text

HELD_OUT_EVERY = 5


def split_gap(file: Path, held_out: Path) -> list[Text]:
    """Every fifth case goes to `held_out`, as it is. The others' pronouns are asked, and their two names given."""
    lines = gzip.decompress(file.read_bytes()).splitlines(keepends=True)
    held_out.write_bytes(gzip.compress(b"".join(lines[HELD_OUT_EVERY - 1 :: HELD_OUT_EVERY]), mtime=0))
    del lines[HELD_OUT_EVERY - 1 :: HELD_OUT_EVERY]
    texts = []
    for case in map(json.loads, lines):
        names = [Mark(a, b, 0 if is_right else i, "given") for i, (a, b, is_right) in enumerate(case["candidates"], 1)]
        texts.append(Text(case["text"], [*names, Mark(case["pronoun"][0], case["pronoun"][1], 0, "asked")]))
    return texts
