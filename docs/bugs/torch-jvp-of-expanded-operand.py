"""jvp raises if an operand has a stride of 0."""

import torch

operand, tangent = torch.ones(1).expand(2), torch.tensor([1.0, 2.0])
_, out = torch.func.jvp(lambda x: torch.topk(x, 2).values.sum(), (operand,), (tangent,))
assert out == 3, out
