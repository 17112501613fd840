"""The backend of result.json. Its helpers have the names of primitives that the release did not have."""

import numpy as np

NAME, VERSION = "faulty", "1.0"
SUBSET = {"top_k": {"dtype": ["float32", "int32"]}}


def sort(row):
    return np.argsort(row, -1, kind="stable")


def gather(row, indices):
    return np.take_along_axis(row, indices, -1)


def top_k(operand, p):
    if p.k == 3:
        raise RuntimeError("no kernel was generated")
    rows = np.moveaxis(operand, p.axis, -1)
    indices = sort(rows)[..., ::-1][..., : p.k]  # Ties come in the wrong order.
    return np.moveaxis(gather(rows, indices), -1, p.axis), np.moveaxis(indices, -1, p.axis).astype(np.int32)
