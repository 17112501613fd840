"""The tests of random matrices with an orthonormal side."""

from math import pi

import numpy as np
import scipy  # It loads `special` when that is first used.

from laxcheck.kinds.values.distribution.sample import ANGLE, Sample
from laxspec.vocabulary.distributions import Distribution, Haar, Uniform


def judge_matrices(sample: Sample, law: Haar) -> bool:
    """`sample` has an array for each key. Returns whether they follow the law."""
    if law.tap:
        centre = sample.derive(f"x[:, {', '.join(map(str, law.tap))}]")
        others = f"np.count_nonzero(x) - np.count_nonzero(x[:, {', '.join(map(str, law.tap))}])"
        if not sample.require(Distribution.ONE_TAP, f"{{got}} elements off the tap {law.tap} are not 0", others, 0):
            return False
        sample = centre
    count, columns = len(sample.x), sample.x.shape[law.column_axis]
    matrices = sample.derive(f"np.moveaxis(x / {law.scale!r}, {law.column_axis}, -1).reshape({count}, -1, {columns})")
    tall = matrices.derive("x.swapaxes(1, 2)") if matrices.x.shape[1] < columns else matrices
    # Householder's QR loses a few roundings for each row.
    error = 4 * sample.step * (tall.x.shape[1] + 4)
    gram = "abs(x.conj().swapaxes(1, 2) @ x - np.eye(x.shape[2])).max()"
    return (
        tall.require(Distribution.ORTHONORMAL, "the Gram matrix is {got:.3g} from the identity", gram, 0.0, error)
        and tall.derive("x[:, :, 0].real").has_independent_rows()
        and _is_uniform(tall, error)
    )


def _is_uniform(tall: Sample, slack: float) -> bool:
    """Uniform means that rotations from either side change nothing. Each test is one consequence."""
    _, rows, columns = tall.x.shape
    rule, is_complex = Distribution.HAAR, tall.x.dtype.kind == "c"
    diagonal = tall.derive("np.diagonal(x.real, axis1=1, axis2=2)")
    if not diagonal.is_balanced(rule, "the mean sign on the diagonal is {got:.3g}, not 0"):
        return False
    if rows == columns:
        determinants = tall.derive("np.linalg.det(x)")
        if not (
            determinants.derive("np.angle(x)").is_uniform(rule, "angles of determinants", ANGLE, rows * slack)
            if is_complex
            else determinants.is_balanced(rule, "the mean determinant is {got:.3g}, not 0")
        ):
            return False
    ends = (tall.derive(f"x[:, :, {column}]") for column in sorted({0, columns - 1}))
    return all(_is_on_sphere(end.derive("np.hstack([x.real, x.imag])") if is_complex else end, slack) for end in ends)


def _is_on_sphere(vectors: Sample, slack: float) -> bool:
    """Whether real unit vectors point in every direction alike."""
    rule, length = Distribution.HAAR, vectors.x.shape[1]
    if length == 1:
        return True
    shares = np.arange(1, 64) / 64
    edges = 2 * scipy.special.betaincinv((length - 1) / 2, (length - 1) / 2, shares) - 1
    entries = (vectors.derive(f"x[:, {at}]") for at in (0, length - 1))
    # Disjoint pairs of coordinates have independent uniform angles. Folded, they tell a ball from a cube.
    even = length // 2 * 2
    angles = vectors.derive(f"np.arctan2(x[:, :{even}:2], x[:, 1:{even}:2])")
    folded = angles.derive("abs(x % (np.pi / 2) - np.pi / 4)")
    return (
        all(entry.follows(rule, "entries at one position", edges, shares, slack) for entry in entries)
        and angles.is_uniform(rule, "angles between pairs of entries", ANGLE, slack)
        and folded.is_uniform(rule, "folded angles between pairs of entries", Uniform(0, pi / 4), slack)
    )
