"""Each law fails on a backend that is wrong in just that way, and holds on one that is right."""

import itertools

import numpy as np
import pytest

from initializers import numpy_initializers as right
from initializers.numpy_initializers import broken, case, target_with
from laxcheck.judging.examine import examine
from laxref import initializers, threefry
from support import planned

rng = np.random.default_rng
CALLS = itertools.count()
NORMAL, COMPLEX = case("normal", stddev=1.0), case("normal", dtype="complex64", stddev=1.0)
SQUARE = case("orthogonal", (8, 8), count=512)


def scaling(distribution="normal", mode="fan_in", **more):
    return case("variance_scaling", scale=1.0, mode=mode, distribution=distribution, **more)


def then(op, change):
    return lambda seed, p: np.asarray(change(right.RIGHT[op](seed, p))).astype(p.dtype)


def given(op, **changes):
    return lambda seed, p: right.RIGHT[op](seed, p._replace(**changes))


def with_element(index, value):
    def change(x):
        x[index] = value
        return x

    return change


def from_one_stream(seed, p):
    """Element i has the counter seed + i."""
    counters = (seed + np.arange(np.prod(p.shape))).astype(np.uint32)
    word, _ = threefry.threefry2x32(threefry.key_of(1), 0 * counters, counters)
    return right.ndtri((word + 0.5) / 2**32).reshape(p.shape).astype(p.dtype)


def signed_qr(matrix):
    q, r = np.linalg.qr(matrix)
    return (q * np.sign(np.diagonal(r))).astype(np.float32)


def rotation_only(q):
    q[:, 1] *= np.conj(np.linalg.det(q))
    return q


FAULTS = {
    "a constant is rounded": (case("constant", (2,), "int32", value=2.75), given("constant", value=3), "fixed-value"),
    "the seed is ignored": (NORMAL, lambda _, p: right.normal(next(CALLS), p), "same-key-same-array"),
    "one array for all keys": (NORMAL, lambda _, p: right.normal(0, p), "independent-keys"),
    "four bits of seed": (NORMAL, lambda seed, p: right.normal(seed % 16, p), "independent-keys"),
    "keys share a part": (
        NORMAL,
        lambda seed, p: 0.8 * right.normal(seed, p) + 0.6 * right.normal(0, p),
        "independent-keys",
    ),
    "the seed offsets a counter": (NORMAL, from_one_stream, "independent-keys"),
    "rows repeat": (NORMAL, then("normal", lambda x: x[::2].repeat(2, 0)), "independent-elements"),
    "columns repeat": (NORMAL, then("normal", lambda x: x[:, ::2].repeat(2, 1)), "independent-elements"),
    "a NaN": (NORMAL, then("normal", with_element((3, 5), np.nan)), "support"),
    "a negative uniform": (case("uniform"), then("uniform", with_element((0, 0), -1e-9)), "support"),
    "scale is reached": (
        case("uniform", scale=1.0),
        then("uniform", lambda x: np.where(x == x.max(), 1, x)),
        "open-bounds",
    ),
    "one element is never written": (NORMAL, then("normal", with_element((-1, -1), 0)), "independent-keys"),
    "numbers are used twice": (
        NORMAL,
        then("normal", lambda x: np.concatenate([x.flat[:-20], x.flat[7:27]]).reshape(x.shape)),
        "independent-elements",
    ),
    "an offset": (NORMAL, then("normal", lambda x: x + 0.05), "mean"),
    "an imaginary offset": (COMPLEX, then("normal", lambda x: x + 0.05j), "mean"),
    "both parts have the whole variance": (COMPLEX, given("normal", stddev=2**0.5), "variance"),
    "the fans are swapped": (scaling(), given("variance_scaling", mode="fan_out"), "variance"),
    "the wrong mean of fans": (scaling(mode="fan_geo_avg"), given("variance_scaling", mode="fan_avg"), "variance"),
    "batch axes count": (
        scaling(shape=(2, 16, 64), batch_axis=0),
        given("variance_scaling", batch_axis=()),
        "variance",
    ),
    "truncated in place of normal": (
        scaling(),
        given("variance_scaling", distribution="truncated_normal"),
        "distribution",
    ),
    "tails are clipped": (
        case("normal", stddev=1.0, count=128),
        then("normal", lambda x: x.clip(-3, 3)),
        "distribution",
    ),
    "angles on a grid": (
        COMPLEX,
        then("normal", lambda z: abs(z) * 1j ** np.round(np.angle(z) * 2 / np.pi)),
        "distribution",
    ),
    "orthonormal to 1e-4": (SQUARE, then("orthogonal", lambda q: q * 1.0001), "orthonormal"),
    "the column axis is ignored": (
        case("orthogonal", (4, 3, 5), column_axis=0),
        given("orthogonal", column_axis=2),
        "orthonormal",
    ),
    "one matrix for many keys": (SQUARE, lambda seed, p: right.orthogonal(seed // 64, p), "independent-keys"),
    "QR without its signs": (
        SQUARE,
        lambda seed, p: np.linalg.qr(rng(seed).standard_normal(p.shape, np.float32))[0],
        "haar-uniform",
    ),
    "QR of a uniform matrix": (
        case("orthogonal", (33, 4), count=256),
        lambda seed, p: signed_qr(rng(seed).uniform(-1, 1, p.shape)),
        "haar-uniform",
    ),
    "no reflections": (SQUARE, then("orthogonal", rotation_only), "haar-uniform"),
    "determinant 1": (case("orthogonal", (4, 4), "complex64", 64), then("orthogonal", rotation_only), "haar-uniform"),
    "real for complex": (
        case("orthogonal", (9, 4), "complex64", 64),
        lambda seed, p: signed_qr(rng(seed).standard_normal(p.shape)).astype(p.dtype),
        "haar-uniform",
    ),
    "the tap is k // 2": (
        case("delta_orthogonal", (4, 3, 5)),
        then("delta_orthogonal", lambda x: x[::-1]),
        "zero-off-centre",
    ),
}


@pytest.mark.parametrize(("failing", "fault", "rule"), FAULTS.values(), ids=FAULTS)
def test_a_fault_breaks_its_law_alone_with_evidence_that_numpy_can_repeat(failing, fault, rule):
    assert broken(failing) == set()
    result = examine(target_with(**{failing.op: fault}), failing)
    assert result.broken == {rule}
    assert result.verdicts == {"shape": "pass", "dtype": "pass", "law": "wrong"}
    evidence = result.failure.violation.evidence
    scope = {"np": np, "out": result.failure.exchanges[-1].outputs, **evidence.constants}
    np.testing.assert_array_equal(eval(evidence.expression, scope), evidence.got)


@pytest.mark.parametrize("op", ["zeros", "ones", "constant", "normal", "he_normal", "orthogonal", "delta_orthogonal"])
def test_a_right_adapter_passes_the_plan(op):
    target = target_with()
    results = [examine(target, each) for each in planned(op)]
    assert [result.failure.message for result in results if result.failure] == []
    assert any(result.verdicts.get("law") == "pass" for result in results)


def test_a_wrong_shape_or_dtype_is_reported():
    assert broken(NORMAL, normal=lambda seed, p: right.normal(seed, p).T) == {"result-shape"}
    assert broken(NORMAL, normal=given("normal", dtype=np.dtype("float64"))) == {"result-dtype"}


def test_a_family_is_lowered_for_an_adapter_that_lacks_it():
    family = case("kaiming_uniform")
    assert examine(target_with(), family).route == "derived"
    assert broken(family) == set()
    assert "variance" in broken(family, variance_scaling=given("variance_scaling", scale=1.0))


def test_mapped_keys_are_folded_for_an_adapter():
    for axis, size in [(0, 2), (1, 3), (2, 0)]:
        mapped = case("normal", (8, 8), transform={"kind": "vmap", "axes": [axis], "size": size})
        assert examine(target_with(), mapped).verdicts == {"batching": "pass"}
        assert bool(broken(mapped, normal=given("normal", stddev=0.02))) == bool(size)


def test_an_untruncated_normal_passes_only_where_it_is_declared():
    family, declared = case("he_normal"), {"truncated_normal": "untruncated"}
    untruncated = given("variance_scaling", distribution="normal")
    assert broken(family, variance_scaling=untruncated) == {"support"}
    assert broken(family, variance_scaling=untruncated, differences=declared) == set()
    assert broken(family, differences=declared) == set()
    too_wide = given("variance_scaling", distribution="normal", scale=2.2)
    assert broken(family, variance_scaling=too_wide, differences=declared) == {"variance"}
    assert "support" in broken(case("truncated_normal"), truncated_normal=right.normal, differences=declared)


@pytest.mark.parametrize("each", [NORMAL, COMPLEX, case("uniform"), case("orthogonal", (5, 3))], ids=lambda c: c.op)
def test_the_stream_is_judged_only_on_a_backend_that_claims_it(each):
    def with_mask(mask):
        def init(seed, p):
            params = {name: value for name, value in p._asdict().items() if not name.startswith("out_")}
            return getattr(initializers, each.op)(threefry.key_of(seed & mask), **params)

        return {each.op: init, "THREEFRY_KEYS": True}

    assert "threefry-stream" not in examine(target_with(), each).tested
    faithful = examine(target_with(**with_mask(2**64 - 1)), each)
    assert "threefry-stream" in faithful.tested
    assert faithful.broken == set()
    for profile, verdict in [("strict", "wrong"), ("cpu", "pass")]:
        result = examine(target_with(profile, **with_mask(2**32 - 1)), each)
        assert (result.broken, result.verdicts["law"]) == ({"threefry-stream"}, verdict)


def test_a_wrong_column_axis_need_not_be_refused_for_an_empty_array():
    full = case("orthogonal", (2, 3)).call.but(column_axis=2)
    assert [rule.name for rule in full.broken] == ["column-axis-in-range"]
    empty = full.but(shape=(0, 3))
    assert not empty.broken
    assert not empty.is_valid
