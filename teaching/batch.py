"""Padded batches. All the data lies on the device, so a batch's words and mentions are looked up there."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from data import Data
from forms import Traits, traits_of
from source import END, HEAD, RELATION, SLOT, START, STATUS
from windows import Windows
from work import DEVICE


class Spans(NamedTuple):
    """Each [chunks, mentions]. A zero stands at its parent, in slot 0 or 1; any other span has the slot -1."""

    start: Tensor
    end: Tensor
    slot: Tensor
    relation: Tensor


@dataclass(frozen=True)
class Batch:
    windows: Windows
    has_zeros: bool  # whether any chunk's labels do
    # [chunks]
    style: Tensor
    knows_zeros: Tensor
    knows_heads: Tensor
    # [chunks, words]
    at: Tensor  # the word's place in the data
    is_word: Tensor  # or padding
    traits: Traits
    sentence: Tensor
    speaker: Tensor
    quotes: Tensor  # the quotation marks so far
    places: Tensor  # a bit each: first in its sentence, last in it, inside a quotation
    tags: Tensor
    classes: Tensor
    # [chunks, mentions]
    is_mention: Tensor
    mentions: Tensor  # with the columns of `Data.mentions`, its words counted from the chunk's start

    @property
    def spans(self) -> Spans:
        return Spans(*(self.mentions[..., column] for column in (START, END, SLOT, RELATION)))


def rows_between(bounds: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """For each [start, end] of `bounds`, a padded run of rows in a table of `count`, and which of them are its own."""
    most = max(int((bounds[:, 1] - bounds[:, 0]).max()), 1)
    bounds = bounds.to(DEVICE, non_blocking=True)
    at = bounds[:, :1] + torch.arange(most, device=DEVICE)
    return at.clamp_max(count - 1), at < bounds[:, 1:2]


class DeviceData:
    def __init__(self, data: Data) -> None:
        self.data = data
        self.traits = traits_of(data.forms, DEVICE)
        self.columns = {name: torch.from_numpy(values).to(DEVICE) for name, values in data.columns.items()}
        # A row of padding, for texts that have no mentions yet.
        self.mentions = torch.from_numpy(np.vstack([data.mentions, np.zeros(STATUS + 1, np.int32)])).to(DEVICE)

    def batch(self, windows: Windows) -> Batch:
        bounds, has_zeros = windows.chunks[:, :2], bool(windows.chunks[:, 3].any())
        windows = Windows(*(values.to(DEVICE, non_blocking=True) for values in windows))
        first, _, style, knows_zeros, knows_heads = windows.chunks.unbind(1)

        at, is_word = rows_between(bounds, len(self.columns["words"]))
        own = {name: values[at].long() for name, values in self.columns.items()}
        starts = own["starts"]

        mention_bounds = np.searchsorted(self.data.mention_starts, bounds.numpy().astype(np.int32))
        rows, is_mention = rows_between(torch.from_numpy(mention_bounds), len(self.mentions))
        mentions = self.mentions[rows].long()
        # Padding stands at the last word, where it is nobody's antecedent.
        words = mentions[..., START : HEAD + 1]
        words.copy_(torch.where(is_mention[..., None], words - first[:, None, None], at.shape[1] - 1))

        return Batch(
            windows=windows,
            has_zeros=has_zeros,
            style=style,
            knows_zeros=knows_zeros > 0,
            knows_heads=knows_heads > 0,
            at=at,
            is_word=is_word,
            traits=Traits(*(values[windows.forms] for values in self.traits)),
            sentence=starts.cumsum(1),
            speaker=own["speakers"],
            quotes=own["quotes"],
            places=starts + 2 * F.pad(starts[:, 1:], (0, 1), value=1) + 4 * (own["quotes"] % 2),
            tags=own["tags"],
            classes=own["classes"],
            is_mention=is_mention,
            mentions=mentions,
        )
