"""Labels for nothing: in a passage of Wikipedia, a pronoun is put for a repeated name."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

from sources.texts import Mark, Text

ARTICLE = re.compile(r'<doc [^>]*title="([^"]*)">\n.*?\n(.*?)</doc>', re.DOTALL)
FULL_NAME = re.compile(r"(?<![\w-])(?<![A-Z]\. )([A-Z][a-z]+) ([A-Z][a-z]{2,})(?![\w-]| [A-Z])")
SENTENCE_END = re.compile(r"(?<=[a-z0-9)]{2}[.!?]) (?=[A-Z])")
HE, SHE = re.compile(r"\b(?:[Hh]e|[Hh]is)\b"), re.compile(r"\b(?:[Ss]he|[Hh]er)\b")
BEFORE_SUBJECT = re.compile(
    r"(?:\. |, |\b(?:that|when|after|before|because|while|but|where|which|until|if|although) )$"
)
AFTER_SUBJECT = re.compile(r" (?:was|had|has|is|would|could|did|[a-z]+ed|said|made|took|became|wrote|left|won)\b")
BEFORE_OBJECT = re.compile(r"\b(?:to|with|for|from|against|about|told|gave|[a-z]{3,}ed) $")
AFTER_OBJECT = re.compile(r"\.| (?:to|that|as|in|for|with|a|the|on|at)\b")
# The subject, the object and the possessive.
PRONOUNS = {"male": ("he", "him", "his"), "female": ("she", "her", "her")}
MOST_WORDS = 90


def read_articles(folder: Path) -> Iterator[tuple[str, str]]:
    """The titles and texts in WikiExtractor's files."""
    for file in sorted(folder.rglob("wiki_*")):
        yield from ARTICLE.findall(file.read_text("utf-8"))


def case_of(before: str, after: str) -> int | None:
    """Which of a gender's pronouns fits between two texts, where their words leave no doubt."""
    if re.match(r"'s [a-z]", after):
        return 2 if re.search(r"(?:[.,]|\b[a-z]+) $", before) and not re.search(r"\b(?:the|a|and) $", before) else None
    if BEFORE_SUBJECT.search(before) and AFTER_SUBJECT.match(after):
        return 0
    return 1 if BEFORE_OBJECT.search(before) and AFTER_OBJECT.match(after) else None


def with_pronoun(passage: str, last_sentence: int, people: dict[str, str]) -> Text | None:
    """Replaces a surname in the last sentence, if that person and another of the same gender were named before it."""
    named = [match for match in re.finditer(r"(?<![\w-])[A-Z][a-z]+(?![\w-]| [A-Z])", passage) if match[0] in people]
    for i, match in enumerate(named):
        (start, end), gender = match.span(), people[match[0]]
        earlier = {other[0]: other for other in named[:i] if people[other[0]] == gender}
        case = case_of(passage[:start], passage[end:])
        if start < last_sentence or case is None or match[0] not in earlier or len(earlier) < 2:
            continue
        # A writer repeats a name where a pronoun would mislead: far from it, or after a pronoun for someone else.
        between = passage[earlier[match[0]].end() : start]
        if len(between) > 140 or HE.search(between) or SHE.search(between):
            continue
        pronoun = PRONOUNS[gender][case]
        pronoun = pronoun.capitalize() if passage[:start].endswith(". ") else pronoun
        chains = {name: chain for chain, name in enumerate(earlier)}
        marks = [Mark(other.start(), other.end(), chains[name], "given") for name, other in earlier.items()]
        asked = Mark(start, start + len(pronoun), chains[match[0]], "asked")
        return Text(passage[:start] + pronoun + passage[end + 2 * (case == 2) :], [*marks, asked])
    return None


def repeated_names(articles: list[tuple[str, str]], names: dict[str, list[str]], random: Random) -> list[Text]:
    genders, texts = {name: gender for gender, own in names.items() for name in own}, []
    for _, article in articles:
        full_names = {(first, last) for first, last in FULL_NAME.findall(article) if first in genders}
        bearers = Counter(last for _, last in full_names)
        people = {last: genders[first] for first, last in full_names if bearers[last] == 1 and last not in genders}
        own = []
        for sentences in map(SENTENCE_END.split, article.split("\n") if len(people) > 1 else []):
            for last in range(1, len(sentences)):
                passage = " ".join(sentences[max(last - 2, 0) : last + 1])
                text = with_pronoun(passage, len(passage) - len(sentences[last]), people)
                if text and len(passage.split()) <= MOST_WORDS:
                    own.append(text)
        texts += random.sample(own, min(len(own), 4))
    random.shuffle(texts)
    return texts
