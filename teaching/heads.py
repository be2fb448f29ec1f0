"""The twin of src/model/corpipe/network.ts, with the same weight names, and without the reranker and UD columns."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from batch import Batch, Spans
from data import CLASSES, TYPES
from pairs import PAIR_FEATURES, bucket, pair_features, take
from rows import from_rows, to_rows

WIDTH, HIDDEN, HEAD_WIDTH = 256, 512, 48
HEAD_CANDIDATES, LAST_WORDS = 12, 4  # a head is among a span's first eight words and its last four
LENGTHS, PLACES, SLOTS = 6, 8, 2
IMPOSSIBLE = -1e4


class Tagged(NamedTuple):
    standard: Tensor  # [chunks, words, D]: the encoder's vectors, standardised
    words: Tensor  # [chunks, words, WIDTH]
    slots: Tensor  # [chunks, words x SLOTS, WIDTH]; in a batch without zeros, the first word's alone
    tags: Tensor  # [chunks, words, tags]
    relations: Tensor  # [chunks, words x SLOTS, relations]
    classes: Tensor  # [chunks, words, classes]


class Linked(NamedTuple):
    scores: Tensor  # [chunks, mentions, candidates]
    types: Tensor  # [chunks, mentions, types]
    head: Tensor  # [chunks, mentions]
    head_scores: Tensor  # [chunks, mentions, HEAD_CANDIDATES]
    head_candidates: Tensor  # the same shape; past its span's end, a candidate is padding


def initial_weights(inputs: int, tags: int, relations: int, corpora: int) -> dict[str, Tensor]:
    def mlp(name: str, inputs: int, outputs: int, bias: bool = True) -> dict[str, nn.Module]:
        return {f"{name}.hidden": nn.Linear(inputs, HIDDEN), f"{name}.output": nn.Linear(HIDDEN, outputs, bias)}

    layers = {
        "project": nn.Linear(inputs, WIDTH),
        "context.norm": nn.LayerNorm(WIDTH),
        "context.0.norm": nn.LayerNorm(WIDTH),
        "context.0.convolution": nn.Linear(3 * WIDTH, 2 * WIDTH),
        **mlp("tags", WIDTH, tags),
        **mlp("slots", WIDTH, SLOTS * WIDTH),
        **mlp("relations", WIDTH, relations),
        **mlp("query", 3 * WIDTH, WIDTH, bias=False),
        **mlp("key", 3 * WIDTH, WIDTH, bias=False),
        "heads.query": nn.Linear(2 * WIDTH, HEAD_WIDTH),
        "heads.key": nn.Linear(WIDTH, HEAD_WIDTH),
        "heads.place": nn.Linear(2 * WIDTH, HEAD_CANDIDATES),
        "pairs.query": nn.Linear(WIDTH, PAIR_FEATURES),
        "pairs.key": nn.Linear(WIDTH, PAIR_FEATURES),
        "pairs.cosine": nn.Linear(WIDTH, 1),
        "types": nn.Linear(3 * WIDTH, len(TYPES)),
        "classes": nn.Linear(WIDTH, len(CLASSES)),
    }
    rows = {"places": PLACES, "corpus": corpora + 1, "kinds": LENGTHS + relations}
    return {
        **{f"{name}.embedding": torch.randn(count, WIDTH) * 0.1 for name, count in rows.items()},
        "standard.shift": torch.zeros(inputs),
        "standard.scale": torch.ones(inputs),
        **{f"{name}.{key}": value for name, layer in layers.items() for key, value in layer.named_parameters()},
    }


def head_candidates(spans: Spans) -> Tensor:
    start, end = spans.start[..., None], spans.end[..., None]
    place = torch.arange(HEAD_CANDIDATES, device=start.device)
    counts_from_end = (end - start >= HEAD_CANDIDATES) & (place >= HEAD_CANDIDATES - LAST_WORDS)
    return torch.where(counts_from_end, end - (HEAD_CANDIDATES - 1) + place, start + place)


class Heads(nn.Module):
    def __init__(self, weights: dict[str, Tensor], dropout: float) -> None:
        super().__init__()
        self.dropout = dropout
        self.weights = {name: nn.Parameter(value.clone()) for name, value in weights.items()}
        self.registered = nn.ParameterList(self.weights.values())

    def drop(self, x: Tensor) -> Tensor:
        return F.dropout(x, self.dropout, self.training)

    def linear(self, name: str, x: Tensor) -> Tensor:
        rows = F.linear(to_rows(x), self.weights[f"{name}.weight"], self.weights.get(f"{name}.bias"))
        return from_rows(rows, x.shape)

    def mlp(self, name: str, x: Tensor) -> Tensor:
        return self.linear(f"{name}.output", self.drop(F.relu(self.linear(f"{name}.hidden", x))))

    def norm(self, name: str, x: Tensor) -> Tensor:
        return F.layer_norm(x, [WIDTH], self.weights[f"{name}.weight"], self.weights[f"{name}.bias"])

    def embed(self, name: str, ids: Tensor) -> Tensor:
        return F.embedding(ids, self.weights[f"{name}.embedding"])

    def tag(self, states: Tensor, batch: Batch) -> Tagged:
        standard = (states + self.weights["standard.shift"]) * self.weights["standard.scale"]
        x = self.linear("project", self.drop(standard)) + self.embed("places", batch.places)
        x = x + self.embed("corpus", batch.style)[:, None]

        middle = self.norm("context.0.norm", x) * batch.is_word[..., None]
        padded = F.pad(middle, (0, 0, 1, 1))
        neighbourhoods = torch.cat([padded[:, :-2], middle, padded[:, 2:]], -1)  # [chunks, words, 3 WIDTH]
        words = self.norm("context.norm", x + self.drop(F.glu(self.linear("context.0.convolution", neighbourhoods))))

        # Slots are half of the heads' work, and most styles have no use for them.
        asked = words if batch.has_zeros else words[:, :1]
        slots = self.mlp("slots", asked).view(len(words), -1, WIDTH)
        tags, relations = self.mlp("tags", words), self.mlp("relations", slots)
        return Tagged(standard, words, slots, tags, relations, self.linear("classes", words))

    def embed_spans(self, tagged: Tagged, spans: Spans, candidates: Tensor) -> tuple[Tensor, Tensor]:
        """Each span's vector, from its two ends and its likely heads, and its candidates' scores as its head."""
        rows, is_zero, end = torch.cat([tagged.words, tagged.slots], 1), spans.slot >= 0, spans.end[..., None]
        slot_row = (tagged.words.shape[1] + SLOTS * spans.start + spans.slot).clamp_max(rows.shape[1] - 1)

        def vectors(words: Tensor) -> Tensor:
            return take(rows, torch.where(is_zero[..., None], slot_row[..., None], words))

        inside = vectors(torch.minimum(candidates, end))  # [chunks, mentions, HEAD_CANDIDATES, WIDTH]
        ends = vectors(torch.stack([spans.start, spans.end], -1)).flatten(2)  # [chunks, mentions, 2 WIDTH]
        content = (self.linear("heads.key", inside) * self.linear("heads.query", ends)[:, :, None]).sum(-1)
        scores = content * HEAD_WIDTH**-0.5 + self.linear("heads.place", ends)
        scores = scores.masked_fill(candidates > end, IMPOSSIBLE)
        kinds = torch.where(is_zero, LENGTHS + spans.relation, bucket(spans.end - spans.start + 1, LENGTHS + 1) - 1)
        attended = (scores.softmax(-1)[..., None] * inside).sum(2) + self.embed("kinds", kinds)
        return self.drop(torch.cat([ends, attended], -1)), scores

    def link(self, tagged: Tagged, batch: Batch, spans: Spans) -> Linked:
        candidates = head_candidates(spans)
        mentions, head_scores = self.embed_spans(tagged, spans, candidates)  # [chunks, mentions, 3 WIDTH]
        head = candidates.gather(2, head_scores.argmax(-1, keepdim=True))[..., 0]

        queries, keys = self.mlp("query", mentions), self.mlp("key", mentions)
        meanings = F.normalize(take(tagged.standard, head), dim=-1)
        scores = (queries @ keys.mT).float() * WIDTH**-0.5
        scores = scores + (meanings @ meanings.mT) * self.linear("pairs.cosine", queries) * 2
        worths = self.linear("pairs.query", queries)[:, :, None] + 0.3 * self.linear("pairs.key", keys)[:, None]
        scores = scores + (pair_features(batch, spans, head, tagged.classes) * worths).sum(-1)

        itself = torch.eye(head.shape[1], dtype=torch.bool, device=head.device)
        allowed = (spans.start[:, None] < spans.start[:, :, None]) | itself
        types = self.linear("types", mentions)
        return Linked(scores.masked_fill(~allowed, IMPOSSIBLE), types, head, head_scores, candidates)
