"""Tiny untrained models with the real checkpoints' architectures and names, for `model.mirror`.

They show that a recipe runs, and nothing about the real checkpoint. Usage: python -m experiments.stand_ins FOLDER
"""

import json
import re
import string
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import torch
import transformers as hf
from tokenizers import ByteLevelBPETokenizer

from dischargekit.corpus.synth import synthetic_corpus
from dischargekit.scoring.hub import quietly

PIECES = 1500


def _tokenizers(texts: Sequence[str]) -> dict[str, hf.PreTrainedTokenizerBase]:
    def byte_pairs(*special: str) -> dict:
        tokenizer = ByteLevelBPETokenizer()
        tokenizer.train_from_iterator(texts, PIECES, special_tokens=list(special), show_progress=False)
        model = json.loads(tokenizer.to_str())["model"]
        return {"vocab": model["vocab"], "merges": list(map(tuple, model["merges"]))}

    # The commonest words and every letter, since the trainers of these two kinds differ from run to run.
    words = [word for word, _ in Counter(re.findall(r"\w\w+", " ".join(texts))).most_common(PIECES)]
    letters = sorted(set("".join(texts)) - set(string.whitespace))
    t5 = ["<pad>", "</s>", "<unk>", "▁", *letters, *(f"▁{word}" for word in words)]
    bert = [*dict.fromkeys(piece.lower() for piece in [*letters, *words, *(f"##{letter}" for letter in letters)])]
    bert = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *bert]
    pairs = byte_pairs("<|endoftext|>")
    return {
        "t5": hf.T5Tokenizer(vocab=[(piece, -5.0) for piece in t5], extra_ids=0),
        "bert": hf.BertTokenizer(vocab={piece: number for number, piece in enumerate(bert)}),
        "roberta": hf.RobertaTokenizer(**byte_pairs("<s>", "<pad>", "</s>", "<unk>", "<mask>")),
        "gpt2": hf.GPT2Tokenizer(**pairs),
        "llama": hf.GPT2Tokenizer(**pairs, add_bos_token=True),
    }


@quietly()
def make_stand_ins(folder: Path, texts: Sequence[str], width: int = 64) -> None:
    sizes = {"hidden_size": width, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 2 * width}
    sizes["initializer_range"] = 0.1  # at the usual 0.02, such a narrow model is slow to start
    t5 = {"d_model": width, "d_kv": width // 2, "d_ff": 2 * width, "num_layers": 1, "num_heads": 2}
    bart = {
        f"{half}_{key}": size
        for half in ("encoder", "decoder")
        for key, size in (("layers", 1), ("attention_heads", 2), ("ffn_dim", 2 * width))
    }
    ends = {"bos_token_id": 0, "eos_token_id": 0}
    gpt2 = {"n_embd": width, "n_layer": 1, "n_head": 2, "initializer_range": 0.1, **ends}
    models = {
        "google-t5/t5-base": (hf.T5ForConditionalGeneration, "t5", {**t5, "decoder_start_token_id": 0}),
        "facebook/bart-base": (hf.BartForConditionalGeneration, "roberta", {**bart, "d_model": width, "init_std": 0.1}),
        "google-bert/bert-base-uncased": (hf.BertModel, "bert", sizes),
        "emilyalsentzer/Bio_ClinicalBERT": (hf.BertModel, "bert", sizes),
        "FacebookAI/roberta-base": (hf.RobertaModel, "roberta", {**sizes, "max_position_embeddings": 514}),
        "allenai/longformer-base-4096": (
            hf.LongformerModel,
            "roberta",
            {**sizes, "max_position_embeddings": 4098, "attention_window": 16},
        ),
        "openai-community/gpt2": (hf.GPT2LMHeadModel, "gpt2", gpt2),
        "openai-community/gpt2-large": (hf.GPT2LMHeadModel, "gpt2", {**gpt2, "n_embd": width * 3 // 2, "n_layer": 2}),
        # LoRA never trains the output layer, which must start wide enough to favour a token.
        "meta-llama/Meta-Llama-3-8B": (
            hf.LlamaForCausalLM,
            "llama",
            {**sizes, **ends, "num_key_value_heads": 1, "initializer_range": 0.2},
        ),
    }
    tokenizers = _tokenizers(texts)
    for seed, (name, (kind, tokens, config)) in enumerate(models.items()):
        torch.manual_seed(seed)
        kind(kind.config_class(vocab_size=len(tokenizers[tokens]), **config)).save_pretrained(folder / name)
        tokenizers[tokens].save_pretrained(folder / name)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        stays = list(synthetic_corpus(Path(scratch, "corpus"), 200, "discharge-me", seed=1).stays())
    charts = [text for stay in stays for text in (stay.source, stay.radiology, stay.instructions, stay.course)]
    make_stand_ins(Path(sys.argv[1]), charts)
