"""Each law of the device array fails on an array that is wrong in just that way, and holds on a sound one."""

import copy
import types

import numpy as np
import pytest

from laxcheck.backends.adapter.backend import AdapterBackend
from laxcheck.judging.examine import examine
from laxcheck.kinds import judge_for
from laxcheck.kinds.evidence import Judgement
from laxcheck.planning.plan import case_of
from laxcheck.planning.pool import Candidate
from laxcheck.transforms import PLAIN
from laxref.device_array import observations
from laxspec.catalogue import PRIMITIVES
from support import planned, target_of

from .numpy_array import Array, adapter_for

ARRAY = PRIMITIVES["array"]
PLAINEST = {
    "constructor": "put",
    "dtype": "float32",
    "shape": (2, 3),
    "raw": False,
    "layout": "contiguous",
    "alignment": 64,
    "placement": "default",
}


def sequence(*steps, **variables):
    steps = tuple((step,) if isinstance(step, str) else step for step in steps)
    return case_of(Candidate(ARRAY.from_variables(PLAINEST | variables | {"steps": steps}), PLAIN, {}), 0)


def target(adapter):
    return target_of(AdapterBackend(adapter, "test", ""))


def array_with(**members):
    return adapter_for(type("Faulty", (Array,), members))


def misreporting(name, value):
    def __init__(self, *arguments):
        Array.__init__(self, *arguments)
        setattr(self, name, value)

    return array_with(__init__=__init__)


def quieting(host):
    with np.errstate(invalid="ignore"):
        return Array(host.astype(np.float64).astype(host.dtype))


def aliasing(host):
    x = Array(host)
    x._values = host
    return x


def scribbling(x):
    x._values.flags.writeable = True
    x._values[...] = 0
    x._values = None


def adding_in_place(x, other):
    x._values = x._values + other
    return x


class Unreferable:
    __slots__ = ("values",)

    def __init__(self, values):
        self.values = values

    def __array__(self, dtype=None, copy=None):
        return self.values


def cuda(shape=None):
    """An array that claims to be on a CUDA device, with the host's interface in place of the device's."""

    def interface(x):
        return x.read().__array_interface__ | {"shape": shape or x.shape}

    def imported(exported):
        return Array(np.array(types.SimpleNamespace(__array_interface__=exported.__cuda_array_interface__)))

    return adapter_for(
        type("Cuda", (Array,), {"__cuda_array_interface__": property(interface)}), array_from_cuda=imported
    )


FAULTS = [
    ("transfer", sequence(layout="transposed"), adapter_for(array=lambda h: Array(h.ravel("K").reshape(h.shape)))),
    ("transfer", sequence(raw=True, shape=(101,)), adapter_for(array=quieting)),
    ("transfer", sequence(dtype="float64"), adapter_for(array=lambda h: Array(h.astype("float32")))),
    ("transfer", sequence(), adapter_for(array=lambda h: int("a usual layout may not be refused"))),
    ("from-dlpack", sequence(constructor="dlpack"), adapter_for(array_from_dlpack=lambda h: Array(h[::-1]))),
    ("source-copied", sequence(constructor="no-alias"), adapter_for(array_copy=aliasing)),
    ("shape", sequence("shape"), misreporting("ndim", 1)),
    ("dtype", sequence("dtype"), misreporting("dtype", np.dtype("float64"))),
    ("size", sequence("size"), misreporting("nbytes", 6)),
    ("tolist", sequence("tolist", dtype="int32"), array_with(tolist=lambda x: x.read().astype(float).tolist())),
    ("tobytes", sequence(("tobytes", "F")), array_with(tobytes=lambda x, order: x.read().tobytes())),
    ("item", sequence("item"), array_with(item=lambda x: x.read().item(0))),
    ("str", sequence("str"), array_with(__str__=repr)),
    ("repr", sequence("repr"), array_with(__repr__=lambda x: repr(x.read()))),
    ("format", sequence(("format", ".2f"), shape=()), array_with(__format__=lambda x, spec: str(x))),
    ("len", sequence("len"), array_with(__len__=lambda x: x.size)),
    ("iter", sequence("iter", shape=(101,)), array_with(__iter__=lambda x: map(Array, x.read()[:100]))),
    ("reversed", sequence("reversed"), array_with(__reversed__=iter)),
    ("bool", sequence("bool"), array_with(__bool__=lambda x: bool(x.read().any()))),
    ("number", sequence(("number", "float"), shape=(1,)), array_with(__float__=lambda x: x.item())),
    ("index", sequence("index", shape=()), array_with(__index__=lambda x: 1)),
    ("getitem", sequence(("getitem", 2)), array_with(__getitem__=lambda x, i: Array(x.read()[i]))),
    ("hash", sequence("hash"), array_with(__hash__=lambda x: 1)),
    ("setitem", sequence("setitem"), array_with(__setitem__=lambda *_: None)),
    ("add-in-place", sequence("add-in-place"), array_with(__iadd__=adding_in_place)),
    ("weakref", sequence("weakref"), adapter_for(Unreferable)),
    ("priority", sequence("priority"), array_with(__array_priority__=0)),
    ("priority", sequence("priority"), array_with(__radd__=lambda x, other: other + x.read())),
    ("isinstance", sequence("isinstance"), adapter_for(ARRAY_TYPE=object)),
    ("device", sequence("device", placement="sharded"), adapter_for(array_placement=lambda x: "default")),
    ("block-until-ready", sequence("block-until-ready"), array_with(block_until_ready=lambda x: None)),
    ("is-ready", sequence("delete", "is-ready"), array_with(is_ready=lambda x: True)),
    ("async-copy", sequence("async-copy"), array_with(copy_to_host_async=lambda x: x)),
    ("no-cuda-interface", sequence("no-cuda-interface"), array_with(__cuda_array_interface__=None)),
    ("host-view", sequence("host-view"), array_with(__array__=lambda x, dtype=None, copy=None: x.read().copy())),
    ("host-copy", sequence("host-copy"), array_with(__array__=lambda x, dtype=None, copy=None: x.read())),
    ("to-dlpack", sequence("to-dlpack"), array_with(__dlpack__=lambda x, **_: x.read().T.copy().__dlpack__())),
    ("compute", sequence("compute"), adapter_for(array_flip=copy.copy)),
    ("pickle", sequence("pickle", placement="second"), array_with(__reduce__=lambda x: (Array, (x.read(), "second")))),
    (
        "pickle",
        sequence("pickle", constructor="scalar", shape=(), dtype="float64"),
        array_with(__reduce__=lambda x: (Array, (x.read(),))),
    ),
    ("copy", sequence(("copy", "copy"), placement="second"), array_with(__copy__=lambda x: Array(x.read()))),
    ("move", sequence(("move", "second")), adapter_for(array_move=lambda x, placement: x)),
    ("reassemble", sequence("reassemble"), adapter_for(array_reassemble=lambda x: Array(x.read()[::-1]))),
    ("delete", sequence("delete"), array_with(delete=lambda x: None)),
    ("donate", sequence("donate"), adapter_for(array_donate=lambda x: adding_in_place(x, 1))),
    ("read-after-delete", sequence("delete", "tolist"), array_with(tolist=lambda x: [])),
    ("outlives-deletion", sequence(("delete", "view")), array_with(delete=scribbling)),
]


@pytest.mark.parametrize(("law", "case", "faulty"), FAULTS, ids=[law for law, *_ in FAULTS])
def test_a_fault_breaks_its_law_and_no_other(law, case, faulty):
    assert examine(target(adapter_for()), case).verdicts == {"law": "pass"}
    assert examine(target(faulty), case).broken == {law}


def test_the_cuda_interface_must_describe_the_array():
    case = sequence("cuda-interface")
    assert examine(target(cuda()), case).verdicts == {"law": "pass"}
    assert examine(target(cuda(shape=(3, 2))), case).broken == {"cuda-interface"}
    assert examine(target(adapter_for()), case).verdicts == {"law": "unsupported"}


def test_every_law_has_a_fault():
    assert {law for law, *_ in FAULTS} | {"cuda-interface"} == {rule.name for rule in ARRAY.value.rules}


def refusing(host):
    raise ValueError("only contiguous arrays")


@pytest.mark.parametrize(
    ("case", "adapter"),
    [
        (sequence("len", layout="strided"), adapter_for(array=refusing)),
        (sequence("tolist"), adapter_for(array=aliasing)),
        (sequence("donate", "str"), adapter_for(array_donate=lambda x: Array(np.flip(x.read())))),
        (sequence("delete", "tolist", shape=(0,)), array_with(tolist=lambda x: [])),
        (sequence("donate", "tolist"), array_with(tolist=refusing)),
        (sequence("str", shape=(2, 2**17)), array_with(__str__=lambda x: f"Array(shape={x.shape}, dtype={x.dtype})")),
        (
            sequence("compute", shape=(101,)),
            adapter_for(array_flip=lambda x: Array(np.where(abs(x.read()) < 2.0**-126, 0, x.read())[::-1])),
        ),
    ],
    ids=["refusal", "alias", "no-donation", "deleted-and-empty", "donated-error", "abbreviation", "flushing"],
)
def test_what_is_unspecified_passes(case, adapter):
    assert examine(target(adapter), case).verdicts == {"law": "pass"}


def test_one_broken_law_hides_no_other():
    faulty = array_with(__hash__=lambda x: 1, __str__=repr)
    assert examine(target(faulty), sequence("hash", "len", "str")).broken == {"hash", "str"}


def test_an_adapter_is_put_under_the_laws_that_it_names():
    narrow = target(adapter_for(np.array, ARRAY_LAWS=["len"], array_copy=None))
    assert examine(narrow, sequence("len")).verdicts == {"law": "pass"}
    assert examine(narrow, sequence("len", "setitem")).reason == "ARRAY_LAWS does not have setitem"
    assert examine(narrow, sequence(constructor="array", layout="read-only")).reason == "the adapter has no array_copy"


def test_a_sound_array_passes_the_plan_which_tests_every_law():
    sound = target(adapter_for())
    results = [examine(sound, case) for case in planned("array", "standard")]
    assert [result.failure for result in results if result.failure] == []
    untested = set(ARRAY.rules).difference(*(result.tested for result in results))
    assert untested == {"cuda-interface"}


def test_the_reference_conforms():
    for case in planned("array"):
        judge, judgement = judge_for(case.call), Judgement()
        inputs = judge.inputs(case.fills[-1])
        judge.judge(case.fills[-1], inputs, case.call.reference(inputs), judgement)
        assert not judgement.violations
        assert judgement.tested <= set(case.call["laws"])


@pytest.mark.parametrize(("size", "may_abbreviate"), [(2**20, True), (2**20 - 1, False)])
def test_a_deleted_array_may_still_have_a_text_without_values(size, may_abbreviate):
    source = {"view": None, "layout": "contiguous", "alignment": 16, "constructor": "put", "placement": "default"}
    *_, text = observations(np.zeros(size, "int8"), steps=[("delete",), ("repr",)], **source)
    assert any(each.startswith("Array(shape=") for each in text.allowed) == may_abbreviate


@pytest.mark.parametrize(("shape", "chunked"), [((100, 190), "no"), ((101,), "yes")])
def test_only_the_number_of_rows_makes_an_iteration_chunked(shape, chunked):
    assert sequence("iter", shape=shape).call.features["chunked_iteration"] == chunked
