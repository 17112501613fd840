"""Which calls are worth trying: weights, sizes and budgets. What a backend owes is in `laxspec.ops`."""
