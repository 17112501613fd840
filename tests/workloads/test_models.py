"""`--model`: tracing, layers, real values and pieces."""

import runpy

import jax
import numpy as np
import pytest

from laxcheck.errors import UsageError
from laxcheck.specs import with_programs
from laxcheck.tracing.loading import BUNDLED, load_model
from laxcheck.tracing.walk import Walk
from laxcheck.workloads.model import model_workload
from laxreport.files import read_result
from laxspec.catalogue import PRIMITIVES
from support import laxcheck, source_with

OPS = with_programs(PRIMITIVES)
MODEL = """\
import jax, jax.numpy as jnp, numpy as np
from jax import lax

@jax.custom_vjp
def doubled(x):
    return x + x

doubled.defvjp(lambda x: (doubled(x), None), lambda _, g: (jnp.flip(g),))

def forward(w, x):
    with jax.named_scope("first"):
        x = jax.nn.relu(x @ w[0])
    with jax.named_scope("loop"):
        x, _ = lax.scan(lambda x, w: (jax.checkpoint(jnp.tanh)(x @ w), x), x, w, reverse=True)
    with jax.named_scope("branch"):
        x = lax.cond(x.sum() > 1e9, jnp.sin, jax.jit(jnp.cos), x)
    x = jax.nn.relu(doubled(x))
    return lax.exp(x).sum()

def steps(x):
    x = lax.while_loop(lambda x: x.sum() < 100, lambda x: 3 * x, x)
    x = lax.dynamic_slice(x, (1, 0), (1, 4)) + jax.random.normal(jax.random.key(0), (4,))
    return lax.exp(x / 100)

W, X = (np.random.default_rng(0).random(shape, "float32") for shape in [(3, 4, 4), (2, 4)])
real = lambda: (forward, (W, X))
stepping = lambda: (steps, X)
training = lambda: (jax.grad(forward), [W, jax.ShapeDtypeStruct(X.shape, X.dtype)])
failing = lambda: (forward, (W, X[:, :3]))
nothing = lambda: None

def picks(x):
    with jax.named_scope("few"):
        x, _ = lax.top_k(x, 40)
    with jax.named_scope("fewer"):
        x, _ = lax.top_k(x, 8)
    return -x

def activations(x):
    names = "relu relu6 sigmoid softplus silu leaky_relu hard_silu elu selu gelu glu mish softmax log_softmax tanh"
    return sum(getattr(jax.nn, name)(x).sum() for name in names.split())

activating = lambda: (jax.value_and_grad(activations), X)
picking = lambda: (picks, jax.ShapeDtypeStruct((64, 500), "float32"))
"""


@pytest.fixture
def traced(tmp_path, monkeypatch):
    (tmp_path / "model.py").write_text(MODEL)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    with jax.enable_x64(False):
        yield lambda name: Walk(OPS, tmp_path).trace(*load_model(name if name in BUNDLED else f"model.py:{name}"))


def ops_by_layer(trace):
    found = {}
    for each in trace.equations:
        found.setdefault(trace.layers[each.layer], []).append(each.op)
    return found


def test_layers_have_their_scope_and_line_through_jit_scan_cond_and_remat(traced):
    assert ops_by_layer(traced("real")) == {
        ("first", "model.py:12"): ["slice", "squeeze", "dot_general", "max"],
        ("loop", "model.py:14"): ["dot_general", "tanh"],
        ("branch", "model.py:16"): ["reduce_sum", "gt", "convert_element_type", "cos", "sin"],
        ("", "model.py:6"): ["add"],
        ("", "model.py:17"): ["max"],
        ("", "model.py:18"): ["exp", "reduce_sum"],
    }


def test_a_training_step_has_its_backward_layers_and_custom_derivatives(traced):
    layers = ops_by_layer(traced("training"))
    assert "dot_general" in layers["loop (backward)", "model.py:14"]
    assert any("rev" in ops for ops in layers.values())


@pytest.mark.parametrize(("name", "function", "arguments"), [("real", "forward", "WX"), ("stepping", "steps", "X")])
def test_real_values_flow_to_the_last_layer(traced, tmp_path, name, function, arguments):
    model, last = runpy.run_path("model.py"), next(each for each in traced(name).equations if each.op == "exp")
    result = np.exp(np.fromfile(tmp_path / last.given["x"], "float32"))
    expected = model[function](*(model[each] for each in arguments))
    np.testing.assert_allclose(result.sum(), expected.sum(), rtol=1e-5)


def test_only_the_branch_that_is_taken_has_values(traced):
    assert {each.op: bool(each.given) for each in traced("real").equations if each.op in ("sin", "cos")} == {
        "cos": True,
        "sin": False,
    }


def test_what_has_no_spec_is_said_to_have_none(traced, tmp_path):
    layers = model_workload("", traced("stepping"), OPS, tmp_path, 0, False).record.layers
    notes = {call.op: call.note for layer in layers for call in layer.calls if not call.cases}
    assert notes["random_bits"] == "laxcheck has no spec of random_bits"


def test_the_usual_activations_and_their_gradients_have_specs(traced):
    equations = traced("activating").equations
    assert "tanh" in {each.op for each in equations}
    assert not [each.unspecified for each in equations if each.unspecified]


@pytest.mark.parametrize("name", BUNDLED)
def test_every_call_of_a_bundled_model_has_a_spec_and_its_pieces_are_valid(traced, tmp_path, name):
    trace = traced(name)
    workload = model_workload(name, trace, OPS, tmp_path, 0, True)
    pieces = [case.call for case in workload.cases.values() if case.op == "programs"]
    assert not [each.unspecified for each in trace.equations if each.unspecified]
    assert pieces and all(each.is_valid and len(each["nodes"]) > 1 for each in pieces)
    convolutions = sum(each.op == "conv_general_dilated" for each in trace.equations)
    assert convolutions == {"resnet50": 53, "mobilenet_v2": 52}.get(name, 0)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("model.py:reel", "did you mean 'real'?"),
        ("model.py", "write model.py:NAME"),
        ("resnet", "did you mean 'resnet50'?"),
        ("gone.py:real", "does not exist"),
        ("model.py:failing", "model.py:12: TypeError: dot_general requires"),
        ("model.py:nothing", "must return a function and its arguments"),
        ("model.py:forward", "must take no arguments"),
    ],
)
def test_a_mistake_is_a_clear_error(traced, name, words):
    with pytest.raises(UsageError, match=words.replace("?", r"\?")):
        load_model(name)


def test_the_wrong_layer_is_named_and_an_unchecked_one_is_not_right(tmp_path):
    (tmp_path / "model.py").write_text(MODEL)
    fault = "def top_k(x, p):\n    values, indices = sound_top_k(x, p)\n    return values + (p.k > 16), indices"

    def run(source):
        (tmp_path / "adapter.py").write_text(source_with(source))
        done = laxcheck(tmp_path, "run", "--backend", "adapter.py", "--model", "model.py:picking", "-n", "1")
        result = read_result(tmp_path / "laxcheck-out")
        return done, result, [each.state for each in result.workloads[0].layers]

    done, result, states = run(fault)
    (finding,) = result.findings
    assert (done.returncode, states) == (1, ["wrong", "right", "unsupported"])
    assert (finding.where, finding.case["params"]["k"]) == ("in few (model.py:34)", 17)
    pages = [done.stdout, *(page.read_text() for page in (tmp_path / "laxcheck-out").glob("report.*"))]
    assert all("except for 2 of 3 layers" in page and "What to build next" in page for page in pages)
    done, _, states = run("")
    assert (done.returncode, states) == (3, ["right", "right", "unsupported"])
