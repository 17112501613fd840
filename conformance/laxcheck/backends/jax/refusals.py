"""Which of XLA's errors mean that a platform does not offer a call."""

import re

_BESIDES_UNIMPLEMENTED = {
    # JAX brings the custom calls of its own platforms, but a plugin has only those that it implements.
    "plugin": "NOT_FOUND: No FFI handler registered",
    # A type that one of jaxlib's own kernels lacks, or that an old XLA can only convert.
    "cpu": r"INVALID_ARGUMENT: (\w+_ffi only supports |.* is currently only supported in convert instructions)",
    "gpu": (
        # A type that cuDNN lacks, with and without the autotuner's heading.
        r"(INTERNAL: All backends failed to find supported configs:\s*- )?INTERNAL: Unsupported (convolution )?datatype"
        # It has algorithms for only some convolutions of integers and float8.
        r"|NOT_FOUND: No supported configs found for HLO: %cudnn-conv\S* = \((s8|s32|f8\w+|f32)\["
        r"|INVALID_ARGUMENT: .*Donation requested for buffer with external reference"
    ),
}


def is_refusal(message: str, platform: str) -> bool:
    """`platform` is one of JAX's own, or `plugin`."""
    own = _BESIDES_UNIMPLEMENTED.get(platform)
    return message.startswith("UNIMPLEMENTED") or bool(own and re.match(own, message))
