"""Gives the people of an English chunk other first names, or the other gender, word for word: the labels still hold."""

import numpy as np

from data import CLASSES, TYPES, Data
from source import END, ENTITY, START, TYPE, Array
from sources.grammar import Grammar
from windows import Chunk

PAIRS = """he/she himself/herself man/woman men/women boy/girl boys/girls father/mother fathers/mothers son/daughter
    sons/daughters brother/sister brothers/sisters husband/wife husbands/wives uncle/aunt nephew/niece king/queen
    grandfather/grandmother grandson/granddaughter stepfather/stepmother stepson/stepdaughter prince/princess dad/mom
    boyfriend/girlfriend actor/actress lord/lady sir/dame duke/duchess earl/countess baron/baroness emperor/empress
    widower/widow male/female mr/mrs mr./mrs. chairman/chairwoman spokesman/spokeswoman businessman/businesswoman
    congressman/congresswoman waiter/waitress monk/nun hero/heroine groom/bride gentlemen/ladies"""
OPPOSITE = {a: b for pair in PAIRS.split() for a, b in (pair.split("/"), pair.split("/")[::-1])}
OPPOSITE |= {"him": "her", "his": "her", "her": "him", "hers": "his", "ms": "mr", "ms.": "mr.", "miss": "mr"}
PRONOUNS = {"he": "male", "him": "male", "his": "male", "she": "female", "her": "female"}
POSSESSIVES = [CLASSES.index("PRON possessive"), CLASSES.index("DET possessive")]
PROPER, PERSON = CLASSES.index("PROPN"), TYPES.index("person")


class Swaps:
    def __init__(self) -> None:
        self.names = Grammar("names").lists
        self.genders = {name: gender for gender, names in self.names.items() for name in names}
        words = [*OPPOSITE.values()]
        self.forms = [*self.genders, *words, *map(str.capitalize, words)]

    def first_names(self, forms: list[str], classes: Array, mentions: Array) -> dict[str, str]:
        """With their genders: those that the list knows, and any that opens the full name of a "he" or a "she"."""
        told = {m[ENTITY]: PRONOUNS.get(forms[m[START]].lower()) for m in mentions if m[START] == m[END]}
        found: dict[str, str] = {}
        for mention in mentions[mentions[:, TYPE] == PERSON]:
            words = range(mention[START], min(mention[END] + 1, len(forms)))
            name = [forms[i] for i in words if classes[i] == PROPER and forms[i].lower() not in OPPOSITE]
            is_full_name = len(name) == len(words) == 2
            if name and (gender := self.genders.get(name[0]) or (is_full_name and told.get(mention[ENTITY]))):
                found.setdefault(name[0], gender)
        return found

    def swap(self, data: Data, chunk: Chunk, random: np.random.Generator) -> Array:
        ids, classes = (data.columns[name][chunk.start : chunk.end] for name in ("words", "classes"))
        forms, mentions = [data.forms[i] for i in ids], data.mentions_between(chunk.start, chunk.end).copy()
        mentions[:, START : END + 1] -= chunk.start
        flips, new_names = random.random() < 0.5, dict[str, str]()
        for name, gender in self.first_names(forms, classes, mentions).items():
            names = self.names[{"male": "female", "female": "male"}[gender] if flips else gender]
            free = [other for other in random.choice(names, 4) if other not in forms + list(new_names.values())]
            new_names[name] = str(free[0]) if free else name

        def swapped(form: str, word_class: int) -> str:
            plain = form.lower()
            if not flips or plain not in OPPOSITE:
                return new_names.get(form, form)
            other = "his" if plain == "her" and word_class in POSSESSIVES else OPPOSITE[plain]
            return other.capitalize() if form[0].isupper() else other

        return np.array([data.form_ids[swapped(*word)] for word in zip(forms, classes, strict=True)])
