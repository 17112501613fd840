"""Which calls of sort are tried."""

from typing import Final

from laxspec import ALL_DTYPES, Sampling, Tensor, Variables, dtypes, each, one_of, sometimes, weighted
from laxspec.sampling.shapes import ROW_VARIABLES, SHARES

SAMPLINGS: Final = {
    "sort": Sampling(
        variables=Variables(
            **ROW_VARIABLES,
            from_front=sometimes(1, 2),
            count=weighted({1: 4, 2: 5, 3: 3, 4: 1}),
            num_keys=lambda count: one_of(*range(1, count + 1)),
            dtypes=lambda count: each([dtypes(ALL_DTYPES)] * count),
            is_stable=weighted({True: 3, False: 1}),
        ),
        arguments=lambda shape, dtypes, position, from_front, is_stable, num_keys: {
            "operand": tuple(Tensor(shape, dtype) for dtype in dtypes),
            "dimension": position if from_front else position - len(shape),
            "is_stable": is_stable,
            "num_keys": num_keys,
        },
        working_axes=lambda operand, along: [(along,)] * (len(operand) + 1),
        programs=50,
        # With several operands, there are many ways to map some of them.
        shares=SHARES | {"batching": 0.8},
        price=lambda operand: 0.7 + len(operand) * operand[0].size / 2**15,
        all_pairs=True,
    )
}
