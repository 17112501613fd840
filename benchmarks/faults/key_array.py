"""Faults of arrays of typed keys."""

import pickle

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.key_array import KeyMember
from benchmarks.sound.routine import Usage


def _on_keys(shape, action, impl="threefry2x32"):
    """A witness: `action` on keys whose words all differ. `shape` ends with the number of words."""
    words = np.arange(np.prod(shape), dtype="uint32").reshape(shape)
    return Usage(KeyMember, lambda library: action(library.array_wrap_keys(words, impl)))


@fault(
    "combination",
    when=lambda m: m.name == "flip" and m.x.ndim > 1,
    witness=_on_keys((2, 3, 2), lambda x: x.flip().read()),
)
def flip_of_key_matrix_reverses_the_words(m):
    """The path for several axes is given those of the buffer, which has one more than the keys."""
    return m.x.like(np.flip(m.x.read()))


@fault(
    "combination",
    when=lambda m: m.name == "__getitem__" and isinstance(m.arguments[0], tuple) and m.arguments[0][-1] is not None,
    witness=_on_keys((2, 2), lambda x: x[..., -1].read()),
)
def ellipsis_reaches_the_words(m):
    """An index is passed on to the buffer as it is, so what follows an ellipsis picks among the words."""
    words = m.x.read()[m.arguments[0]]
    return m.x.like(words) if words.ndim and words.shape[-1] else m.sound()


@fault(
    "state",
    when=lambda m: m.name == "__reduce__" and m.x.impl == "unsafe_rbg",
    witness=_on_keys((4,), lambda x: pickle.loads(pickle.dumps(x)).impl, "unsafe_rbg"),
)
def pickle_infers_implementation_from_width(m):
    """Only the words are stored, and four of them are taken to mean rbg."""
    return m.sound(x=m.x.like(m.x.read(), impl="rbg"))
