"""The functions that work out a convolution's layouts and shapes."""

from collections.abc import Callable, Mapping
from typing import Any, Final

import laxref
from laxspec import (
    DOCUMENTED,
    INTEGER,
    INTEGER_LIST,
    OBSERVED,
    Exact,
    Primitive,
    Rule,
    category,
    fact,
    is_whole,
)
from laxspec.ops.conv.terms import LAYOUTS, PADDING
from laxspec.vocabulary.features import Feature
from laxspec.vocabulary.formulas import Formula


def _is_layout(dimension_numbers: Any) -> bool | None:
    if dimension_numbers is None or not isinstance(dimension_numbers[0], str):
        # Axes that are given as numbers are handed back unread.
        return None if dimension_numbers and not _are_permutations(dimension_numbers) else True
    try:
        laxref.conv_general_permutations(dimension_numbers)
    except ValueError:
        return False
    return True


def _are_permutations(specs: Any) -> bool:
    return len(specs) == 3 and all(is_whole(*spec) and sorted(spec) == list(range(len(specs[0]))) for spec in specs)


_LAYOUTS_PERMUTE: Final = Rule("layouts-permute", "Each layout string names every axis once.", DOCUMENTED, _is_layout)
_SPATIAL: Final = category("The number of spatial dimensions.", (1, 2, 3, 0, 4), lambda lhs_shape: len(lhs_shape) - 2)


_PARAMETERS: Final = {
    **dict.fromkeys(("lhs_shape", "rhs_shape", "strides", "window_strides"), INTEGER_LIST),
    **dict.fromkeys(("pads", "padding"), PADDING),
    "dimension_numbers": LAYOUTS,
    "batch_group_count": INTEGER,
}


def _helper(
    name: str, rule: Rule, parameters: tuple[str, ...], features: Mapping[str, Feature], **parts: Any
) -> Primitive:
    return Primitive(
        name,
        rule.text,
        group="conv",
        parameters={name: _PARAMETERS[name] for name in parameters},
        value=Exact(getattr(laxref, name), rule),
        features=features,
        **parts,
    )


def _shape_features(names: tuple[str, ...]) -> dict[str, Feature]:
    return {
        "spatial": _SPATIAL,
        "strided": fact("Some stride is above 1.", lambda window_strides: max(window_strides, default=1) > 1),
        "padding_name": category(
            "The name that the padding is given by.",
            ("none", *names),
            lambda padding: padding if isinstance(padding, str) else "none",
        ),
        "empty_input": fact("An axis of the input is empty.", lambda lhs_shape: 0 in lhs_shape),
        "empty_output": fact("A spatial size of the result is 0.", lambda out_size: 0 in out_size),
    }


def _out_size(function: Callable[..., tuple[int, ...]]) -> Formula[tuple[int, ...]]:
    def sizes(lhs_shape: Any, rhs_shape: Any, window_strides: Any, padding: Any, dimension_numbers: Any) -> Any:
        shape = function(lhs_shape, rhs_shape, window_strides, padding, dimension_numbers)
        return tuple(size for size, letter in zip(shape, dimension_numbers[2]) if letter not in "NC")

    return sizes


HELPERS: Final = (
    _helper(
        "conv_dimension_numbers",
        Rule("axes-by-role", "Gives the axes of each layout by role: batch or output, feature, spatial.", DOCUMENTED),
        ("lhs_shape", "rhs_shape", "dimension_numbers"),
        {
            "spatial": _SPATIAL,
            "spelling": category(
                "How the layout is given.",
                ("default", "strings", "numbers"),
                lambda dimension_numbers: (
                    ("strings" if isinstance(dimension_numbers[0], str) else "numbers")
                    if dimension_numbers
                    else "default"
                ),
            ),
        },
        constraints=[
            Rule(
                "one-rank",
                "The two shapes have one rank.",
                DOCUMENTED,
                lambda lhs_shape, rhs_shape: len(lhs_shape) == len(rhs_shape),
            ),
            _LAYOUTS_PERMUTE,
        ],
    ),
    _helper(
        "conv_general_permutations",
        Rule(
            "axes-by-role", "Gives the axes of three layout strings by role, in the kernel's spatial order.", OBSERVED
        ),
        ("dimension_numbers",),
        {"spatial": category(_SPATIAL.text, (1, 2, 3, 0, 4), lambda dimension_numbers: len(dimension_numbers[0]) - 2)},
        constraints=[_LAYOUTS_PERMUTE],
    ),
    _helper(
        "conv_shape_tuple",
        Rule("result-shape", "Gives the shape of a convolution in the default layout.", DOCUMENTED),
        ("lhs_shape", "rhs_shape", "strides", "pads", "batch_group_count"),
        defaults={"batch_group_count": 1},
        terms={
            "window_strides": lambda strides: strides,
            "padding": lambda pads: pads,
            "out_size": lambda lhs_shape, rhs_shape, strides, pads: laxref.conv_shape_tuple(
                lhs_shape, rhs_shape, strides, pads
            )[2:],
        },
        features=_shape_features(("VALID", "SAME", "SAME_LOWER")),
    ),
    *(
        _helper(
            name,
            Rule("result-shape", f"Gives the shape of {what} whose layout is three strings.", DOCUMENTED),
            ("lhs_shape", "rhs_shape", "window_strides", "padding", "dimension_numbers"),
            terms={"out_size": _out_size(getattr(laxref, name))},
            features=_shape_features(names),
        )
        for name, what, names in (
            ("conv_general_shape_tuple", "a convolution", ("VALID", "SAME", "SAME_LOWER")),
            ("conv_transpose_shape_tuple", "a transposed convolution", ("VALID", "SAME")),
        )
    ),
)
