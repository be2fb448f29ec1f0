"""A whole network, and the udcoref model folder that holds it."""

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from batch import Batch
from data import CLASSES, TYPES, Data
from decode import DEPTH
from encoder import Encoder
from heads import HIDDEN, WIDTH, Heads, Tagged
from work import DEVICE, Work, write_json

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


def stored_weights(work: Work, name: str) -> dict[str, Tensor]:
    return load_file(work.out(name) / "model.safetensors")


class Network(nn.Module):
    def __init__(self, work: Work, data: Data, name: str) -> None:
        super().__init__()
        self.work, self.data, self.name, self.plan = work, data, name, work.models[name]
        self.encoder = Encoder(load_file(work.start(name)), self.plan)
        self.heads = Heads(self.encoder.width, data, self.plan.dropout)
        self.to(DEVICE)

    @property
    def trained(self) -> dict[str, nn.Parameter]:
        """The weights that a model folder holds, by their names there."""
        inner = {f"encoder.{name}": value for name, value in self.encoder.weights.items() if value.requires_grad}
        return inner | self.heads.weights

    def tag(self, batch: Batch) -> Tagged:
        return self.heads.tag(self.encoder.encode(batch), batch)

    @torch.no_grad()
    def load(self) -> None:
        stored = stored_weights(self.work, self.name)
        for name, value in self.trained.items():
            value.copy_(stored[name])

    def export(self) -> None:
        data, shared, folder = self.data, self.work.manifest, self.work.out(self.name)
        folder.mkdir(parents=True, exist_ok=True)
        weights = {name: value.detach().half().cpu().contiguous() for name, value in self.trained.items()}
        save_file(weights, folder / "model.safetensors")
        found = {
            "tags": data.tags,
            "relations": data.relations,
            "withZeros": data.with_zeros,
            "withoutSingletons": data.without_singletons,
        }
        manifest = {"format": 2, "architecture": "corpipe", **self.plan.manifest, **shared, "corpora": data.corpora}
        write_json(folder / "model.json", manifest | {"network": DESIGN | shared["network"] | found})
