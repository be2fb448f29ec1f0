"""Makes models of a work folder random, exports them, and writes what the twin then finds in the dev documents.

usage: twin_oracle.py WORK MODEL...    WORK/passages.json has each dev document's passages, as [start, end].
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "teaching"))

import torch

from batch import DeviceData
from data import CLASSES, Data
from decode import choose_entities
from folder import ModelFolder
from forms import Subwords
from heads import SLOTS, Tagged
from label import BONUS, best_label, decode_tags, pad_spans
from network import Network
from pairs import pair_features
from source import Source
from windows import Chunk, windows_of
from work import Work, read_json, write_json

work = Work(Path(sys.argv[1]))
sources = [Source(work.data / name) for name in work.sources(["*-dev"])]
data = Data(sources, ModelFolder(work.model("large")).manifest, [])
on_device = DeviceData(data)


def randomised(path):
    """After a few steps of training, biases and adapters are still too near 0 to show a fault."""
    network = Network(ModelFolder(path))
    for name, value in network.trained.items():
        is_table = "embedding" in name.split(".")[-1] or "_embeddings" in name
        value += torch.randn_like(value) * (0.2 if value.dim() == 1 or is_table else value.shape[1] ** -0.5)
    # Random scores mostly favour one relation everywhere. Centred, they give some words two zeros.
    spanish = documents[-2]
    subwords = Subwords.split(data.forms, network.folder.encoder_file("tokenizer.json"))
    chunk = Chunk(spanish.start, spanish.start + 80, data.style(spanish.style), knows_zeros=True)
    weights = network.eval().heads.weights
    weights["slots.output.bias"] -= tag(network, [chunk], subwords).slots.view(chunk.size, -1).mean(0)
    weights["relations.output.bias"] -= tag(network, [chunk], subwords).relations[0].mean(0)
    network.folder.write_like(path, network.manifest, network.stored)
    return Network(ModelFolder(path)).eval()  # as rounded to float16


def tag(network, chunks, subwords):
    """Tags each passage on its own, as udcoref does, and joins them."""
    tagged = network.tag(on_device.batch(windows_of(chunks, data, subwords)))
    rows = Tagged(1, 1, SLOTS, 1, SLOTS, 1)
    own = [
        [values[i, : chunk.size * count] for i, chunk in enumerate(chunks)]
        for values, count in zip(tagged, rows, strict=False)
    ]
    return Tagged(*(torch.cat(parts)[None] for parts in own))


def link(network, tagged, batch, spans, count):
    linked = network.heads.link(tagged, batch, spans)
    probabilities = linked.scores[0, :count, :count].softmax(-1)
    ranked = probabilities.topk(count)
    features = pair_features(batch, spans, linked.head, tagged.classes)[0, :count, :count]
    start, end, slot, relation = (column[0, :count].tolist() for column in spans)
    zeros = [
        [slot, data.relations[relation]] if slot >= 0 else None for slot, relation in zip(slot, relation, strict=False)
    ]
    return {
        "spans": list(zip(start, end, linked.head[0, :count].tolist(), zeros, strict=False)),
        "antecedents": probabilities.tolist(),
        "entities": choose_entities(ranked.indices.numpy(), ranked.values.numpy()).tolist(),
        "types": linked.types[0, :count].softmax(-1).tolist(),
        "features": (features != 0).sum((0, 1)).tolist(),
    }


def resolve(network, document, passages):
    subwords, style = Subwords.split(data.forms, network.folder.encoder_file("tokenizer.json")), document.style
    whole = Chunk(document.start, document.end, data.style(style), knows_zeros=True)
    batch = on_device.batch(windows_of([whole], data, subwords))
    tagged = tag(network, [whole._replace(start=whole.start + a, end=whole.start + b) for a, b in passages], subwords)
    tagged.relations[..., 0] -= BONUS  # udcoref gives zeros the bonus too
    [found] = decode_tags(data, [whole._replace(knows_zeros=style in data.with_zeros)], tagged)
    return {
        "classes": [CLASSES[i] for i in best_label(tagged.classes)[0]],
        "given": link(network, tagged, batch, batch.spans, int(batch.is_mention.sum())),
        "predict": link(network, tagged, batch, pad_spans([found], batch), len(found)),
    }


torch.manual_seed(1)
torch.set_grad_enabled(False)
documents = [document for own in data.documents.values() for document in own]
dev = list(zip(documents, read_json(work.folder / "passages.json"), strict=True))
for name in sys.argv[2:]:
    network = randomised(work.out(name))
    write_json(work.folder / f"{name}-answers.json", [resolve(network, *each) for each in dev])
