"""Writes a two-stage CorPipe checkpoint with random weights into the current folder: checkpoint.py base|large."""

import json
import shutil
import sys
from pathlib import Path

import huggingface_hub
import torch
import transformers

# The table of subwords is far smaller than UMT5's, so `large` has 16 more layers, to pass 2 GB all the same.
width, inner, heads, layers = {"base": (768, 2048, 12, 12), "large": (1024, 2816, 16, 40)}[sys.argv[1]]
config = transformers.UMT5Config(d_model=width, d_ff=inner, num_heads=heads, num_layers=layers, vocab_size=32102)
config.save_pretrained("umt5")

# Both programs take a folder of this name before the hub. The English T5's vocabulary stands in for UMT5's.
config.save_pretrained("google/umt5-xl")
for name in ("tokenizer.json", "tokenizer_config.json"):
    shutil.copy(huggingface_hub.hf_hub_download("google/flan-t5-small", name), "google/umt5-xl")

torch.manual_seed(1)
state = {f"_encoder.{name}": value for name, value in transformers.UMT5EncoderModel(config).state_dict().items()}
tags = sorted(
    ",".join(["POP:1"] * a + ["PUSH"] * b + ["POP:1"] * c)
    for a in range(5)
    for b in range(5)
    for c in range(2)
    if b or not c
)
for head, inputs, outputs in (("q", 2 * width, width), ("k", 2 * width, width), ("tags", width, len(tags))):
    state |= torch.nn.Linear(inputs, 4 * width).state_dict(prefix=f"_dense_hidden_{head}.")
    state |= torch.nn.Linear(4 * width, outputs, bias=head == "tags").state_dict(prefix=f"_dense_{head}.")

# As in real text, about three words in ten start a mention: here, those whose first dimension is above 0.5.
state["_dense_hidden_tags.weight"][0] = torch.eye(width)[0]
state["_dense_tags.weight"].zero_()[tags.index("PUSH,POP:1"), 0] = 1
state["_dense_tags.bias"].fill_(-10)[[0, tags.index("PUSH,POP:1")]] = torch.tensor([0.5, 0])

folder = Path("model")
folder.mkdir()
torch.save(state, folder / "model.pt")
(folder / "tags.txt").write_text("".join(f"{tag}\n" for tag in tags))
options = {"encoder": "umt5", "segment": 512, "right": 50, "depth": 5, "batch_size": 8}
(folder / "options.json").write_text(json.dumps(options))
