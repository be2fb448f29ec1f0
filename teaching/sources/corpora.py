"""Copies the train splits that allow commercial use. Of each new corpus, it holds some documents out for tuning."""

import gzip
import re
from pathlib import Path

CLOSED_CORPORA = ["de_pcc"]
CLOSED_GENRES = re.compile(r"# newdoc id = GUM_(reddit|essay|fiction|letter|podcast|whow|conversation)_")
# AnCora's fiction and essays have no coreference. A network that sees them learns to find none in such texts.
UNANNOTATED = "# newdoc id = 3LB-CAST"
DOCUMENT_START = re.compile(r"^(?=# newdoc\b|#begin document)", re.MULTILINE)
HELD_OUT_EVERY = {"ru_rucor": 10, "sl_senticoref": 20, "da_cdt": 8}


def copy_corpora(folder: Path, inputs: Path, held_out: Path) -> None:
    for file in sorted(folder.rglob("*-train.conll*.gz")):
        corpus = file.name.partition("-")[0]
        if corpus in CLOSED_CORPORA:
            continue
        documents = DOCUMENT_START.split(gzip.decompress(file.read_bytes()).decode())
        documents = [text for text in documents if text.strip() and not CLOSED_GENRES.match(text)]
        documents = [text for text in documents if not text.startswith(UNANNOTATED)]
        if every := HELD_OUT_EVERY.get(corpus):
            (held_out / file.stem).write_text("".join(documents[every - 1 :: every]), "utf-8")
            del documents[every - 1 :: every]
        (inputs / file.stem).write_text("".join(documents), "utf-8")
