"""The Python peer of the benchmark, and the int8 export that the transformers.js peer runs.

The checkpoint's heads are untrained, which changes their answers but not their speed.
"""

import json
import os
import sys
import time
from pathlib import Path
from typing import Any

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime
import torch
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic
from transformers import (
    AutoModelForSequenceClassification,
    AutoModelForTokenClassification,
    AutoTokenizer,
    logging,
    pipeline,
)

CHECKPOINT = "google-bert/bert-base-multilingual-cased"
BATCH = 16
# For each task: the kind of model, and its number of labels.
MODELS = {
    "sentiment": (AutoModelForSequenceClassification, 3),
    "entities": (AutoModelForTokenClassification, 7),
    "moderation": (AutoModelForSequenceClassification, 8),
}


def export(folder: Path, kind: Any, labels: int) -> None:
    model = kind.from_pretrained(CHECKPOINT, num_labels=labels, attn_implementation="eager")
    tokenizer = AutoTokenizer.from_pretrained(CHECKPOINT)
    tokenizer.save_pretrained(folder)
    model.config.save_pretrained(folder)
    inputs = dict(tokenizer(["a short text", "another"], padding=True, return_tensors="pt"))
    shapes = {name: {0: "texts", 1: "pieces"} for name in inputs}
    (folder / "onnx").mkdir(exist_ok=True)
    full = folder / "onnx/model.onnx"
    names = ["input_ids", "attention_mask", "token_type_ids"]
    arguments = tuple(inputs[name] for name in names)
    torch.onnx.export(
        model.eval(), arguments, full, input_names=names, output_names=["logits"], dynamic_axes=shapes, dynamo=False
    )
    quantize_dynamic(full, folder / "onnx/model_quantized.onnx", weight_type=QuantType.QInt8, reduce_range=True)
    full.unlink()


def texts_a_second(texts: list[str]) -> dict[str, float]:
    sentiment, moderation = (
        pipeline("text-classification", model=CHECKPOINT, device="cpu", truncation=True) for _ in range(2)
    )
    pipelines: list[Any] = [sentiment, pipeline("token-classification", model=CHECKPOINT, device="cpu"), moderation]
    for each in pipelines:
        each(texts[:20])
    by_length = sorted(texts, key=len)

    def speed(used: list[Any], ordered: list[str], batch_size: int) -> float:
        started = time.perf_counter()
        for each in used:
            each(ordered, batch_size=batch_size)
        return len(texts) / (time.perf_counter() - started)

    return {
        "plain": speed(pipelines[:1], texts, 1),
        "sorted": speed(pipelines[:1], by_length, BATCH),
        "threeModels": speed(pipelines, by_length, BATCH),
    }


def products_a_second(size: int = 1536, rounds: int = 300) -> float:
    """ONNX Runtime's own rate on all cores, in one large int8 matrix multiplication."""
    weights = numpy_helper.from_array(np.ones((size, size), np.int8), "weights")
    rows = helper.make_tensor_value_info("rows", TensorProto.UINT8, [size, size])
    product = helper.make_tensor_value_info("product", TensorProto.INT32, [size, size])
    node = helper.make_node("MatMulInteger", ["rows", "weights"], ["product"])
    graph = helper.make_graph([node], "multiply", [rows], [product], [weights])
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=9)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = os.cpu_count()
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    feeds = {"rows": np.ones((size, size), np.uint8)}
    started = time.perf_counter()
    for _ in range(rounds):
        session.run(None, feeds)
    return rounds * size**3 / (time.perf_counter() - started)


logging.set_verbosity_error()
if sys.argv[1] == "export":
    for task, (kind, labels) in MODELS.items():
        export(Path(sys.argv[2]) / task, kind, labels)
elif sys.argv[1] == "multiply":
    print(products_a_second())
else:
    print(json.dumps(texts_a_second(json.load(sys.stdin))))
