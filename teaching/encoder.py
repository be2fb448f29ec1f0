"""The twin of src/model/encoders/pretrained/bert.ts, with the same weight names."""

import os

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from batch import Batch
from folder import ModelFolder
from rows import from_rows, to_rows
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

Part = list[Tensor]  # a weight and its bias, and the two factors of its adapter if it has one


def linear(x: Tensor, part: Part) -> Tensor:
    """An adapter stays apart from its weight. Merged, it would need that whole weight's gradient."""
    weight, bias, *adapter = part
    y = F.linear(x, weight, bias)
    return y + F.linear(F.linear(x, adapter[0]), adapter[1]) if adapter else y


def norm(x: Tensor, part: Part, epsilon: float) -> Tensor:
    weight, bias = part
    return F.layer_norm(x, x.shape[-1:], weight, bias, epsilon)


def layer(x: Tensor, mask: Tensor, parts: list[Part], heads: int, epsilon: float, dropout: float) -> Tensor:
    query, key, value, output, up, down, first_norm, second_norm = parts
    shape, x = x.shape, to_rows(x)
    projected = (from_rows(linear(x, part), shape) for part in (query, key, value))
    q, k, v = (each.unflatten(-1, (heads, -1)).transpose(1, 2) for each in projected)  # [windows, heads, subwords, d]
    attended = to_rows(F.scaled_dot_product_attention(q, k, v, mask).transpose(1, 2).flatten(2))
    x = norm(x + F.dropout(linear(attended, output), dropout), first_norm, epsilon)
    update = linear(F.gelu(linear(x, up)), down)
    return from_rows(norm(x + F.dropout(update, dropout), second_norm, epsilon), shape)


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

    def part(self, name: str) -> Part:
        names = (f"{name}.{kind}" for kind in ("weight", "bias", "lora_a", "lora_b"))
        return [self.weights[each] for each in names if each in self.weights]

    @torch.no_grad()
    def merge_adapters(self) -> None:
        """For a network that learns no more."""
        for name in [name.removesuffix(".lora_a") for name in self.weights if name.endswith(".lora_a")]:
            update = self.weights.pop(f"{name}.lora_b") @ self.weights.pop(f"{name}.lora_a")
            self.weights[f"{name}.weight"].add_(update)

    def run(self, x: Tensor, windows: Windows, layers: range, dropout: float) -> Tensor:
        mask = (torch.arange(x.shape[1], device=x.device) < windows.lengths[:, None])[:, None, None]
        for i in layers:
            parts = [self.part(f"layer.{i}.{part}") for part in LINEARS + NORMS]
            x = (training_layer if self.training else layer)(x, mask, parts, self.heads, self.epsilon, dropout)
        return x

    def lower(self, windows: Windows) -> Tensor:
        """[windows, subwords, D], after the embeddings and the frozen layers."""
        weights, first = self.weights, self.first_position
        x = F.embedding(windows.ids, weights[WORDS]) + weights[TOKEN_TYPES][0]
        x = x + weights[POSITIONS][first : first + windows.ids.shape[1]]
        x = norm(x, self.part(EMBEDDING_NORM), self.epsilon)
        if self.frozen is None:
            x = F.dropout(x, self.dropout, self.training)
        if f"{WIDENING}.weight" in weights:
            x = linear(x, self.part(WIDENING)).float()
        return self.run(x, windows, range(self.frozen or 0), 0)

    def upper(self, x: Tensor, batch: Batch) -> Tensor:
        """[chunks, words, D]"""
        windows = batch.windows
        x = self.run(x, windows, range(self.frozen or 0, self.layers), self.dropout * self.training)
        subwords = x.flatten(0, 1).index_select(0, windows.picks) * windows.shares[:, None]
        words = subwords.new_zeros(batch.at.numel(), x.shape[-1]).index_add(0, windows.owners, subwords)
        return words.view(*batch.at.shape, -1)
