"""Settings for laxcheck's own processes that Python has no function for."""

import ctypes
import gc
import signal
import sys
from typing import Final

_PR_SET_PDEATHSIG: Final = 1
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
NO_SPINNING: Final = {"OPENBLAS_THREAD_TIMEOUT": "4", "OMP_WAIT_POLICY": "PASSIVE"}
"""Defaults for the environment. A library's idle threads would wait busily, on the cores of the other workers."""

_LIBC: Final = ctypes.CDLL(None)


def die_with_parent() -> None:
    if sys.platform == "linux":
        _LIBC.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def keep_freed_memory() -> None:
    """The judges make and drop arrays by the thousand, and glibc would have each one's pages faulted in anew."""
    gc.freeze()  # What has been imported stays, and need not be gone through again and again.
    if hasattr(_LIBC, "mallopt"):
        _LIBC.mallopt(_M_MMAP_THRESHOLD, 2**25)
        _LIBC.mallopt(_M_TRIM_THRESHOLD, 2**27)
