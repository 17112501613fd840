"""Wrong Fourier transforms and loops."""

from benchmarks.fault import fault
from benchmarks.sound.generic import lax
from benchmarks.sound.kernel import Vjp
from benchmarks.sound.routine import Refusal


@fault(
    "transformation",
    when=lambda v: v.kernel.params["fft_type"] == "RFFT" and v.kernel.params["fft_lengths"][-1] == 1,
    witness=Vjp.at(lax("fft", (8, 1), fft_type="RFFT", fft_lengths=(1,))),
    source="https://github.com/ooples/AiDotNet.Tensors/pull/779",
)
def gradient_of_one_point_has_no_points(v):
    """The rule works the length out from the number of frequencies, and gets 0 from 1."""
    raise Refusal("index out of range")


@fault(
    "combination",
    when=lambda g: g.params["reverse"],
    witness=lax("scan", 0, [1, 2], body="sum", reverse=True),
    source="https://github.com/sonos/tract/pull/2848",
)
def direction_of_a_scan_is_never_read(g):
    """A reverse scan runs forwards."""
    return g.changed(reverse=False).sound()
