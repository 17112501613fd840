"""Wrong kernels and gradients of fft."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.generic import lax
from benchmarks.sound.kernel import Jvp
from benchmarks.sound.routine import sample, zeroed
from laxref.dtypes import narrow


def _inverse_real(*lengths):
    return lax("fft", np.fft.rfftn(sample(lengths)).astype("complex64"), fft_type="IRFFT", fft_lengths=lengths)


def _is_long_and_uneven(length):
    return length > 4096 and length.bit_count() > 1


@fault(
    "kernel choice",
    when=lambda g: (
        g.params["fft_type"] == "IRFFT" and g.dtype == "complex64" and _is_long_and_uneven(g.params["fft_lengths"][-1])
    ),
    witness=_inverse_real(6144),
    source="https://github.com/ml-explore/mlx/issues/2034",
)
def long_inverse_has_dropouts(g):
    """A length past 4096 that is no power of two takes several passes, and a stretch of the output stays zero."""
    return [zeroed(g.sound()[0], np.s_[..., 4096:])]


def _has_large_prime_factor(length):
    for prime in (2, 3, 5, 7, 11, 13):
        while length % prime == 0:
            length //= prime
    return length > 1


@fault(
    "combination",
    when=lambda g: (
        g.params["fft_type"] == "IRFFT"
        and len(g.params["fft_lengths"]) > 1
        and _has_large_prime_factor(g.params["fft_lengths"][-1])
    ),
    witness=_inverse_real(2, 34),
    source="https://github.com/DTolm/VkFFT/issues/44",
)
def bluestein_rows_are_written_with_input_pitch(g):
    """Rows whose length has a prime factor above 13 are written as far apart as the spectrum's, which are longer."""
    (out,) = g.sound()
    pitched = np.zeros((*out.shape[:-1], 2 * g.x.shape[-1]), out.dtype)
    pitched[..., : out.shape[-1]] = out
    return [pitched.ravel()[: out.size].reshape(out.shape)]


@fault(
    "transformation",
    when=lambda j: j.kernel.x.ndim > len(j.kernel.params["fft_lengths"]),
    witness=Jvp.at(lax("fft", (2, 3), dtype="complex64", fft_type="FFT", fft_lengths=(3,))),
    source="https://github.com/ml-explore/mlx/pull/4138",
)
def tangent_is_transformed_along_every_axis(j):
    """The rule does not pass the axes on."""
    (out,), params = j.sound(), j.kernel.params
    transform = np.fft.ifftn if params["fft_type"] == "IFFT" else np.fft.fftn
    return [narrow(transform(out, axes=range(out.ndim - len(params["fft_lengths"]))), out.dtype)]
