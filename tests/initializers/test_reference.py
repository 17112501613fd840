"""The reference against published values and the mathematics, and the JAX binding against the reference."""

import subprocess
import sys

import jax
import numpy as np
import pytest
from scipy import stats

from initializers.numpy_initializers import case, target_with, truncated_normal, variance_scaling
from laxcheck.backends.jax.backend import JaxBackend
from laxcheck.findings.known import BUNDLED, excuse, load_known
from laxcheck.judging.examine import examine
from laxref import initializers, threefry
from laxspec.catalogue import PRIMITIVES
from laxspec.vocabulary.distributions import ComplexNormal, Disc, Normal, Uniform
from support import ROOT, target_of

KNOWN = [layer.rule for layer in load_known([str(BUNDLED / "jax-initializers.toml")], False, PRIMITIVES)]


@pytest.mark.parametrize(
    ("key", "counter", "words"),
    [
        ((0, 0), (0, 0), (0x6B200159, 0x99BA4EFE)),
        ((2**32 - 1,) * 2, (2**32 - 1,) * 2, (0x1CB996FC, 0xBB002BE7)),
        ((0x13198A2E, 0x03707344), (0x243F6A88, 0x85A308D3), (0xC4923A9C, 0x483DF7A0)),
    ],
)
def test_threefry_gives_the_known_answers(key, counter, words):
    high, low = np.array(counter, np.uint32)[:, None]
    assert np.concatenate(threefry.threefry2x32(np.array(key, np.uint32), high, low)).tolist() == list(words)


@pytest.mark.parametrize(
    ("mode", "expected"), [("fan_in", 2 * 5 * 3), ("fan_out", 11 * 3), ("fan_avg", 31.5), ("fan_geo_avg", 990**0.5)]
)
def test_a_fan_has_the_receptive_field_and_no_batch_axis(mode, expected):
    assert initializers.fan((2, 3, 5, 7, 11), mode, (0, -3), -1, 3) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("law", "scipys"),
    [
        (Uniform(0, 3), stats.uniform(0, 3)),
        (Normal(2), stats.norm(0, 2)),
        (Normal(2, -1, 3), stats.truncnorm(-1, 3, scale=2)),
        (Normal(1, 6, 7), stats.truncnorm(6, 7)),
        (Disc(3), stats.powerlaw(2, scale=3)),
        (ComplexNormal(2), stats.rayleigh(scale=2**0.5)),
        (ComplexNormal(3, 2), stats.truncweibull_min(2, 0, 2, scale=3)),
    ],
)
def test_a_law_is_the_one_that_scipy_knows(law, scipys):
    points, (mean, variance, _) = np.linspace(*law.support, 9), law.moments
    np.testing.assert_allclose(law.cdf(points), scipys.cdf(points), atol=1e-9)
    expected = (0, scipys.moment(2)) if law.circular else (scipys.mean(), scipys.var())
    assert (mean, variance) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("dtype", ["bfloat16", "float16"])
@pytest.mark.parametrize(("lower", "upper"), [(0.0, 2.0), (6.0, 7.0), (-2.0, 2.0)])
def test_the_truncated_reference_stays_strictly_inside_its_bounds(dtype, lower, upper):
    values = initializers.truncated_normal(threefry.key_of(0), (2**14,), dtype, 0.3, lower, upper).astype(float)
    assert lower * 0.3 < values.min() < values.max() < upper * 0.3


def test_the_spec_does_not_import_scipy_stats():
    code = "import sys, laxspec.ops.initializers; sys.exit('scipy.stats' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_every_known_failure_has_a_reproducer():
    assert [rule.id for rule in KNOWN if not (ROOT / "docs" / "bugs" / f"{rule.id}.py").exists()] == []


@pytest.fixture(scope="module")
def real_jax():
    return target_of(JaxBackend("cpu", {"x64": jax.config.jax_enable_x64}))


def test_jax_keeps_the_stream_under_vmap_and_says_when_it_has_another(real_jax):
    mapped = case("uniform", (16,), transform={"kind": "vmap", "axes": [2], "size": 3})
    with jax.threefry_partitionable(True):
        usual = examine(real_jax, mapped)
    with jax.threefry_partitionable(False):
        other = examine(real_jax, case("uniform", (16,)))
    assert (usual.broken, other.broken) == (set(), set())
    assert "threefry-stream" in usual.tested - other.tested


def test_the_known_excess_of_the_complex_truncated_normal_excuses_no_other():
    def excused(factor):
        target = target_with(
            variance_scaling=lambda seed, p: variance_scaling(seed, p._replace(scale=p.scale * factor))
        )
        return examine(target, each, lambda failure: excuse(KNOWN, each, failure)).failure.known_rule

    each = case("lecun_normal", (64, 320), "complex64", 25)
    known = 1 / (1 - np.exp(-4))
    assert excused(known) == "complex-truncated-normal-variance"
    assert [excused(factor) for factor in (0.985, known * 1.015)] == ["", ""]


@pytest.mark.parametrize(
    ("lower", "reached", "rule"), [(0.0, 0.0, "truncated-normal-reaches-its-bounds"), (0.0, 2.0, ""), (-2.0, -2.0, "")]
)
def test_only_a_lower_bound_of_zero_is_known_to_be_reached(lower, reached, rule):
    def reaching(seed, p):
        values = truncated_normal(seed, p)
        values.flat[seed % values.size] = reached
        return values

    each = case("truncated_normal", stddev=1.0, lower=lower)
    failure = examine(target_with(truncated_normal=reaching), each, lambda found: excuse(KNOWN, each, found)).failure
    assert (failure.rule.name, failure.known_rule) == ("open-bounds", rule)
