"""What Transformers computes. Reads a JSON list of [function, arguments] from stdin, and prints the results."""

import json
import sys
from pathlib import Path

import huggingface_hub
import torch
import transformers as T

torch.set_num_threads(1)
torch.set_grad_enabled(False)
torch.manual_seed(1)

BERT = {
    "vocab_size": 400,
    "hidden_size": 16,
    "num_attention_heads": 2,
    "intermediate_size": 24,
    "num_hidden_layers": 2,
    "initializer_range": 0.4,
}
T5 = {"vocab_size": 400, "d_model": 16, "d_kv": 6, "num_heads": 2, "d_ff": 24, "num_layers": 2}
TINY = {
    "rembert": lambda: T.RemBertModel(T.RemBertConfig(input_embedding_size=8, **BERT)),
    "roberta": lambda: T.RobertaModel(T.RobertaConfig(**BERT)),
    "t5": lambda: T.T5EncoderModel(T.T5Config(**T5)),
    "mt5": lambda: T.MT5EncoderModel(T.MT5Config(**T5)),
    "umt5": lambda: T.UMT5EncoderModel(T.UMT5Config(**T5)),
}


def save(model, folder, storage):
    """Stores a model in one of the ways that the hub has them, rounding its weights to what is stored."""
    model.config.save_pretrained(folder)
    if storage == "shards":
        return model.save_pretrained(folder, max_shard_size="10KB")
    if storage == "bfloat16":
        model.bfloat16().save_pretrained(folder)
        return model.float()
    state = {name: value.T.contiguous().T if value.dim() == 2 else value for name, value in model.state_dict().items()}
    torch.save(state, Path(folder, "pytorch_model.bin"), _use_new_zipfile_serialization=storage == "pickle")


def states(name, windows, folder=None, storage=None):
    if folder:
        model = TINY[name]().eval()
        for value in model.parameters():
            value += 0.1 * torch.randn_like(value)  # norms and biases start as ones and zeros
        save(model, folder, storage)
    else:
        model = (T.T5EncoderModel if "t5" in name else T.AutoModel).from_pretrained(name, dtype=torch.float32).eval()
    return [model(torch.tensor([ids])).last_hidden_state.flatten().tolist() for ids in windows]


def subwords(name, words):
    """By the published tokenizer.json, and by Transformers, which takes only a part of it."""
    published = T.PreTrainedTokenizerFast(tokenizer_file=huggingface_hub.hf_hub_download(name, "tokenizer.json"))
    return [
        each(words, add_special_tokens=False).input_ids for each in (published, T.AutoTokenizer.from_pretrained(name))
    ]


json.dump(
    [{"states": states, "subwords": subwords}[task](**arguments) for task, arguments in json.load(sys.stdin)],
    sys.stdout,
)
