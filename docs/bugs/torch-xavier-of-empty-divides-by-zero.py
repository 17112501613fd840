"""xavier_normal_ raises ZeroDivisionError for an empty tensor that kaiming_normal_ takes."""

import torch

assert torch.nn.init.kaiming_normal_(torch.empty(1, 1, 0)).shape == (1, 1, 0)
assert torch.nn.init.xavier_normal_(torch.empty(1, 1, 0)).shape == (1, 1, 0)
