"""The part of a batch that a worker process makes: the encoder's windows over some chunks."""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from data import Data
from forms import CLS, PAD, SEP, Subwords
from source import Array

LEFT, BODY, RIGHT = 32, 456, 16  # a window's subwords
MOST_AVERAGED = 8


class Chunk(NamedTuple):
    """Whole sentences that are tagged and linked together."""

    start: int
    end: int
    style: int  # what the network is told
    knows_zeros: bool = False
    knows_heads: bool = False

    @property
    def size(self) -> int:
        return self.end - self.start


class Windows(NamedTuple):
    chunks: Tensor  # [chunks, the fields of a Chunk]
    forms: Tensor  # [chunks, words]
    ids: Tensor  # [windows, subwords]
    lengths: Tensor  # [windows]
    # A word's vector is the mean of its subwords'. For each of those: its place in `ids`, its word's in the batch,
    # and its share of the mean.
    picks: Tensor
    owners: Tensor
    shares: Tensor


def by_length(chunks: list[Chunk], words: int) -> list[list[Chunk]]:
    """Batches of about `words` words, counting padding."""
    batches: list[list[Chunk]] = [[]]
    for chunk in sorted(chunks, key=lambda chunk: chunk.size):
        if batches[-1] and (len(batches[-1]) + 1) * max(chunk.size, 20) > words:
            batches.append([])
        batches[-1].append(chunk)
    return batches


def windows_of(chunks: list[Chunk], data: Data, subwords: Subwords, swapped: list[Array] | None = None) -> Windows:
    """`swapped` has each chunk's forms, where they are not those of the data."""
    longest = max(chunk.size for chunk in chunks)
    all_forms = np.zeros((len(chunks), longest), np.int64)
    windows: list[Array] = []
    picks, owners, shares = [], [], []
    for row, chunk in enumerate(chunks):
        forms = swapped[row] if swapped else data.columns["words"][chunk.start : chunk.end]
        all_forms[row, : chunk.size] = forms
        lengths = subwords.lengths[forms]
        word = np.repeat(np.arange(len(forms)), lengths)  # of each subword
        rank = np.arange(len(word)) - (lengths.cumsum() - lengths)[word]  # within its word
        ids = subwords.ids[subwords.offsets[forms][word] + rank]

        places = []  # each subword's window, and its column there
        for first, last in pairwise(np.linspace(0, len(ids), math.ceil(len(ids) / BODY) + 1).astype(int)):
            origin = max(first - LEFT, 0)
            places.append([np.full(last - first, len(windows)), 1 + np.arange(first - origin, last - origin)])
            windows.append(np.concatenate([[CLS], ids[origin : last + RIGHT], [SEP]]))
        kept = rank < MOST_AVERAGED
        picks.append(np.concatenate(places, axis=1)[:, kept])
        owners.append(row * longest + word[kept])
        shares.append(1 / np.minimum(lengths, MOST_AVERAGED)[word[kept]])

    width = math.ceil(max(map(len, windows)) / 8) * 8  # a GPU multiplies in tiles
    padded = np.full((len(windows), width), PAD, np.int64)
    for row, window in enumerate(windows):
        padded[row, : len(window)] = window
    rows, columns = np.concatenate(picks, axis=1)
    return Windows(
        chunks=torch.from_numpy(np.array(chunks)),
        forms=torch.from_numpy(all_forms),
        ids=torch.from_numpy(padded),
        lengths=torch.tensor([len(window) for window in windows]),
        picks=torch.from_numpy(rows * width + columns),
        owners=torch.from_numpy(np.concatenate(owners)),
        shares=torch.from_numpy(np.concatenate(shares).astype(np.float32)),
    )
