"""What is worked out once for each distinct form: its subwords, and the traits that mentions are compared by."""

import unicodedata
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor

from source import Array

CLS, PAD, SEP, UNKNOWN = range(4)  # XLM-R's
MOST_SUBWORDS = 24
PRIME = 1_000_003  # the base of polynomial hashes


def wrapped(number: int) -> int:
    """As a 64-bit integer holds it."""
    return (number + 2**63) % 2**64 - 2**63


class Subwords:
    """Form i has `lengths[i]` of the `ids`, from `offsets[i]` on."""

    def __init__(self, lengths: Array, ids: Array) -> None:
        self.lengths, self.ids = lengths, ids
        self.offsets: Array = lengths.cumsum() - lengths

    @classmethod
    def split(cls, forms: list[str], tokenizer_file: Path) -> Self:
        """Splits each form on its own, as udcoref does."""
        tokenizer = Tokenizer.from_file(str(tokenizer_file))
        tokenizer.no_truncation()
        tokenizer.no_padding()
        space = tokenizer.token_to_id("▁")
        pieces: list[list[int]] = []
        for at in range(0, len(forms), 100_000):
            for encoding in tokenizer.encode_batch_fast(forms[at : at + 100_000], add_special_tokens=False):
                ids = encoding.ids
                pieces.append((ids[1:] if len(ids) > 1 and ids[0] == space else ids)[:MOST_SUBWORDS] or [UNKNOWN])
        lengths = np.array([len(ids) for ids in pieces], np.int32)
        return cls(lengths, np.fromiter((piece for ids in pieces for piece in ids), np.int32))


class Traits(NamedTuple):
    """Of forms, or of a batch's words. Equal numbers stand for equal strings."""

    plain: Tensor  # the form in lower case
    stem: Tensor  # its first five letters
    ending: Tensor  # its last four
    person: Tensor  # its last two, which show a verb's person
    capital: Tensor  # the capital that it starts with, or 0
    is_long: Tensor
    acronym: Tensor  # its hash if it is all capitals, or 0


def traits_of(forms: list[str], device: str) -> Traits:
    ids: dict[str, int] = defaultdict(lambda: len(ids) + 1)

    def describe(form: str) -> tuple[int, ...]:
        plain = unicodedata.normalize("NFC", form).lower().replace("’", "'")
        capital = ord(form[0]) if form[:1].isupper() else 0
        is_acronym = 2 <= len(form) <= 6 and all(map(str.isupper, form))
        acronym = wrapped(sum(ord(letter) * PRIME**i for i, letter in enumerate(form))) if is_acronym else 0
        return ids[plain], ids[plain[:5]], ids[plain[-4:]], ids[plain[-2:]], capital, len(plain) > 3, acronym

    table = np.array([describe(form) for form in forms], np.int64)
    return Traits(*(torch.from_numpy(column.copy()).to(device) for column in table.T))
