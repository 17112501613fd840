"""`nox` runs the tests; `nox -l` lists everything else."""

import re
import shutil
from pathlib import Path

import nox

nox.options.sessions = ["tests"]
nox.options.error_on_missing_interpreters = True

PINS = ("-c", ".ci/constraints.txt")
PYTHONS = ["3.11", "3.12"]
"""The first gets JAX 0.10.2, the last that it can have; the second gets the newest."""
EXTRAS = ".[test,torch,mlx,onnxruntime,iree]"
H100 = (".[h100]", "jax==0.12.1")
"""The CUDA plugin must be of JAX's own release, and may lag behind the one that is pinned."""
IN_PARALLEL = ("-n", "auto", "--maxprocesses=4", "--dist=loadfile")
FINDINGS_TOO = {"success_codes": [0, 1]}
SITE, PUBLISHED = Path("laxcheck-site"), Path("reports/published")
SAMPLE = ("--only", "top_k", "--effort", "quick", "--no-known")


def python_with(session, name, *packages):
    """A second environment inside the session's, which has no laxcheck."""
    folder = Path(session.virtualenv.location) / name
    session.run("python", "-m", "venv", folder)
    session.run(folder / "bin/python", "-m", "pip", "install", "-q", *packages, external=True)
    return str(folder / "bin/python")


@nox.session
def tests(session):
    """The test suite, on an installed wheel."""
    session.install(*PINS, ".[test]")
    # The other sessions have the newest, which takes most of a second to import, in each of hundreds of processes.
    session.install("ml-dtypes==0.5.4")
    session.run("pytest", *IN_PARALLEL, *session.posargs)


@nox.session(python=PYTHONS[1])
def tests_newest(session):
    """Those tests that depend on JAX or on the libraries behind the plan, with the newest of each."""
    session.install(*PINS, ".[test]")
    folders = ("array", "initializers", "kinds", "reference", "spec", "transposition")
    files = ("engine/test_checks.py", "engine/test_plan.py", "engine/test_real_jax.py", "workloads/test_models.py")
    chosen = [f"tests/{name}" for name in (*folders, *files)]
    session.run("pytest", *IN_PARALLEL, *(session.posargs or chosen))


@nox.session(python=PYTHONS[0])
def oldest(session):
    """Every command, with the lowest version of each dependency and the newest of what those depend on."""
    session.install(".", *(each.replace(">=", "==") for each in nox.project.load_toml()["project"]["dependencies"]))
    session.run("pytest", "-m", "commands", "tests/test_every_command.py", *session.posargs)


@nox.session(python=PYTHONS[0])
def lint(session):
    """ruff on everything; mypy and import-linter on the source."""
    session.install(*PINS, "-e", ".", "ruff", "mypy", "scipy-stubs", "import-linter", "nox")
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("mypy")
    session.run("lint-imports")


@nox.session(python=PYTHONS)
def conformance(session):
    """The spec check, and a standard run on JAX's CPU backend, from outside the repository."""
    session.install(*PINS, ".")
    with session.chdir(session.create_tmp()):
        # The spec check takes minutes, so a sharded run, as in .ci/run, has it on the newest JAX only.
        if session.python == PYTHONS[1] or "--shard" not in session.posargs:
            session.run("laxcheck", "spec", "check")
        session.run("laxcheck", "run", *session.posargs)


@nox.session(python=PYTHONS[0])
def transposition(session):
    """The transposition laws on JAX 0.9.2, the last release with custom_transpose."""
    session.install(".", "jax==0.9.2", "jaxlib==0.9.2")
    session.run("laxcheck", "run", "--only", "transpose", "--out", session.create_tmp())


@nox.session(python=PYTHONS[0])
def harnesses(session):
    """The references against JAX's CPU backend, on the calls of JAX's own test harnesses."""
    session.install(*PINS, ".", "absl-py")
    session.run("python", "-m", "scripts.jax_harnesses", *session.posargs)


@nox.session(python=PYTHONS[0])
def adapters(session):
    """Every bundled adapter, the C backend and JAX 0.4.30, for real."""
    session.install(*PINS, EXTRAS, "xla-cpu-pjrt")
    old = python_with(session, "old", "jax==0.4.30", "jaxlib==0.4.30", "numpy<2")
    session.run("pytest", "-m", "adapters", "-n", "2", *session.posargs, env={"LAXCHECK_OLD_PYTHON": old})


@nox.session
def simulated(session):
    """A standard run of every group on a simulated accelerator, and a run with bugs planted in it."""
    session.install(*PINS, ".[test]")
    session.run("pytest", "-m", "simulated", *session.posargs)


@nox.session(python=PYTHONS[1])
def h100(session):
    """XLA's GPU compiler with no device: its tests, and a standard run. It installs 1.3 GB."""
    session.install(*H100)
    session.run("pytest", "-m", "h100", "tests/accelerators")
    out = ("--out", "laxcheck-out/h100")
    session.run("laxcheck", "run", "--backend", "compile:h100", *out, *session.posargs)


@nox.session
def system(session):
    """The tests that need chromium, sshd, cc and actionlint on the PATH."""
    session.install(*PINS, ".[test]")
    session.run("pytest", "-m", "system", *session.posargs)


@nox.session
@nox.parametrize("platform", ["cpu", "gpu", "tpu"], ids=["cpu", "gpu", "tpu"])
def device(session, platform):
    """A run on one kind of hardware, as in .github/workflows/conformance.yml."""
    session.install(".", {"cpu": "jax", "gpu": "jax[cuda12]", "tpu": "jax[tpu]"}[platform])
    session.run(
        "laxcheck", "run", "--backend", f"jax:{platform}", "--out", f"laxcheck-out/{platform}", *session.posargs
    )


@nox.session
def matrix(session):
    """Merges the results under laxcheck-out/, or those given, into laxcheck-report/."""
    session.install(".")
    found = sorted(str(path) for path in Path("laxcheck-out").glob("*/result.json"))
    session.run("laxcheck", "report", *(session.posargs or found))


@nox.session(python=PYTHONS[0])
def benchmark(session):
    """How many faults are caught, what is made of them, and whether a conforming backend is ever accused."""
    session.install(*PINS, ".")
    session.run("python", "-m", "benchmarks.detection", *session.posargs)
    if not session.posargs:
        session.run("python", "-m", "benchmarks.detection_on_jax")
        session.run("python", "-m", "benchmarks.findings")
        session.run("python", "-m", "benchmarks.miscompilations")
        session.run("python", "-m", "benchmarks.models")


@nox.session(python=PYTHONS[0])
def speed(session):
    """Time and memory."""
    session.install(*PINS, ".", "psutil")
    session.run("python", "-m", "benchmarks.speed", *session.posargs)


@nox.session
def docs(session):
    """Renews the pages that are generated: docs/spec/, docs/bugs.md and the README's matrix."""
    session.install(*PINS, ".")
    session.run("python", "docs/generate.py")


@nox.session(python=PYTHONS[0])
def publish(session):
    """Builds laxcheck-site/ from quick runs of every bundled backend, and renews reports/published/."""
    session.install(*PINS, EXTRAS)
    newest, h100 = (Path(session.create_tmp()) / name for name in ("newest", "h100"))
    for folder, packages in ((newest, (*PINS, ".")), (h100, H100)):
        session.run(f"python{PYTHONS[1]}", "-m", "venv", folder, external=True)
        session.run(folder / "bin/pip", "install", "-q", *packages, external=True)
    runs = {"jax": ("laxcheck", "run"), "jax-newest": (newest / "bin/laxcheck", "run")}
    runs["h100"] = (h100 / "bin/laxcheck", "run", "--backend", "compile:h100")
    runs |= {name: ("laxcheck", "run", "--backend", name) for name in ("torch", "mlx", "onnxruntime", "iree")}
    for name in session.posargs or runs:
        shutil.rmtree(SITE / name, ignore_errors=True)
        session.run(*runs[name], "--effort", "quick", "--out", SITE / name, external=True, **FINDINGS_TOO)
    session.run("laxcheck", "report", *(SITE / name for name in runs), "--out", SITE, **FINDINGS_TOO)
    shutil.rmtree(PUBLISHED)
    session.run("laxcheck", "run", *SAMPLE, "--out", PUBLISHED / "sample", **FINDINGS_TOO)
    (PUBLISHED / "sample/junit.xml").unlink()
    # The reports that the matrix links to stay on the site.
    (PUBLISHED / "matrix.md").write_text(re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", (SITE / "matrix.md").read_text()))
    session.run("python", "docs/generate.py")
