"""A whole network, as a udcoref model folder holds it."""

import copy
from typing import Any

import torch
from torch import Tensor, nn

from batch import Batch
from encoder import Encoder
from folder import ModelFolder
from heads import Heads, Tagged
from source import Source
from work import DEVICE

STYLES = "corpus.embedding"


class Network(nn.Module):
    def __init__(self, folder: ModelFolder, frozen: int | None = None, dropout: float = 0) -> None:
        super().__init__()
        self.folder = folder
        self.manifest: dict[str, Any] = copy.deepcopy(folder.manifest)
        weights = folder.weights()
        inner = {name.removeprefix("encoder."): weights.pop(name) for name in list(weights) if "encoder." in name}
        self.own = list(inner)
        self.encoder, self.heads = Encoder(folder, inner, frozen, dropout), Heads(weights, dropout)
        self.to(DEVICE)

    @property
    def stored(self) -> dict[str, nn.Parameter]:
        """The weights that the folder holds, by their names there."""
        return {f"encoder.{name}": self.encoder.weights[name] for name in self.own} | self.heads.weights

    @property
    def trained(self) -> dict[str, nn.Parameter]:
        return {name: value for name, value in self.stored.items() if value.requires_grad}

    def tag(self, batch: Batch, lower: Tensor | None = None) -> Tagged:
        """`lower` is the output of the frozen layers, where it is known."""
        lower = self.encoder.lower(batch.windows) if lower is None else lower
        return self.heads.tag(self.encoder.upper(lower, batch), batch)

    def add_style(self, corpus: Source, like: str) -> None:
        """The new style starts with another's vector and bonuses. Its corpus tells its zeros and singletons."""
        manifest, table, name = self.manifest, self.heads.weights[STYLES], corpus.origin
        table.data = torch.cat([table.data, table.data[manifest["corpora"].index(like) + 1][None]])
        manifest["corpora"].append(name)
        network = manifest["network"]
        network["withZeros"] += [name] * corpus.has_zeros
        network["withoutSingletons"] += [name] * (not corpus.has_singletons)
        for tuned in (network.get("bonuses", {}), network.get("linkBonuses", {})):
            if like in tuned:
                tuned[name] = tuned[like]

    @torch.no_grad()
    def average(self, other: ModelFolder, share: float) -> None:
        """Takes `share` of each weight of an earlier model, which undoes forgetting. New styles stay whole."""
        stored = self.stored
        for name, start in other.weights().items():
            stored[name][: len(start)].lerp_(start.to(DEVICE), share)
