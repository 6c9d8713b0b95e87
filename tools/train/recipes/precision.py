"""Training in bfloat16, which is some three times as quick where the processor has it."""

import torch


def has_bfloat16() -> bool:
    """Without its instructions it would be emulated, at a loss."""
    return torch.get_default_device().type == "cuda" or torch.cpu._is_avx512_bf16_supported()


def half_precision(wanted: bool = True) -> torch.autocast:
    return torch.autocast(torch.get_default_device().type, torch.bfloat16, enabled=wanted and has_bfloat16())
