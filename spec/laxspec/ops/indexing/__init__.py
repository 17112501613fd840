"""The ops that read or write windows of an operand at the places that an array of indices gives."""
