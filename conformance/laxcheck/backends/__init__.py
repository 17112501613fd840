"""The worker's side: what runs in the child process, next to the backend.

This package needs only Python 3.9, NumPy, ml_dtypes and the framework under test, so that it also runs in an
environment that has no laxcheck.
"""

BUNDLED = {
    "torch": "torch",
    "mlx": '"mlx[cpu]"',
    "onnxruntime": "onnx onnxruntime",
    "iree": "iree-base-compiler iree-base-runtime",
}
"""Each bundled adapter, with the packages of the extra of its name."""
