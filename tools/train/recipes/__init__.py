import os

# ONNX Runtime reads this as it loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# Batches have thousands of shapes. With PyTorch's small caches, compiling their kernels again takes half of each step.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "6000")
os.environ.setdefault("LRU_CACHE_CAPACITY", "3000")
