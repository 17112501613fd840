"""vmap of index_add over an empty axis of indices raises."""

import torch

add = torch.func.vmap(lambda x, index: x.index_add(0, index, torch.ones(2)))
got = add(torch.ones(0, 4), torch.zeros(0, 2, dtype=torch.long))
assert got.shape == (0, 4), got.shape
