"""What a backend owes, op by op. Which calls are tried is in `laxspec.sampling`."""
