"""trunc_normal_ between 6 and 7 deviations gives the far bound, where nearly all values should be at the near one."""

import torch

mean = torch.nn.init.trunc_normal_(torch.empty(10**4), 0, 1, 6, 7).mean().item()
assert abs(mean - 6.157) < 0.02, mean
