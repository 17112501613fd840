"""Which calls of fft are tried. A library picks its algorithm by the prime factors of each length."""

from typing import Any, Final

from laxref.layout import Shape
from laxspec import Domain, Sampling, Tensor, Variables, each, one_of, weighted

# Libraries have radices up to 13, so 17 is the shortest length that needs another algorithm.
_SHORT: Final = (2, 1, 3, 4, 5, 6, 7, 8, 9, 11, 12, 16, 17)
# Powers of two, products of small primes and large primes, both below and past what fits in a GPU's shared memory.
_LONG: Final = {
    1: (64, 100, 127, 256, 400, 1000, 1009, 1024, 4096, 8191, 10000, 2 * 5003, 11025, 2**14),
    2: (19, 32, 2 * 23, 48, 63, 64),
    3: (8, 13, 16, 19, 20),
}


def _lengths(count: int, long: bool) -> Domain:
    return each([weighted(dict.fromkeys(_SHORT, int(not long)) | dict.fromkeys(_LONG[count], int(long)))] * count)


def _arguments(fft_type: str, double: bool, lengths: Shape, batch: Shape) -> dict[str, Any]:
    dtype = (("float32", "float64") if fft_type == "RFFT" else ("complex64", "complex128"))[double]
    last = lengths[-1] // 2 + 1 if fft_type == "IRFFT" else lengths[-1]
    return {"x": Tensor((*batch, *lengths[:-1], last), dtype), "fft_type": fft_type, "fft_lengths": lengths}


SAMPLINGS: Final = {
    "fft": Sampling(
        variables=Variables(
            fft_type=one_of("FFT", "IFFT", "RFFT", "IRFFT"),
            double=one_of(False, False, True),
            count=weighted({1: 5, 2: 3, 3: 2}),
            long=one_of(False, False, True),
            lengths=_lengths,
            batch_rank=one_of(0, 1, 1, 2),
            batch=lambda batch_rank: each([weighted({1: 4, 2: 8, 3: 4, 5: 2, 0: 1})] * batch_rank),
        ),
        arguments=_arguments,
        # A transform is one call of a library, and compiles fast.
        price=lambda: 0.4,
    )
}
