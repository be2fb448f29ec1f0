"""The twin of src/model/corpipe/{traits,pairs}.ts: features of each mention with each candidate antecedent."""

from functools import cache

import torch
import torch.nn.functional as F
from torch import Tensor

from batch import Batch, Spans
from data import CLASSES
from forms import PRIME, Traits, wrapped

PAIR_FEATURES = 36
MOST_WORDS = 12
DETERMINER = CLASSES.index("DET")


def take(rows: Tensor, index: Tensor) -> Tensor:
    """From [chunks, rows, width] and [chunks, ...] to [chunks, ..., width]."""
    offsets = torch.arange(len(rows), device=rows.device).view(-1, *[1] * (index.dim() - 1)) * rows.shape[1]
    return rows.flatten(0, 1).index_select(0, (index + offsets).flatten()).view(*index.shape, -1)


@cache
def bucket_bounds(buckets: int, device: torch.device) -> Tensor:
    """Made once, since each copy to a GPU waits for all its work."""
    return torch.tensor([0] + [2**i for i in range(buckets - 2)], device=device)


def bucket(count: Tensor, buckets: int) -> Tensor:
    """0, 1, 2, 3 to 4, 5 to 8, and so on."""
    return torch.bucketize(count.contiguous(), bucket_bounds(buckets, count.device))


def same(values: Tensor) -> Tensor:
    return values[:, :, None] == values[:, None]


@cache
def powers(exponent: int, device: torch.device) -> Tensor:
    return torch.tensor([wrapped(pow(PRIME, exponent * i, 2**64)) for i in range(4096)], device=device)


def span_hashes(values: Tensor, counted: Tensor, spans: Spans) -> tuple[Tensor, Tensor]:
    """A polynomial hash of each span's counted values, wherever the span stands, and how many those are."""

    def within(totals: Tensor) -> Tensor:
        return totals.gather(1, spans.end + 1) - totals.gather(1, spans.start)

    before = F.pad(counted.long().cumsum(1), (1, 0))
    sums = F.pad((values * counted * powers(1, values.device)[before[:, :-1]]).cumsum(1), (1, 0))
    return within(sums) * powers(-1, values.device)[before.gather(1, spans.start)], within(before)


def spelling_features(traits: Traits, spans: Spans, head: Tensor, is_determiner: Tensor) -> list[Tensor]:
    """Whether two mentions have the same words, head, stem, ending, first word, last word and initials."""
    is_zero = spans.slot >= 0
    at_head = Traits(*(values.gather(1, head) for values in traits))
    whole, _ = span_hashes(traits.plain + 1, torch.ones_like(traits.plain), spans)
    without_article = spans._replace(start=spans.start + is_determiner.gather(1, spans.start))
    capitals, count = span_hashes(traits.capital, traits.capital > 0, without_article)
    initials = torch.where(at_head.acronym != 0, at_head.acronym, capitals * (count > 1)) * ~is_zero
    return [
        same(whole - is_zero * spans.relation * 7919),
        same(torch.where(is_zero, -spans.relation, at_head.plain)),
        same(torch.where(is_zero, -spans.relation, at_head.stem)),
        same(torch.where(is_zero, at_head.person, at_head.ending)),
        same(traits.plain.gather(1, spans.start)),
        same(traits.plain.gather(1, spans.end)),
        same(initials) & (initials != 0)[..., None],
    ]


def overlap_features(traits: Traits, spans: Spans, head: Tensor) -> list[Tensor]:
    """The share of each one's long or capitalised words that the other has, and whether it has the other's head."""
    place = torch.arange(traits.plain.shape[1], device=head.device)
    start, end, is_overt = spans.start[..., None], spans.end[..., None], spans.slot[..., None] < 0
    is_capitalised = (traits.capital > 0)[:, None] & (place > start)
    is_notable = (traits.is_long > 0)[:, None] | is_capitalised | (place == head[..., None])
    counted = (place >= start) & (place <= end) & is_overt & is_notable  # [chunks, mentions, words]
    counted &= counted.cumsum(-1, dtype=torch.int16) <= MOST_WORDS

    equal = same(traits.plain)
    first_use = equal & (equal.cumsum(-1, dtype=torch.int16) == 1)  # [chunks, words, the first word of that spelling]
    bag = ((counted.float() @ first_use.float()) > 0).float()
    shared, sizes = (bag @ bag.mT).float(), bag.sum(-1).clamp_min(1)
    holds_head = ((take(first_use, head) & is_overt).float() @ bag.mT) > 0
    return [shared / sizes[:, :, None], shared / sizes[:, None], holds_head, holds_head.mT]


def position_features(batch: Batch, spans: Spans, head: Tensor) -> list[Tensor]:
    """Nested, adjacent, by the same speaker, by another, in the same quotation, across a quotation's edge."""
    sentence, speaker = batch.sentence.gather(1, head), batch.speaker.gather(1, head)
    quotes = batch.quotes.gather(1, spans.start)
    is_nested = spans.end[:, None] >= spans.end[:, :, None]
    is_adjacent = ~is_nested & (spans.start[:, :, None] - spans.end[:, None] <= 2) & same(sentence)
    have_speakers = (speaker > 0)[:, :, None] & (speaker > 0)[:, None]
    by_speaker = [have_speakers & same(speaker), have_speakers & ~same(speaker)]
    return [is_nested, is_adjacent, *by_speaker, same(quotes), ~same(quotes % 2)]


def recurrence_features(same_head: Tensor, order: Tensor, distance: Tensor) -> list[Tensor]:
    """Whether the candidate's head recurs before the mention, and how often the mention's head stands between them."""
    earlier = same_head & (distance > 0)
    between = earlier.sum(-1, keepdim=True) - earlier.cumsum(-1)
    following = torch.where(same_head & (distance < 0), order, len(order)).amin(-1)
    return [following[:, None] < order[:, None], bucket(between, 5) / 2, same_head & (between > 0)]


@torch.no_grad()
def pair_features(batch: Batch, spans: Spans, head: Tensor, classes: Tensor) -> Tensor:
    """[chunks, mentions, candidates, PAIR_FEATURES], in the order of pairs.ts. `classes` has the words' scores."""
    order = torch.arange(head.shape[1], device=head.device)
    distance = (order[:, None] - order).expand(len(head), -1, -1)
    sentence = batch.sentence.gather(1, head)
    mentions_apart, sentences_apart = bucket(distance, 10), bucket(sentence[:, :, None] - sentence[:, None], 6)
    spelling = spelling_features(batch.traits, spans, head, classes[..., 1:].argmax(-1) + 1 == DETERMINER)
    features = [
        distance == 0,
        *(mentions_apart == i for i in range(1, 10)),
        *(sentences_apart == i for i in range(6)),
        *spelling,
        *overlap_features(batch.traits, spans, head),
        *position_features(batch, spans, head),
        *recurrence_features(spelling[1], order, distance),
    ]
    stacked = torch.stack(
        [
            feature.to(torch.bfloat16 if torch.is_autocast_enabled(head.device.type) else torch.float32)
            for feature in features
        ]
    )
    stacked[1:] *= distance > 0
    return stacked.permute(1, 2, 3, 0).contiguous()
