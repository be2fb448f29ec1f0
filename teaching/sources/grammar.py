"""Generates marked texts from the grammars in written/.

A grammar is lists of lines, each list under `= NAME`; ` ; ` also ends a line. `{NAME}` draws a line, and `{NAME1}`
draws one that stays the same throughout a text, and differs from `{NAME2}`. A line may have columns between bars,
which its heading names, as in `= sex he him`, and `{sex1.him}` picks one. `(this/that)` draws one of its parts. Inner
braces come first.

`[a words]` marks a mention of the chain `a`, and `[a ∅verb]` a subject that is left out. `¶` starts a paragraph,
`^` asks for a capital after a colon, and `a~` is "a" or "an".
"""

import re
from pathlib import Path
from random import Random

from sources.texts import Mark, Text

WRITTEN = Path(__file__).parents[1] / "written"
SLOT = re.compile(r"\{([a-z_]+)(\d?)(?:\.(\w+))?\}|\(([^(){}]*/[^(){}]*)\)")
BRACKET = re.compile(r"\[([a-z]) (∅?)|\]")
SENTENCE_START = re.compile(r"((?:^|[.?!] |¶ ?|: (?=\^))\^?[\"¿]?(?:\[[a-z] ∅?)*)(\w)")
FEWEST_DISTINCT = 5  # the draws from a shorter list, such as the genders, may be equal


class Grammar:
    def __init__(self, *names: str) -> None:
        """Joins the lists of several files."""
        self.lists: dict[str, list[str]] = {}
        self.columns: dict[str, list[str]] = {}
        for file in (WRITTEN / f"{name}.txt" for name in names):
            for section in re.split(r"^= ", file.read_text("utf-8"), flags=re.MULTILINE)[1:]:
                heading, *lines = (line for line in section.splitlines() if line and not line.startswith("#"))
                name, *columns = heading.split()
                self.columns[name] = columns
                self.lists[name] = [entry for line in lines for entry in line.split(" ; ")]

    def expand(self, pattern: str, random: Random, bound: dict[str, str]) -> str:
        def fill(match: re.Match[str]) -> str:
            name, number, column, parts = match.groups()
            if parts:
                return random.choice(parts.split("/"))
            line = bound.get(name + number) if number else None
            if line is None:
                taken = [line for key, line in bound.items() if key[:-1] == name]
                lines = self.lists[name]
                line = random.choice([x for x in lines if x not in taken or len(lines) < FEWEST_DISTINCT])
                if number:
                    bound[name + number] = line = self.expand(line, random, bound)
            return line.split("|")[self.columns[name].index(column) if column else 0]

        while match := SLOT.search(pattern):
            pattern = pattern[: match.start()] + fill(match) + pattern[match.end() :]
        return pattern

    def text(self, start: str, random: Random) -> Text:
        marked = re.sub(r"\s+", " ", self.expand(f"{{{start}}}", random, {})).strip()
        marked = re.sub(r" (?=[.,?])|(?<=\^) ", "", marked)
        marked = re.sub(r"\ba~ (?=(?:\[[a-z] )?[aeioAEIO])", "an ", marked).replace("a~", "a")
        marked = SENTENCE_START.sub(lambda match: match[1] + match[2].upper(), marked).replace("^", "")
        return unmark(re.sub(" ?¶ ?", "\n\n", marked).strip())


def unmark(marked: str) -> Text:
    text, at, opened, found = "", 0, [], []
    for match in BRACKET.finditer(marked):
        text, at = text + marked[at : match.start()], match.end()
        if match[1]:
            opened.append((len(text), ord(match[1]), bool(match[2])))
        else:
            start, chain, is_zero = opened.pop()
            found.append((start, len(text), chain, is_zero))
    marks: list[Mark] = []
    for start, end, chain, is_zero in sorted(found):
        is_first = all(mark.chain != chain for mark in marks)
        marks.append(Mark(start, end, chain, "zero" if is_zero else "given" if is_first else "asked"))
    return Text(text + marked[at:], marks)
