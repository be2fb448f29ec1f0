"""Makes the teacher's labels agree with what is known of a partly labelled text.

A mark is a row of first word, last word, chain and kind. Marks of one chain corefer, and those of two chains do not.
A `given` mark names its chain's entity. The link of an `asked` one is what the text is there to teach, and a `zero`
is an asked mark on the verb whose subject is left out.
"""

import numpy as np

from decode import span_key
from source import ASKED, DOUBTFUL, LABELLED, Array

GIVEN, _, ZERO = range(3)
SUBJECT = 1  # among the relations


def span_for(mark: Array, spans: Array, heads: Array) -> tuple[int, ...]:
    """The teacher's span that stands for a mark, whose bounds may follow another style. Or else the mark's own."""
    first, last, _, kind = mark.tolist()
    start, end, slot = spans[:, :3].T
    if kind == ZERO:
        fits = (start == first) & (slot == 0)
    else:
        is_exact = (start == first) & (end == last)
        # A pronoun or a name of one word can open a longer mention, such as "his wife", without heading it.
        fits = (slot < 0) & (is_exact | ((first <= heads) & (heads <= last)) | ((start < first) & (end == last)))
        fits &= is_exact | (kind == GIVEN) | (first < last)
    if not fits.any():
        return (first, first, 0, SUBJECT) if kind == ZERO else (first, last, -1, 0)
    distances = np.where(fits, abs(start - first) + abs(end - last), np.inf)
    return tuple(spans[distances.argmin()].tolist())


def place_marks(marks: Array, spans: Array, heads: Array) -> tuple[Array, list[int]]:
    """The spans, with those added that the teacher missed and without any that cross them, and each mark's span."""
    wanted = [span_for(mark, spans, heads) for mark in marks]

    def crosses(span: tuple[int, ...]) -> bool:
        return any(span[0] < a <= span[1] < b or a < span[0] <= b < span[1] for a, b, *_ in wanted)

    kept = {span for span in map(tuple, spans.tolist()) if not crosses(span)}
    ordered = sorted(kept | set(wanted), key=lambda span: span_key(*span[:3]))
    return np.array(ordered), [ordered.index(span) for span in wanted]


def follow_marks(marks: Array, at: list[int], found: Array, ranked: Array, is_pronoun: Array) -> tuple[Array, Array]:
    """Each mention's entity and status. `found` has the teacher's entities, and `ranked` its best antecedents."""
    entities, status = found.copy(), np.full(len(found), LABELLED)
    chains: dict[int, int] = {}
    for i in np.argsort(marks[:, 3] != GIVEN, kind="stable"):
        mention, (_, _, chain, kind) = at[i], marks[i]
        if chain not in chains:
            # A chain that no mark names keeps to the teacher's best choice that the other chains leave it.
            choices = [mention] if kind == GIVEN else [mention, *ranked[mention][ranked[mention] < mention]]
            free = (found[choice] for choice in choices if found[choice] not in chains.values())
            chains[chain] = next(free, len(found) + mention)
        # Pronouns that the teacher linked only to each other go along with the marked one.
        fellows = found == found[mention]
        is_nameless = is_pronoun[fellows].all() and fellows[at].sum() == 1
        entities[fellows if is_nameless else mention] = chains[chain]
        if kind != GIVEN or entities[mention] != found[mention]:
            status[mention] = ASKED

    moved = entities != found
    is_unsettled = np.isin(found, [*found[moved], *entities[moved]]) & is_pronoun & ~moved
    is_unsettled[at] = False
    status[is_unsettled] = DOUBTFUL
    for entity in set(chains.values()):
        # A name that follows its pronouns is the one that has to link.
        members = np.flatnonzero(entities == entity)  # none, if another chain's mark took the same span
        name = members[~is_pronoun[members]][:1]
        status[name[name != members[:1]]] = ASKED
    return entities, status
