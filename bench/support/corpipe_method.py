"""Times CorPipe's method on a CoNLL-U file: one pass of 512 subwords a sentence, through an encoder of base size.

The weights are random, which does not change the time. Only the encoder counts, on a sample that is scaled up.
"""

import json
import re
import sys
import time
from pathlib import Path

import torch
from transformers import BertConfig, BertModel

SAMPLE, BATCH = 24, 8

sentences = len(re.findall(r"^1\t", Path(sys.argv[1]).read_text(encoding="utf-8"), re.MULTILINE))
encoder = BertModel(BertConfig(), add_pooling_layer=False).eval()
with torch.inference_mode():
    encoder(torch.randint(1000, (1, 512)))
    start = time.perf_counter()
    for _ in range(SAMPLE // BATCH):
        encoder(torch.randint(1000, (BATCH, 512)))
seconds = (time.perf_counter() - start) * sentences / SAMPLE
print(json.dumps({"seconds": seconds, "note": f"scaled from {SAMPLE} of {sentences} sentences"}))
