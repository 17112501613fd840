"""rsqrt of a single float16 is more than 1 ULP off."""

import torch

x = 1.14453125
ulps = abs(torch.tensor(x, dtype=torch.float16).rsqrt().item() - x**-0.5) * 2**11
assert ulps <= 1, ulps
