"""Settings for laxcheck's own processes that Python has no function for."""

import ctypes
import signal
import sys
from typing import Final

_PR_SET_PDEATHSIG: Final = 1
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LIBC: Final = ctypes.CDLL(None)


def die_with_parent() -> None:
    if sys.platform == "linux":
        _LIBC.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def keep_freed_memory() -> None:
    """The judges make and drop arrays by the thousand, and glibc would have each one's pages faulted in anew."""
    if hasattr(_LIBC, "mallopt"):
        _LIBC.mallopt(_M_MMAP_THRESHOLD, 2**25)
        _LIBC.mallopt(_M_TRIM_THRESHOLD, 2**27)
