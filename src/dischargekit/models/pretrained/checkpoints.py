"""From checkpoints to one transformers model, after checking that they can be had and that they fit."""

from pathlib import Path
from typing import Any

import psutil
import torch
import transformers
from transformers import AutoConfig, AutoModel, AutoModelForCausalLM, AutoModelForSeq2SeqLM, AutoTokenizer

from dischargekit.errors import InputError
from dischargekit.models.batches import best_device
from dischargekit.models.pretrained.settings import Settings
from dischargekit.models.pretrained.tokens import Tokens
from dischargekit.scoring.hub import fetch, quietly

TRAINED_BYTES = 20  # for each weight: itself, its gradient, Adam's two moments, and the best so far


def _located(name: str, mirror: str) -> str:
    if not (name and mirror):
        return name
    if not Path(mirror, name).is_dir():
        raise InputError(f'"{name}" is not in {mirror}, the folder that model.mirror names')
    return str(Path(mirror, name))


def _kind(settings: Settings) -> Any:
    return AutoModelForSeq2SeqLM if settings.architecture == "seq2seq" else AutoModelForCausalLM


def _config(name: str, settings: Settings, download: bool) -> Any:
    config = fetch(AutoConfig, name, download)
    if config.is_encoder_decoder != (settings.architecture == "seq2seq"):
        raise InputError(f'"{name}" is a {config.model_type}, which does not fit model.architecture')
    if not settings.dropout:
        config.update({key: 0.0 for key, value in config.to_dict().items() if "drop" in key and type(value) is float})
    return config


def _check_positions(name: str, config: Any, needed: int) -> None:
    """T5's positions are relative, so it has no limit. RoBERTa's and Longformer's start after the padding's."""
    if most := getattr(config, "max_position_embeddings", 0):
        most -= 2 if config.model_type in ("roberta", "xlm-roberta", "longformer") else 0
        if needed > most:
            raise InputError(f'"{name}" has room for {most} tokens, not {needed}: lower the lengths in the recipe')


def free_memory() -> int:
    if best_device().type == "cuda":
        return torch.cuda.mem_get_info()[0]
    return int(psutil.virtual_memory().available)


def check_memory(name: str, needed: float, remedy: str) -> None:
    if needed > (free := free_memory()):
        raise InputError(f"{name} needs at least {needed / 1e9:.1f} GB, and {free / 1e9:.1f} GB are free: {remedy}")


def _check_training_memory(settings: Settings, parts: list[tuple[Any, Any]]) -> None:
    with torch.device("meta"):
        try:
            count = sum(kind.from_config(config).num_parameters() for kind, config in parts)
        except ValueError as error:
            raise InputError(f'"{settings.checkpoint}" cannot write text: choose another checkpoint') from error
    each = 0.8 if settings.four_bit else 4 if settings.lora_rank else TRAINED_BYTES
    remedy = "choose a smaller checkpoint, or set model.lora_rank and model.four_bit"
    check_memory(f'training "{settings.checkpoint}"', count * each, remedy)


@quietly()
def start(settings: Settings, longest_output: int, download: bool) -> tuple[Any, Tokens, Tokens]:
    """The untrained model, and the tokens that it reads and writes."""
    name, encoder_name = (_located(each, settings.mirror) for each in (settings.checkpoint, settings.encoder))
    config = _config(name, settings, download)
    passage = settings.passage_length if settings.join == "fusion" else settings.source_length
    written = max(settings.target_length, longest_output)
    needed = {"seq2seq": max(passage, written), "paired": written, "decoder": passage + written}
    _check_positions(name, config, needed[settings.architecture])
    parts = [(_kind(settings), config)]
    if settings.encoder:
        config.update({"is_decoder": True, "add_cross_attention": True})
        parts.append((AutoModel, _config(encoder_name, settings, download)))
        _check_positions(encoder_name, parts[1][1], passage)
    _check_training_memory(settings, parts)

    writes = Tokens.of(fetch(AutoTokenizer, name, download))
    reads = Tokens.of(fetch(AutoTokenizer, encoder_name, download)) if settings.encoder else writes
    if writes.marks.end < 0:
        raise InputError(f'"{name}" has no token that ends a text: choose another checkpoint')
    options: dict[str, Any] = {"dtype": torch.float32}
    if settings.four_bit:
        four_bit = transformers.BitsAndBytesConfig(  # type: ignore[no-untyped-call]
            load_in_4bit=True, bnb_4bit_quant_type="nf4", bnb_4bit_use_double_quant=True
        )
        options |= {"quantization_config": four_bit, "device_map": {"": best_device()}}
    base = fetch(_kind(settings), name, download, config=config, **options)
    _embed_added_tokens(base, writes)
    if settings.encoder:
        encoder = fetch(AutoModel, encoder_name, download, config=parts[1][1], **options)
        _embed_added_tokens(encoder, reads)
        encoder.config.name_or_path = base.config.name_or_path = ""  # or the folder would name them
        base = transformers.EncoderDecoderModel(encoder=encoder, decoder=base)
        base.config.decoder_start_token_id, base.config.pad_token_id = writes.marks.end, writes.marks.pad
    return base, reads, writes


@torch.no_grad()
def _embed_added_tokens(base: Any, tokens: Tokens) -> None:
    """A new token starts like one of the checkpoint's rarest."""
    first = tokens.marks.first_added
    if tokens.size == first:
        return
    base.resize_token_embeddings(tokens.size, mean_resizing=False)
    tables = (base.get_input_embeddings(), base.get_output_embeddings())
    for weight in dict.fromkeys(table.weight for table in tables if table is not None):
        rare = weight[first * 9 // 10 : first]
        weight[first:] = rare.mean(dim=0) + rare.std(dim=0) * torch.randn_like(weight[first:])


def add_lora(base: Any, rank: int) -> None:
    from peft import LoraConfig, inject_adapter_in_model

    inject_adapter_in_model(LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear"), base)
    for module in base.modules():
        # Or bitsandbytes repacks its weights at the first validation, in a form that is only for inference.
        if hasattr(module, "support_avx512bf16_for_cpu"):
            module.support_avx512bf16_for_cpu = False
    if not base.config.is_encoder_decoder and best_device().type != "cpu":
        base.gradient_checkpointing_enable({"use_reentrant": False})  # Llama's activations outweigh its weights


@quietly()
def save(base: Any, folder: Path) -> None:
    """Without its LoRA layers, so that it loads as any checkpoint does."""
    adapted = {name: module for name, module in base.named_modules() if hasattr(module, "base_layer")}
    try:
        for name, module in adapted.items():
            base.set_submodule(name, module.base_layer)
        base.save_pretrained(folder)
    finally:
        for name, module in adapted.items():
            base.set_submodule(name, module)


@quietly()
def restore(folder: Path, settings: Settings) -> Any:
    size = sum(file.stat().st_size for file in folder.glob("*.safetensors"))
    check_memory(f"the model in {folder.parent}", size, "use a larger machine")
    kind: Any = AutoModelForCausalLM if settings.architecture == "decoder" else AutoModelForSeq2SeqLM
    place = {"device_map": {"": best_device()}} if settings.four_bit else {}
    return kind.from_pretrained(folder, dtype=torch.float32, local_files_only=True, trust_remote_code=False, **place)
