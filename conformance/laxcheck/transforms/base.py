"""What a transformation is, and what it needs in order to run."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import Any, ClassVar, Protocol

import msgspec

from laxcheck.errors import BadField
from laxcheck.kinds import Fill, Judge, Judgement
from laxcheck.kinds.evidence import Violation
from laxref.dtypes import Array
from laxspec import Call, Primitive, Rule, Tensor, weighted
from laxspec.vocabulary.domains import Pick
from laxspec.vocabulary.programs import Program, program_of
from laxspec.vocabulary.stored import DtypeName, Sizes


class ArrayType(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A `Tensor`, as JSON has it."""

    shape: Sizes
    dtype: DtypeName

    @property
    def tensor(self) -> Tensor:
        return Tensor(self.shape, self.dtype)


class Trial(Protocol):
    """One case on one backend. `laxcheck.judging.trial` has the real one."""

    call: Call
    judgement: Judgement

    def judge_of(self, call: Call) -> Judge[Any]: ...

    def offers(self, kind: str) -> bool: ...

    def arranged(self, inputs: Mapping[str, Array]) -> Mapping[str, Array]: ...

    def send(self, call: Call, transform: "Transform", inputs: Mapping[str, Array]) -> list[Array]: ...

    def natively(self, inputs: Mapping[str, Array]) -> list[Array] | None: ...

    def forward(self, call: Call, operands: Sequence[Array]) -> list[Array]: ...

    def require_types(self, call: Call, outputs: Sequence[Array], types: Sequence[Tensor] | None) -> list[Array]: ...

    def failures(self) -> list[Violation]: ...

    def forget_exchanges(self) -> None: ...


class Transform(msgspec.Struct, frozen=True, tag_field="kind", forbid_unknown_fields=True):
    """What is done with a call. Its fields are its JSON, in a stored case and in the worker protocol."""

    check: ClassVar[str] = ""
    """The check that its verdict is counted under. Empty for a plain call, which has several."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def plan_class(self) -> str:
        """Transformations of one class stand in for one another in a plan."""
        return self.kind

    def to_json(self) -> dict[str, Any]:
        return dict(msgspec.to_builtins(self))

    def run(self, trial: Trial, fill: Fill) -> None:
        """Has the backend run the program on one fill, and judges what comes back."""
        raise NotImplementedError

    def may_run(self, offered: Sequence[str]) -> bool:
        """False if it is sure to be unsupported on a backend that applies only these kinds itself."""
        return True

    def validate(self, call: Call) -> None:
        """Raises BadField if it does not fit the call. For a transformation that comes from a file."""

    def fills(self, judge: Judge[Any]) -> Sequence[str]:
        return [*judge.brief_fills(), *judge.domain_fills()]

    def rule(self, primitive: Primitive) -> Rule | None:
        """The one that its failures cite, in place of the value rule's."""
        return None

    def features(self, call: Call) -> dict[str, str]:
        return {"transform": self.kind}

    def description(self) -> list[str]:
        """For a finding."""
        details = (
            f"{key} = {value}" for key, value in self.to_json().items() if value and key not in ("kind", "input")
        )
        return [f"under {self.kind}", *details]

    def tensors(self, call: Call) -> Iterable[Tensor]:
        """The types of the program's arrays."""
        return (*call.operands.values(), *(call.results or ()))

    def is_degenerate(self, call: Call) -> bool:
        """Whether so little is computed that the other features go untested."""
        return any(tensor.size == 0 for tensor in Transform.tensors(self, call))

    @property
    def compilations(self) -> int:
        """How many different programs a case sends to the backend."""
        return 1

    def price(self, call: Call) -> float:
        """About how long a case takes, in typical plain calls of its op. Most of that is a compiler's time."""
        return call.price

    def chosen(self, call: Call) -> Sequence[str]:
        """The operands that it varies, maps or compiles in."""
        return ()

    def program(self, call: Call) -> Program | None:
        """The graph of ops that is run, if it is more than the call."""
        return program_of(call)

    def derived_calls(self, call: Call) -> list[Call]:
        """The other plain calls that it comes down to."""
        return []


def some_operands(names: Sequence[str], pick: Pick, weight_of_all: int = 1) -> tuple[str, ...]:
    few = [subset for count in (1, 2) if count < len(names) for subset in combinations(names, count)]
    return tuple(pick("operands", weighted(dict.fromkeys(few, 1) | {tuple(names): weight_of_all})))


def operands_feature(call: Call, names: Sequence[str]) -> dict[str, str]:
    if len(call.operands) < 2:
        return {}
    return {"operands": "all" if len(names) == len(call.operands) else "several" if names[1:] else names[0]}


def require_some_of(field: str, given: Sequence[str], allowed: Sequence[str]) -> None:
    if not given or list(given) != [name for name in allowed if name in given]:
        raise BadField(field, f"expected some of {', '.join(allowed)}, in that order, not {list(given)!r:.80}")
