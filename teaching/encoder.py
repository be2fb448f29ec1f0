"""The twin of src/model/encoders/pretrained/bert.ts, with the same weight names."""

import os

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from batch import Batch
from folder import ModelFolder
from windows import Windows
from work import read_json

LINEARS = [
    "attention.self.query",
    "attention.self.key",
    "attention.self.value",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
]
NORMS = ["attention.output.LayerNorm", "output.LayerNorm"]
WORDS, POSITIONS, TOKEN_TYPES = (f"embeddings.{kind}_embeddings.weight" for kind in ("word", "position", "token_type"))
EMBEDDING_NORM, WIDENING = "embeddings.LayerNorm", "embedding_hidden_mapping_in"

Affine = tuple[Tensor, Tensor]  # a weight and its bias


def layer(x: Tensor, mask: Tensor, parts: list[Affine], heads: int, epsilon: float, dropout: float) -> Tensor:
    query, key, value, output, up, down, first_norm, second_norm = parts
    projected = F.linear(x, torch.cat([query[0], key[0], value[0]]), torch.cat([query[1], key[1], value[1]]))
    q, k, v = projected.unflatten(-1, (3, heads, -1)).permute(2, 0, 3, 1, 4)  # [windows, heads, subwords, D / heads]
    attended = F.scaled_dot_product_attention(q, k, v, mask).transpose(1, 2).flatten(2)
    x = F.layer_norm(x + F.dropout(F.linear(attended, *output), dropout), x.shape[-1:], *first_norm, epsilon)
    update = F.linear(F.gelu(F.linear(x, *up)), *down)
    return F.layer_norm(x + F.dropout(update, dropout), x.shape[-1:], *second_norm, epsilon)


training_layer = torch.compile(layer, dynamic=True) if os.environ.get("COMPILE") else layer


def adapters(weights: dict[str, Tensor], layers: int, rank: int) -> dict[str, Tensor]:
    """Low-rank adapters that change nothing yet."""
    found = {}
    for name in (f"layer.{i}.{part}" for i in range(layers) for part in LINEARS):
        outputs, inputs = weights[f"{name}.weight"].shape
        found[f"{name}.lora_a"] = (torch.rand(rank, inputs) * 2 - 1) / inputs**0.5
        found[f"{name}.lora_b"] = torch.zeros(outputs, rank)
    return found


def layer_of(name: str) -> int:
    """The embeddings count as layer -1."""
    return int(name.split(".")[1]) if name.startswith("layer.") else -1


class Encoder(nn.Module):
    """Only the folder's `own` weights learn: all of lite's, and the others' adapters, biases and norms."""

    def __init__(self, folder: ModelFolder, own: dict[str, Tensor], frozen: int | None, dropout: float) -> None:
        super().__init__()
        config = read_json(folder.encoder_file("config.json"))
        self.heads: int = config["num_attention_heads"]
        self.epsilon: float = config["layer_norm_eps"]
        self.first_position = 2 if config["model_type"] == "xlm-roberta" else 0
        self.frozen, self.dropout = frozen, dropout
        self.weights = {
            name: nn.Parameter(value.clone() if learns else value, requires_grad=learns)
            for name, value in (folder.pretrained() | own).items()
            for learns in [name in own and (frozen is None or layer_of(name) >= frozen)]
        }
        self.layers = max(map(layer_of, self.weights)) + 1
        self.registered = nn.ParameterList(self.weights.values())  # a ParameterDict allows no dot in a name

    def affine(self, name: str) -> Affine:
        weight: Tensor = self.weights[f"{name}.weight"]
        if f"{name}.lora_a" in self.weights:
            weight = weight + self.weights[f"{name}.lora_b"] @ self.weights[f"{name}.lora_a"]
        return weight, self.weights[f"{name}.bias"]

    def run(self, x: Tensor, windows: Windows, layers: range, dropout: float) -> Tensor:
        mask = (torch.arange(x.shape[1], device=x.device) < windows.lengths[:, None])[:, None, None]
        for i in layers:
            parts = [self.affine(f"layer.{i}.{part}") for part in LINEARS + NORMS]
            x = (training_layer if self.training else layer)(x, mask, parts, self.heads, self.epsilon, dropout)
        return x

    def lower(self, windows: Windows) -> Tensor:
        """[windows, subwords, D], after the embeddings and the frozen layers."""
        weights, first = self.weights, self.first_position
        x = F.embedding(windows.ids, weights[WORDS]) + weights[TOKEN_TYPES][0]
        x = x + weights[POSITIONS][first : first + windows.ids.shape[1]]
        x = F.layer_norm(x, x.shape[-1:], *self.affine(EMBEDDING_NORM), self.epsilon)
        if self.frozen is None:
            x = F.dropout(x, self.dropout, self.training)
        if f"{WIDENING}.weight" in weights:
            x = F.linear(x, *self.affine(WIDENING)).float()
        return self.run(x, windows, range(self.frozen or 0), 0)

    def upper(self, x: Tensor, batch: Batch) -> Tensor:
        """[chunks, words, D]"""
        windows = batch.windows
        x = self.run(x, windows, range(self.frozen or 0, self.layers), self.dropout * self.training)
        subwords = x.flatten(0, 1).index_select(0, windows.picks) * windows.shares[:, None]
        words = subwords.new_zeros(batch.at.numel(), x.shape[-1]).index_add(0, windows.owners, subwords)
        return words.view(*batch.at.shape, -1)
