"""Writes the untrained models under a plan's `starts`: a published encoder's lower layers, and random heads."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from data import CLASSES, TYPES, Data
from decode import DEPTH
from encoder import POSITIONS, WORDS, adapters
from folder import encoder_file, lower_layers, write_model
from forms import Subwords
from heads import HIDDEN, WIDTH, initial_weights
from shrink import narrow, piece_shares, trim
from source import RELATION, Array, Source
from work import PlanError, Work, read_json, write_json

LEAST_TAG_USES, LEAST_RELATION_USES = 8, 100
# The twin's design, in the terms of src/model/corpipe/config.ts.
DESIGN = {
    "window": "strided",
    "segment": 512,
    "emptyNode": "form",
    "zeros": "slots",
    "corpusIds": "embedding",
    "width": WIDTH,
    "blocks": 1,
    "hidden": HIDDEN,
    "columns": False,
    "decoding": "constrained",
    "depthTags": False,
    "depth": DEPTH,
    "heads": True,
    "pairFeatures": True,
    "rerank": 0,
    "types": TYPES,
    "classes": CLASSES,
}


@dataclass(frozen=True)
class Start:
    source: str  # a hub id or a folder
    layers: int
    rank: int  # of the adapters; with 0, the model holds its whole encoder, shrunk
    manifest: dict[str, Any]  # its own fields in model.json
    pieces: int = 0  # in the shrunk vocabulary
    narrow: int = 0  # the width of the shrunk embeddings


def frequent(uses: Iterable[tuple[list[str], Array]], least: int) -> list[str]:
    counts: Counter[str] = Counter()
    for names, values in uses:
        counts.update(dict(zip(names, np.bincount(values).tolist(), strict=False)))
    return [name for name, count in counts.items() if count >= least]


def shared_manifest(work: Work) -> dict[str, Any]:
    corpora, given = [Source(work.data / name) for name in work.sources(["*-train"])], work.plan["manifest"]
    relations = ((corpus.index["relations"], corpus.mentions[:, RELATION]) for corpus in corpora)
    found = {
        "tags": frequent(((corpus.index["tags"], corpus.columns["tags"]) for corpus in corpora), LEAST_TAG_USES),
        "relations": frequent(relations, LEAST_RELATION_USES),
        "withZeros": [corpus.origin for corpus in corpora if corpus.has_zeros],
        "withoutSingletons": [corpus.origin for corpus in corpora if not corpus.has_singletons],
    }
    own = {"corpora": [corpus.origin for corpus in corpora], "network": DESIGN | given["network"] | found}
    return {"format": 2, "architecture": "corpipe", **given, **own}


def shrunk(
    work: Work, start: Start, manifest: dict[str, Any], weights: dict[str, Tensor], to: Path
) -> dict[str, Tensor]:
    """Also writes its tokenizer and configuration. RemBERT is BERT with embeddings narrower than its layers."""
    data = Data([Source(work.data / name) for name in work.sources(["*"])], manifest, [])
    full = encoder_file(start.source, "tokenizer.json")
    tokenizer, config = read_json(full), read_json(encoder_file(start.source, "config.json"))
    shares = piece_shares(data, Subwords.split(data.forms, full), len(tokenizer["model"]["vocab"]))
    kept, trimmed = trim(tokenizer, shares, start.pieces)
    print(f"the trimmed vocabulary covers {shares[kept].sum():.1%} of the subwords")
    write_json(to / "tokenizer.json", trimmed)

    weights = narrow(weights, kept, shares, start.narrow)
    same = {key: config[key] for key in ("hidden_size", "intermediate_size", "num_attention_heads", "layer_norm_eps")}
    own = {
        "model_type": "rembert",
        "input_embedding_size": start.narrow,
        "num_hidden_layers": start.layers,
        "hidden_act": "gelu",
        "max_position_embeddings": len(weights[POSITIONS]),
        "type_vocab_size": 1,
        "vocab_size": len(weights[WORDS]),
    }
    write_json(to / "config.json", own | same)
    return weights


def write_start(work: Work, start: Start, manifest: dict[str, Any], to: Path) -> None:
    to.mkdir(parents=True, exist_ok=True)
    weights = lower_layers(encoder_file(start.source, "model.safetensors"), start.layers)
    if start.rank:
        own = {name: value for name, value in weights.items() if value.dim() == 1}
        own |= adapters(weights, start.layers, start.rank)
    else:
        own = shrunk(work, start, manifest, weights, to)
    counts = map(len, (manifest["network"]["tags"], manifest["network"]["relations"], manifest["corpora"]))
    heads = initial_weights(len(weights["layer.0.output.dense.bias"]), *counts)
    write_model(to, manifest | start.manifest, {f"encoder.{name}": value for name, value in own.items()} | heads)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="holds a copy of plans/first.json as plan.json, and data/")
    torch.manual_seed(1)
    try:
        work = Work(parser.parse_args().work)
        manifest = shared_manifest(work)
        for name, fields in work.plan["starts"].items():
            write_start(work, Start(**fields), manifest, work.out(name))
    except PlanError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
