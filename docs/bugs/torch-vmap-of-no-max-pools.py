"""vmap of a max pool over an empty axis loses the batch axis of each call."""

import torch

got = torch.func.vmap(lambda x: torch.nn.functional.max_pool2d(x, 2))(torch.ones(0, 1, 1, 2, 2))
assert got.shape == (0, 1, 1, 1, 1), got.shape
