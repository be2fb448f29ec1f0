"""The twin of src/model/corpipe/{tags,viterbi,clustering}.ts, compiled by Numba."""

import re
from typing import NamedTuple

import numpy as np
from numba import njit

from source import Array

DEPTH = 8  # the stack of open mentions stays below it between words
BEAM = 12  # a tag that scores this far below a word's best is not tried
LAST_WORD = 4095  # a span's key has 12 bits for its end
COUNTS = (256, 256, 256)  # bounds on the spans that end at a word, that start there, and that do both


class TagTable(NamedTuple):
    steps: Array  # [tags, steps]: 0 pushes, j pops the j-th from the top, and -1 ends
    needs: Array  # the least depth at which a tag can run
    change: Array  # of the depth


def tag_table(tags: list[str]) -> TagTable:
    steps = np.full((len(tags), 32), -1, np.int32)
    for row, tag in zip(steps, tags, strict=True):
        found = [int(j or 0) for j in re.findall(r"PUSH|POP:(\d+)", tag)]
        row[: len(found)] = found
    depth = np.where(steps == 0, 1, np.where(steps > 0, -1, 0)).cumsum(1)
    return TagTable(steps, np.maximum(-depth.min(1), 0), depth[:, -1])


def tags_of(spans: Array, size: int, tags: list[str]) -> Array:
    """The inverse of `find_spans`, for spans that do not cross. A tag that the model lacks is -1."""
    start, end = spans[spans[:, 2] < 0, :2].T
    counts = (np.bincount(words, minlength=size) for words in (end[start < end], start, end[start == end]))
    kinds, kind_of = np.unique(np.ravel_multi_index(tuple(counts), COUNTS), return_inverse=True)
    steps = zip(*np.unravel_index(kinds, COUNTS), strict=True)
    found = (",".join(["POP:1"] * a + ["PUSH"] * b + ["POP:1"] * c) for a, b, c in steps)
    return np.array([tags.index(tag) if tag in tags else -1 for tag in found], np.int16)[kind_of]


@njit(cache=True, nogil=True)
def viterbi(scores: Array, starts: Array, needs: Array, change: Array) -> Array:
    """The best tags under which each sentence closes all that it opens."""
    totals = np.full((len(scores) + 1, DEPTH), -1e30)  # [words so far, depth]
    chosen = np.zeros((len(scores) + 1, DEPTH), np.int16)
    totals[0, 0] = 0
    for word in range(len(scores)):
        floor = scores[word].max() - BEAM
        for tag in range(scores.shape[1]):
            if tag and scores[word, tag] < floor:
                continue
            for depth in range(needs[tag], 1 if starts[word] else DEPTH):
                to, total = depth + change[tag], totals[word, depth] + scores[word, tag]
                if to < DEPTH and total > totals[word + 1, to]:
                    totals[word + 1, to], chosen[word + 1, to] = total, tag
    path, depth = np.zeros(len(scores), np.int16), 0
    for word in range(len(scores), 0, -1):
        path[word - 1] = chosen[word, depth]
        depth -= change[path[word - 1]]
    return path


@njit(cache=True, nogil=True)
def span_key(start: int, end: int, slot: int) -> int:
    """Sorts by start, the longer first, and a zero after the spans that start at its parent."""
    return (start << 20) + ((slot + 1) << 16) + LAST_WORD - end


@njit(cache=True, nogil=True)
def find_spans(path: Array, zeros: Array, steps: Array) -> Array:
    """Rows of start, end, slot and relation, from each word's tag and the relations in its slots."""
    keys, stack = [0][:0], [0][:0]  # Numba cannot tell the type of []
    for word in range(len(path)):
        for step in steps[path[word]]:
            if step < 0:
                break
            if step == 0:
                stack.append(word)
            elif len(stack):
                keys.append(span_key(stack.pop(-1 if step > len(stack) else -step), word, -1))
        for slot in range(zeros.shape[1]):
            if not zeros[word, slot]:
                break
            keys.append(span_key(word, word, slot))
    found = np.unique(np.array(keys))
    spans = np.zeros((len(found), 4), np.int64)
    for i, key in enumerate(found):
        start, end, slot = key >> 20, LAST_WORD - (key & LAST_WORD), ((key >> 16) & 3) - 1
        spans[i, 0], spans[i, 1], spans[i, 2], spans[i, 3] = start, end, slot, zeros[start, slot] if slot >= 0 else 0
    return spans


@njit(cache=True, nogil=True)
def choose_entities(best: Array, probabilities: Array) -> Array:
    """Each mention joins the entity with the greatest sum over its best antecedents. Gives that entity's first."""
    entities, sums = np.arange(len(best)), np.zeros(len(best))
    for mention in range(len(best)):
        sums[:] = 0
        for rank, candidate in enumerate(best[mention]):
            if candidate <= mention:
                sums[entities[candidate]] += probabilities[mention, rank]
        entities[mention] = sums.argmax()
    return entities
