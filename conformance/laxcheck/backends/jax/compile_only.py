"""XLA's GPU compiler with no device: `--backend compile:CARD` (docs/accelerators.md). Nothing is executed."""

from __future__ import annotations

import importlib.util
from collections.abc import Sequence
from pathlib import Path

from laxcheck.backends.base import CannotStart, Unsupported
from laxcheck.backends.jax.backend import JaxBackend
from laxcheck.backends.wire import Header

CARDS = Path(__file__).with_name("cards")
_SUFFIX = ".txtpb"
_JIT = '''
import re

from jax.experimental import topologies

jax.devices()  # Finds the CUDA plugin.
target_config = {card}
(card,) = topologies.get_topology_desc(platform="cuda", topology="1x1x1", target_config=target_config).devices
on_card = jax.sharding.SingleDeviceSharding(card)


def zeros(element, sizes):
    """An array of one of XLA's types, such as f8e5m2[2,3]."""
    kinds = {{"pred": "bool", "s": "int", "u": "uint", "f": "float", "bf": "bfloat", "c": "complex"}}
    kind, bits, variant = re.fullmatch(r"([a-z]+)(\\d*)(.*)", element).groups()
    shape = [int(size) for size in sizes.split(",") if size]
    return np.zeros(shape, kinds[kind] + bits + (variant and "_" + variant))


def compile_only(function):
    """Compiles for the card, and gives zeros of the types that the compiled program would return."""
    jitted = jax.jit(function, out_shardings=on_card, keep_unused=True)

    def stand_in(*arguments):
        types = jax.tree.map(lambda x: jax.ShapeDtypeStruct(x.shape, x.dtype, sharding=on_card), arguments)
        lowered = jitted.lower(*types)
        results = lowered.compile().as_text().partition("\\n")[0].partition(")->")[2]
        return lowered.out_tree.unflatten([zeros(*each) for each in re.findall(r"(\\w+)\\[([\\d,]*)\\]", results)])

    return stand_in
'''
# These are about what happens when a program runs.
_UNCOMPILED_GROUPS = ("array", "transpose")


def _description(card: str) -> str:
    bundled = {path.stem: path for path in sorted(CARDS.glob(f"*{_SUFFIX}"))}
    path = Path(card) if card.endswith(_SUFFIX) else bundled.get(card.lower())
    if not path:
        raise CannotStart(f"write compile:CARD, with a {_SUFFIX} file or one of these cards: {', '.join(bundled)}")
    try:
        return path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise CannotStart(f"cannot read the card {card}: {error}") from None


class CompileOnlyBackend(JaxBackend):
    jit = "compile_only"

    def __init__(self, card: str, settings: Header) -> None:
        lines = "".join(f"    {line + chr(10)!r}\n" for line in _description(card).splitlines())
        self._source = _JIT.format(card=f"(\n{lines}    ''\n)")
        if not importlib.util.find_spec("jax_plugins"):
            raise CannotStart('JAX\'s CUDA plugin is missing. In a clone of laxcheck, pip install ".[h100]"')
        super().__init__("cpu", settings)
        self._refuser = "gpu"
        try:
            exec(self._source, self.namespace)
        except (RuntimeError, ValueError) as error:
            raise CannotStart(f"XLA cannot compile for {card}: {error}") from None
        if not self.namespace["card"].device_kind:
            raise CannotStart(f"{card} describes no card: it has no device_description_str")

    def preamble(self) -> str:
        return (
            super().preamble().replace("\njax.config", '\njax.config.update("jax_platforms", "cpu")\njax.config', 1)
            + self._source
        )

    def describe(self, ops: Sequence[Header]) -> Header:
        of_jax = super().describe([op for op in ops if op["group"] not in _UNCOMPILED_GROUPS])
        kinds = {op: [each for each in own if each not in ("eager", "donated")] for op, own in of_jax["ops"].items()}
        device = f"no device, for {self.namespace['card'].device_kind}"
        return {
            **of_jax,
            "name": "xla-gpu-compiler",
            "device": device,
            "platform": "gpu",
            "profile": "",
            "ops": kinds,
            "executes": False,
        }

    def script(self, request: Header) -> str:
        source = super().script(request)
        if f"{self.jit}(" not in source:
            raise Unsupported("JAX answers it without a compiler")
        return source
