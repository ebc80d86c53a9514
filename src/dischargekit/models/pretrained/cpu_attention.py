"""Attention as two matrix products. On a CPU, torch's fused kernel gains nothing from bfloat16, and these do."""

from typing import Any

import torch
from torch import Tensor, nn
from transformers import AttentionInterface, AttentionMaskInterface
from transformers.masking_utils import eager_mask

NAME = "dischargekit_cpu"


def _attend(
    module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: Tensor | None,
    scaling: float | None = None,
    dropout: float = 0.0,
    position_bias: Tensor | None = None,
    **_: Any,
) -> tuple[Tensor, None]:
    """query, key, value: (batch, heads, length, head_width). The names are those that transformers calls with."""
    scores = (query * (scaling or query.shape[3] ** -0.5)) @ key.mT
    for bias in (position_bias, attention_mask):
        if bias is not None:
            scores += bias.to(scores.dtype).contiguous()  # T5's has its heads last, which makes the sum slow
    return (torch.dropout(scores.softmax(dim=3), dropout, dropout > 0) @ value).transpose(1, 2).contiguous(), None


def use_cpu_attention(base: nn.Module) -> None:
    AttentionInterface.register(NAME, _attend)
    AttentionMaskInterface.register(NAME, eager_mask)
    for module in base.modules():
        config: Any = getattr(module, "config", None)
        if getattr(config, "model_type", "") in ("t5", "bart", "bert", "roberta", "gpt2"):
            config._attn_implementation = NAME
