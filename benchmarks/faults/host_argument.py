"""Faults in how a compiled function takes a host array."""

from types import SimpleNamespace

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.host_argument import Argument
from benchmarks.sound.routine import Usage, sample


def _with_function(action, route="jit"):
    """A witness: `action` gets a compiled flip and a matrix."""
    settings = SimpleNamespace(function="flip", route=route)
    return Usage(Argument, lambda library: action(library.array_compile(sample((2, 3)), settings), sample((2, 3))))


def _donate_aligned(function, values):
    memory = np.zeros(values.size + 16, values.dtype)
    host = memory[-memory.ctypes.data % 64 // values.itemsize :][: values.size].reshape(values.shape)
    host[...] = values
    function(host)
    return host


@fault(
    "host memory",
    when=lambda a: a.route == "ahead-of-time" and a.host.flags.f_contiguous and not a.host.flags.c_contiguous,
    witness=_with_function(lambda function, host: function(np.asfortranarray(host)), "ahead-of-time"),
)
def executable_takes_dense_for_row_major(a):
    """A function that was compiled ahead of time checks that its argument is dense, but not in which order."""
    return a.sound(host=a.host.T.reshape(a.host.shape))


@fault(
    "state",
    when=lambda a: not a.host.flags.writeable,
    witness=_with_function(
        lambda function, host: (function(view := np.broadcast_to(host, host.shape)), host.fill(1), function(view))[-1]
    ),
)
def read_only_argument_is_transferred_once(a):
    """An array that is not writable is taken never to change, so its buffer is kept for later calls."""
    return a.cache.setdefault(id(a.host), (a.host, a.sound()))[1]


@fault(
    "host memory",
    when=lambda a: a.route == "donating" and a.host.flags.carray and a.host.ctypes.data % 64 == 0,
    witness=_with_function(_donate_aligned, "donating"),
)
def donation_reuses_aligned_host_memory(a):
    """A source that could be adopted is donated like a device buffer, and the function works in it."""
    buffer = a.sound()
    a.host[...] = np.flip(buffer)
    return buffer
