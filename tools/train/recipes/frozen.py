"""The exported trunk, from whose states the branches learn: they see exactly what they will see in the product."""

from pathlib import Path

import onnxruntime
import torch
from torch import Tensor

from recipes.export.encoder import TAPS
from recipes.heads import Batch
from recipes.shipped import read_splitter


class FrozenTrunk:
    def __init__(self, folder: Path) -> None:
        self.splitter = read_splitter(folder)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self.session = onnxruntime.InferenceSession(folder / "model.onnx", options)

    def taps(self, inputs: Batch) -> list[Tensor]:
        feeds = {"ids": inputs["ids"].int().numpy(), "lengths": inputs["mask"].sum(1).int().numpy()}
        return [torch.from_numpy(tap) for tap in self.session.run(TAPS, feeds)]
