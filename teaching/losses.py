"""What a network is trained to lower."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from batch import Batch
from data import PRONOUNS
from heads import IMPOSSIBLE, SLOTS, Linked, Tagged
from network import Network
from source import ASKED, DOUBTFUL, ENTITY, HEAD, PREVIOUS, STATUS, TYPE
from work import Course

WEIGHTS = {"tags": 2, "zeros": 2, "links": 1.5, "heads": 0.3, "types": 0.5, "classes": 0.3}


class Answers(NamedTuple):
    """A network's scores for a batch's words, and for its labelled mentions."""

    tagged: Tagged
    linked: Linked


def answer(network: Network, batch: Batch, lower: Tensor) -> Answers:
    tagged = network.tag(batch, lower)
    return Answers(tagged, network.heads.link(tagged, batch, batch.spans))


def mean(values: Tensor, counted: Tensor) -> Tensor:
    return (values * counted).sum() / counted.sum().clamp_min(1)


def softmax_loss(scores: Tensor, targets: Tensor, counted: Tensor, among: Tensor, smoothing: float = 0) -> Tensor:
    """The sum over the `counted` items, divided by the number of those that they are `among`."""
    targets = targets.masked_fill(~counted, -100).flatten()
    total = F.cross_entropy(scores.float().flatten(0, -2), targets, reduction="sum", label_smoothing=smoothing)
    return total / among.sum().clamp_min(1)


def zero_loss(tagged: Tagged, batch: Batch) -> Tensor:
    spans = batch.spans
    relations = spans.relation * (batch.is_mention & (spans.slot >= 0))
    slots = relations.new_zeros(tagged.relations.shape[:2])
    slots = slots.scatter_reduce(1, (SLOTS * spans.start + spans.slot).clamp_min(0), relations, "amax")
    # A word's second slot is read only if its first holds a zero.
    asked = torch.stack([batch.is_word, slots[:, ::SLOTS] > 0], -1).flatten(1) & batch.knows_zeros[:, None]
    return softmax_loss(tagged.relations, slots, asked, batch.is_word)


def link_losses(linked: Linked, batch: Batch) -> tuple[Tensor, Tensor]:
    """The negative log of the summed probability of each mention's right antecedents, and where that is known."""
    entity, start = batch.mentions[..., ENTITY], batch.spans.start
    is_sure = batch.is_mention & (batch.mentions[..., STATUS] != DOUBTFUL)
    right = (entity[:, :, None] == entity[:, None]) & (start[:, None] < start[:, :, None]) & is_sure[:, None]
    is_first = ~right.any(-1)
    right = right | (torch.eye(start.shape[1], dtype=torch.bool, device=start.device) & is_first[..., None])
    # The other mentions' antecedents lie before the chunk.
    known = is_sure & ~(is_first & (batch.mentions[..., PREVIOUS] >= 0))
    scores = linked.scores.masked_fill(~is_sure[:, None], IMPOSSIBLE)
    return -scores.log_softmax(-1).masked_fill(~right, -1e9).logsumexp(-1), known


def head_loss(linked: Linked, batch: Batch) -> Tensor:
    is_head = linked.head_candidates == batch.mentions[..., HEAD, None]
    counted = batch.is_mention & is_head.any(-1) & batch.knows_heads[:, None]
    return softmax_loss(linked.head_scores, is_head.long().argmax(-1), counted, batch.is_mention)


def label_losses(answers: Answers, batch: Batch, links: Tensor) -> dict[str, Tensor]:
    (tagged, linked), is_word, is_mention = answers, batch.is_word, batch.is_mention
    types = batch.mentions[..., TYPE]
    terms = {
        "tags": softmax_loss(tagged.tags, batch.tags, is_word & (batch.tags >= 0), is_word, smoothing=0.02),
        "links": links,
        "heads": head_loss(linked, batch),
        "types": softmax_loss(linked.types, types, is_mention & (types > 0), is_mention),
        "classes": softmax_loss(tagged.classes, batch.classes, is_word & (batch.classes > 0), is_word),
    }
    if batch.has_zeros:
        terms["zeros"] = zero_loss(tagged, batch)
    return {name: WEIGHTS[name] * value for name, value in terms.items()}


def is_pronoun(batch: Batch) -> Tensor:
    spans = batch.spans
    classes = batch.classes.gather(1, spans.start)
    return torch.stack([classes == pronoun for pronoun in PRONOUNS]).any(0) & (spans.start == spans.end)


def course_losses(course: Course, answers: Answers, batch: Batch) -> dict[str, Tensor]:
    """The terms that come from labels and marks, each with the course's weight."""
    terms: dict[str, Tensor] = {}
    if not (course.labels or course.asked or course.pronouns):
        return terms
    each, known = link_losses(answers.linked, batch)
    if course.labels:
        labelled = label_losses(answers, batch, mean(each, known))
        terms |= {name: course.labels * value for name, value in labelled.items()}
    if course.asked:
        terms["asked"] = course.asked * mean(each, known & (batch.mentions[..., STATUS] == ASKED))
    if course.pronouns:
        terms["pronouns"] = course.pronouns * mean(each, known & is_pronoun(batch))
    return terms


def anchor_loss(answers: Answers, anchor: Answers, batch: Batch, temperature: float) -> Tensor:
    """How far each head has moved from the anchor's probabilities. Unlike labels, it adds no noise to the gradient."""

    def scores_of(answers: Answers) -> dict[str, tuple[Tensor, Tensor]]:
        (tagged, linked), is_word, is_mention = answers, batch.is_word, batch.is_mention
        return {
            "tags": (tagged.tags, is_word),
            "classes": (tagged.classes, is_word),
            "links": (linked.scores, is_mention),
            "heads": (linked.head_scores, is_mention),
            "types": (linked.types, is_mention),
        } | ({"zeros": (tagged.relations[:, ::SLOTS], is_word)} if batch.has_zeros else {})

    targets, terms = scores_of(anchor), []
    for name, (scores, counted) in scores_of(answers).items():
        own, target = ((each.float() / temperature).log_softmax(-1) for each in (scores, targets[name][0]))
        terms.append(WEIGHTS[name] * mean(F.kl_div(own, target, reduction="none", log_target=True).sum(-1), counted))
    return torch.stack(terms).sum() * temperature**2


def vector_loss(answers: Answers, batch: Batch, vectors: Tensor) -> Tensor:
    return mean((answers.tagged.words - vectors[batch.at]).square().mean(-1), batch.is_word)
