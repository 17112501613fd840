"""Faults of the device array: transfers from the host, and the array's own methods."""

import numpy as np
from numpy.lib.stride_tricks import as_strided

from benchmarks.fault import fault
from benchmarks.sound.device_array import Member, Transfer
from benchmarks.sound.routine import Usage, sample, zeroed


def _aligned(shape):
    memory = np.arange(np.prod(shape) + 16, dtype="float32")
    return memory[-memory.ctypes.data % 64 // 4 :][: np.prod(shape)].reshape(shape)


def _copy_then_overwrite(library):
    host = _aligned((4,))
    host[:] = 1
    x = library.array_copy(host)
    host[:] = 0
    return x


def _misaligned(count):
    memory = np.ones(count + 1, "float32")
    return memory[:-1] if memory.ctypes.data % 64 else memory[1:]


def _transposed_by_dlpack(library):
    host = _aligned((2, 3))
    host[:] = sample((2, 3))
    return library.array_from_dlpack(host.T)


def _memory_order(host):
    """The axes, from the longest stride to the shortest."""
    return np.argsort([-step for step in host.strides], kind="stable")


def _read_delete_read(library):
    x = library.array(sample((3,)))
    np.asarray(x)
    x.delete()
    return x.tolist()


def _prefetch_copy_write(library):
    x = library.array(sample((3,)))
    x.copy_to_host_async()
    np.array(x)[:] = 0
    return x.tolist()


@fault(
    "host memory",
    when=lambda t: t.way == "copy" and t.aligned and t.host.flags.c_contiguous and t.host.dtype.isnative,
    witness=Usage(Transfer, _copy_then_overwrite),
)
def aligned_source_is_not_copied(t):
    """The zero-copy path is taken even where a copy was asked for."""
    return t.host


@fault(
    "host memory",
    when=lambda t: t.host.flags.c_contiguous and t.host.nbytes >= 1024 and t.host.nbytes % 16 and not t.aligned,
    witness=Usage(Transfer, lambda library: library.array(_misaligned(257))),
    late=True,
)
def unaligned_copy_drops_its_last_bytes(t):
    """A source that cannot be adopted is copied 16 bytes at a time, and from 1 KiB on no loop takes the rest."""
    buffer = t.sound()
    buffer.reshape(-1).view(np.uint8)[buffer.nbytes // 16 * 16 :] = 0
    return buffer


@fault(
    "host memory",
    when=lambda t: t.way == "dlpack" and t.aligned and t.host.flags.f_contiguous,
    witness=Usage(Transfer, _transposed_by_dlpack),
)
def dlpack_ignores_column_major_strides(t):
    """A dense, aligned buffer is adopted as if it were row-major."""
    return t.host.T.reshape(t.host.shape).copy()


@fault(
    "host memory",
    when=lambda t: t.host.size > 1 and any(step > 0 and step % t.host.itemsize for step in t.host.strides),
    witness=Usage(Transfer, lambda library: library.array(np.array([(1, 0), (2, 0)], "f4, u1")["f0"])),
)
def strides_counted_in_elements(t):
    """A stride in bytes is divided by the item size, and the remainder is lost."""
    return t.sound(host=as_strided(t.host, strides=[step - step % t.host.itemsize for step in t.host.strides]))


@fault(
    "host memory",
    when=lambda t: t.host.ndim > 1 and t.host.strides[0] < 0 and t.host.strides[-1] == t.host.itemsize,
    witness=Usage(Transfer, lambda library: library.array(sample((3, 2))[::-1])),
)
def dense_rows_are_copied_in_address_order(t):
    """The path that copies whole rows starts from the lowest address, which undoes a reversal of the first axis."""
    return t.sound(host=t.host[::-1])


@fault(
    "host memory",
    when=lambda t: (
        t.host.ndim > 2
        and t.host.size
        and not (t.host.flags.c_contiguous or t.host.flags.f_contiguous)
        and t.host.transpose(_memory_order(t.host)).flags.c_contiguous
    ),
    witness=Usage(Transfer, lambda library: library.array(sample((2, 3, 4)).transpose(1, 2, 0))),
    late=True,
)
def dense_permutation_is_applied_not_undone(t):
    """A dense source is sent as it lies and transposed on the device, by the inverse of the right permutation."""
    order = _memory_order(t.host)
    return t.sound(host=t.host.transpose(order).transpose(order).reshape(t.host.shape))


@fault(
    "host memory",
    when=lambda t: t.host.ndim > 1 and t.host.size and t.host.strides[-1] == 0 and t.host.shape[-1] > 1,
    witness=Usage(Transfer, lambda library: library.array(np.broadcast_to(sample((3, 1)), (3, 2)))),
    late=True,
)
def broadcast_column_is_tiled(t):
    """Only the distinct elements are sent, and they are repeated as a whole, as is right for a leading axis."""
    return t.sound(host=np.resize(t.host[..., 0], t.host.shape))


@fault(
    "host memory",
    when=lambda t: t.host.nbytes > 2**16 and t.host.nbytes % 2**16 and not t.host.flags.c_contiguous,
    witness=Usage(Transfer, lambda library: library.array(sample((130, 130)).T)),
)
def last_staging_buffer_is_not_flushed(t):
    """A strided source is gathered through a buffer of 64 KiB, which is sent only when it is full."""
    sent = t.host.nbytes // 2**16 * 2**16 // t.host.itemsize
    return zeroed(t.sound().ravel(), np.s_[sent:]).reshape(t.host.shape)


@fault(
    "values",
    when=lambda t: t.host.dtype.name == "bfloat16" and not t.host.flags.c_contiguous,
    witness=Usage(Transfer, lambda library: library.array(np.full(4, 0x7F81, "uint16").view("bfloat16")[::2])),
)
def strided_bf16_loses_nan_payloads(t):
    """It is gathered as float32, and the way back makes every NaN the usual one."""
    return t.sound().astype(np.float32).astype(t.host.dtype)


@fault(
    "unusual dtype",
    when=lambda t: t.host.dtype.name in ("int4", "uint4") and t.host.size > 1 and t.host.size % 2,
    witness=Usage(Transfer, lambda library: library.array(np.ones(3, "int4"))),
)
def odd_nibble_is_dropped(t):
    """Two elements are packed into a byte, and the count of bytes is rounded down."""
    buffer = t.sound()
    buffer.flat[-1] = 0
    return buffer


@fault(
    "kernel choice",
    when=lambda m: m.name == "__iter__" and m.x.ndim > 1 and m.x.shape[0] > 100,
    witness=Usage(Member, lambda library: list(map(np.asarray, library.array(sample((101, 2)))))),
)
def last_chunk_of_rows_overlaps(m):
    """Rows come in slices of 100, and the start of a short last slice is clamped."""
    rows = list(m.sound())
    whole = len(rows) // 100 * 100
    return iter(rows[:whole] + rows[-100:][: len(rows) - whole])


@fault(
    "combination",
    when=lambda m: m.name == "tobytes" and m.x.ndim > 2 and "F" in (*m.arguments, *m.keywords.values()),
    witness=Usage(Member, lambda library: list(library.array(sample((2, 3, 2))).tobytes("F"))),
)
def column_major_bytes_swap_two_axes(m):
    """Column-major order is made by a batched matrix transpose, which leaves the leading axes in front."""
    return m.x.read().swapaxes(-1, -2).tobytes()


@fault(
    "unusual dtype",
    when=lambda m: m.name in ("item", "__int__", "__index__") and m.x.dtype == np.uint64,
    witness=Usage(Member, lambda library: library.array(np.array(2**63 + 1, "uint64")).item()),
)
def uint64_scalar_is_read_as_signed(m):
    """Every integer scalar comes back through an int64."""
    return (m.sound() + 2**63) % 2**64 - 2**63


@fault(
    "unusual dtype",
    when=lambda m: m.name == "__bool__" and m.x.size == 1 and "float" in m.x.dtype.name and m.x.dtype.itemsize < 4,
    witness=Usage(Member, lambda library: bool(library.array(np.array(-0.0, "bfloat16")))),
    late=True,
)
def narrow_negative_zero_is_true(m):
    """Floats that the host has no scalar for are tested by their bits."""
    return any(m.x.read().tobytes())


@fault(
    "state",
    when=lambda m: m.name in ("__array__", "tolist", "tobytes", "item", "__str__"),
    witness=Usage(Member, _read_delete_read),
)
def host_cache_outlives_deletion(m):
    """The first read leaves a copy on the host, which later reads use without asking whether the array lives."""
    if not hasattr(m.x, "cached"):
        m.x.cached = m.x.like(m.x.read())
    return m.sound(x=m.x.cached)


@fault(
    "state",
    when=lambda m: m.name in ("copy_to_host_async", "__array__"),
    witness=Usage(Member, _prefetch_copy_write),
    late=True,
)
def prefetched_buffer_is_handed_out_as_copy(m):
    """After a prefetch, a request for a copy gets the host buffer itself, from which later reads are served."""
    result = m.sound()
    if m.name == "copy_to_host_async":
        m.x.prefetched = True
    elif getattr(m.x, "prefetched", False) and result.flags.writeable:
        return m.x.buffer
    return result
