"""In bfloat16, trunc_normal_ with far bounds has too large a variance."""

import torch

torch.manual_seed(0)
x = torch.empty(10**6, dtype=torch.bfloat16)
variance = torch.nn.init.trunc_normal_(x, 0, 1, -8, 8).double().var().item()
assert abs(variance - 1) < 0.02, variance
