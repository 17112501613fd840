"""vmap of an addition over no scalars raises."""

import torch

got = torch.func.vmap(torch.add, (None, 0))(torch.ones(1), torch.ones(0))
assert got.shape == (0, 1), got.shape
