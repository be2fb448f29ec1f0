"""Makes lite's embeddings small enough for the package: fewer pieces, and a narrower vector for each."""

from collections import defaultdict
from itertools import chain
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from data import Data
from encoder import EMBEDDING_NORM, POSITIONS, TOKEN_TYPES, WIDENING, WORDS
from forms import Subwords
from source import Array

SPECIAL_TOKENS = 4
SAMPLES = 200_000


def piece_shares(data: Data, subwords: Subwords, pieces: int) -> Array:
    """Each piece's share of the text, where a language weighs as the root of its size."""
    by_language: dict[str, list[Array]] = defaultdict(list)
    for document in chain.from_iterable(data.documents.values()):
        by_language[document.origin[:2]].append(data.columns["words"][document.start : document.end])
    counts = [np.bincount(np.concatenate(parts), minlength=len(data.forms)) for parts in by_language.values()]
    forms = sum(count / count.sum() ** 0.5 for count in counts)
    shares: Array = np.bincount(subwords.ids, np.repeat(forms, subwords.lengths), pieces)
    shares /= shares.sum()
    return shares


def trim(tokenizer: dict[str, Any], shares: Array, size: int) -> tuple[Array, dict[str, Any]]:
    """Keeps the special tokens, the characters and the commonest pieces: ours mostly, XLM-R's own in part."""
    vocabulary = tokenizer["model"]["vocab"]
    own_shares = np.exp([score for _, score in vocabulary])
    own_shares[-1] = 0  # <mask>
    merit = shares + 0.15 * own_shares + [len(piece) == 1 and ord(piece) < 0x2100 for piece, _ in vocabulary]
    merit[:SPECIAL_TOKENS] = 9
    kept = np.sort(np.argsort(-merit)[:size])
    model = tokenizer["model"] | {"vocab": [vocabulary[i] for i in kept]}
    return kept, tokenizer | {"added_tokens": tokenizer["added_tokens"][:SPECIAL_TOKENS], "model": model}


def narrow(weights: dict[str, Tensor], kept: Array, shares: Array, width: int) -> dict[str, Tensor]:
    """Projects the embeddings on their principal components, and fits the layer that widens them again."""
    random = np.random.default_rng(1)
    often = shares[kept] ** 0.5 / (shares[kept] ** 0.5).sum()
    words, positions = weights[WORDS][kept], weights[POSITIONS] + weights[TOKEN_TYPES][0]
    sums = words[random.choice(len(kept), SAMPLES, p=often)] + positions[random.integers(0, 500, SAMPLES)]
    wide = F.layer_norm(sums, sums.shape[-1:], weights[f"{EMBEDDING_NORM}.weight"], weights[f"{EMBEDDING_NORM}.bias"])

    mean = sums.mean(0)
    basis = torch.linalg.eigh((sums - mean).T @ (sums - mean)).eigenvectors[:, -width:]
    basis = basis @ torch.linalg.qr(torch.randn(width, width)).Q  # evens the dimensions out, for int8
    inputs = F.pad(F.layer_norm((sums - mean) @ basis, [width]), (0, 1), value=1)
    fitted = torch.linalg.solve(inputs.T @ inputs + 100 * torch.eye(width + 1), inputs.T @ wide)  # ridge regression
    lost = (inputs @ fitted - wide).var(0).sum() / wide.var(0).sum()
    print(f"the narrow embeddings keep {1 - lost:.0%} of the variance")
    return weights | {
        WORDS: words @ basis,
        POSITIONS: (positions - mean) @ basis,
        TOKEN_TYPES: torch.zeros(1, width),
        f"{EMBEDDING_NORM}.weight": torch.ones(width),
        f"{EMBEDDING_NORM}.bias": torch.zeros(width),
        f"{WIDENING}.weight": fitted[:-1].T,
        f"{WIDENING}.bias": fitted[-1],
    }
