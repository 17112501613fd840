"""On a CPU with AVX-512 BF16, the gradient of a bfloat16 kernel is left unwritten where it meets only padding."""

import torch

image = torch.ones(2, 16, 3, 1, dtype=torch.bfloat16)
kernel = torch.ones(16, 16, 3, 3, dtype=torch.bfloat16, requires_grad=True)
for _ in range(20):  # Fresh memory may hold zeros.
    (gradient,) = torch.autograd.grad(torch.nn.functional.conv2d(image, kernel, stride=2, padding=1).sum(), kernel)
    sides = gradient[..., ::2]
    assert not sides.any(), f"{sides.count_nonzero()} elements of the first and last column should be 0"
