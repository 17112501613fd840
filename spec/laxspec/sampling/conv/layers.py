"""The convolutions of well-known models, with their real windows and features. Batch and size are drawn."""

from typing import Any, Final

from laxspec import Everyday

_Sizes = int | tuple[int, ...]


def _layer(
    spatial: int,
    features: tuple[int, int],
    kernel: _Sizes,
    stride: _Sizes = 1,
    padding: _Sizes | str = 0,
    *,
    groups: int = 1,
    dilation: int = 1,
    upsampling: int = 1,
) -> dict[str, Any]:
    """`features` are those of the input and of the output, over all groups."""
    per_axis = {"strides": stride, "lhs_dilation": upsampling, "rhs_dilation": dilation, "kernel": kernel}
    per_axis |= {} if isinstance(padding, str) else {"low": padding}
    regular = all(isinstance(value, int) for value in per_axis.values())
    picks: dict[str, Any] = {"style": "real", "spatial": spatial, "regular": regular}
    picks |= {"strided": stride != 1, "lhs_dilated": upsampling != 1, "rhs_dilated": dilation != 1}
    for name, value in per_axis.items():
        # On a regular window the first axis decides the others.
        values = (value,) * (1 if regular else spatial) if isinstance(value, int) else value
        if value != (0 if name == "low" else 1) or name == "kernel":
            picks |= {f"{name}[{axis}]": size for axis, size in enumerate(values)}
    picks["padding_style"] = padding if isinstance(padding, str) else "symmetric" if padding else "none"
    picks["groups"] = "none" if groups == 1 else "depthwise" if groups == features[0] else "feature"
    picks |= {} if groups == 1 else {"group_count": groups}
    picks |= {} if picks["groups"] == "depthwise" else {"channels": features[0] // groups}
    return picks | {"filters": features[1] // groups}


_LAYERS: Final = (
    # Image classifiers
    _layer(2, (64, 64), 3, 1, 1),  # ResNet
    _layer(2, (3, 64), 7, 2, 3),  # ResNet's stem
    _layer(2, (64, 256), 1),  # ResNet's bottleneck
    _layer(2, (3, 32), 3, 2, "SAME"),  # MobileNet's stem
    _layer(2, (32, 32), 3, 1, 1, groups=32),  # MobileNet
    _layer(2, (1, 6), 5, 1, "VALID"),  # LeNet
    _layer(2, (64, 128), 3, 2, 1),  # ResNet, downsampling
    _layer(2, (16, 96), 1),  # MobileNetV2, expanding
    _layer(2, (24, 24), 3, 2, 1, groups=24),  # ShuffleNet and MobileNet, downsampling
    _layer(2, (16, 16), 3, 1, "SAME"),  # ResNet for CIFAR
    _layer(2, (64, 128), 1, 2),  # ResNet's shortcut
    _layer(2, (3, 64), 3, 1, 1),  # VGG
    _layer(2, (128, 128), 3, 1, 1, groups=32),  # ResNeXt
    _layer(2, (6, 16), 5),  # LeNet
    _layer(2, (144, 24), 1),  # MobileNetV2, projecting
    # Audio and language
    _layer(1, (80, 128), 3, 1, 1),  # Whisper's first layer, narrowed
    _layer(1, (1, 512), 10, 5),  # wav2vec 2.0
    _layer(1, (256, 256), 4, 1, "causal", groups=256),  # Mamba
    _layer(1, (144, 144), 31, 1, "SAME", groups=144),  # Conformer
    _layer(1, (32, 64), 2, 1, "causal", dilation=8),  # WaveNet
    _layer(1, (128, 128), 3, 2, 1),  # Whisper's second layer, narrowed
    _layer(1, (32, 32), 11, 1, 25, dilation=5),  # HiFi-GAN
    _layer(1, (300, 100), 5),  # A classifier of sentences
    _layer(1, (32, 64), 8, 4, 2),  # EnCodec and Demucs
    _layer(1, (1, 258), 256, 128),  # A short-time Fourier transform
    _layer(1, (64, 32), 4, 1, 2, upsampling=2),  # HiFi-GAN, upsampling
    _layer(1, (64, 64), 41, 4, 20, groups=16),  # MelGAN's discriminator
    # Video and volumes
    _layer(3, (3, 64), (3, 7, 7), (1, 2, 2), (1, 3, 3)),  # R3D's stem
    _layer(3, (16, 32), 3, 1, 1),  # 3D U-Net
    _layer(3, (45, 64), (3, 1, 1), 1, (1, 0, 0)),  # R(2+1)D
    # Further models of images and spectrograms
    _layer(2, (3, 192), 16, 16),  # ViT's patches
    _layer(2, (3, 96), 4, 4),  # ConvNeXt's and Swin's patches
    _layer(2, (96, 96), 7, 1, 3, groups=96),  # ConvNeXt
    _layer(2, (96, 192), 2, 2),  # ConvNeXt, downsampling
    _layer(2, (96, 96), 3, 2, 1, groups=96),  # MobileNetV2, downsampling
    _layer(2, (72, 72), 5, 2, "SAME", groups=72),  # MobileNetV3 and EfficientNet
    _layer(2, (8, 16), 3, 1, "SAME", groups=8),  # EEGNet's depth multiplier
    _layer(2, (3, 64), 11, 4, 2),  # AlexNet
    _layer(2, (48, 128), 5, 1, 2, groups=2),  # AlexNet, narrowed
    _layer(2, (128, 128), (1, 7), 1, (0, 3)),  # Inception
    _layer(2, (64, 96), (3, 1), 1, "SAME"),  # Inception and ERFNet
    _layer(2, (64, 64), 3, 1, 2, dilation=2),  # DeepLab
    _layer(2, (32, 32), 3, 1, 6, dilation=6),  # DeepLab's pyramid
    _layer(2, (128, 255), 1),  # YOLO's head
    _layer(2, (3, 16), 6, 2, 2),  # YOLOv5's stem
    _layer(2, (256, 16), 1),  # Squeeze and excitation
    _layer(2, (256, 256), 3, 1, 1),  # Feature pyramids
    _layer(2, (4, 320), 3, 1, 1),  # Stable Diffusion's first layer
    _layer(2, (128, 3), 3, 1, 1),  # A decoder's last layer
    _layer(2, (64, 32), 4, 1, 2, upsampling=2),  # DCGAN
    _layer(2, (64, 32), 2, 1, 1, upsampling=2),  # U-Net, upsampling
    _layer(2, (3, 64), 4, 2, 1),  # PatchGAN
    _layer(2, (4, 32), 8, 4),  # DQN
    _layer(2, (32, 32), (21, 11), (2, 1), (10, 5)),  # Deep Speech 2
    _layer(2, (1, 32), (5, 1), (3, 1), (2, 0)),  # HiFi-GAN's period discriminator
    _layer(2, (32, 64), (1, 3), (1, 2), (0, 1)),  # Speech enhancement, striding in frequency alone
    _layer(2, (32, 64), 1, (1, 2)),  # The shortcut beside that
    _layer(2, (64, 64), 3, (2, 1), 1),  # Text recognition
)
_TYPES: Final = (
    {"dtype": "float32", "preferred_element_type": None},
    {"dtype": "bfloat16", "preferred_element_type": None},
    {"dtype": "float16", "preferred_element_type": None},
    {"dtype": "int8", "preferred_element_type": "int32"},
)
_FORMS: Final = tuple(
    {"layout": layout, "precision": None, **types} for types in _TYPES for layout in ("NCHW", "NHWC", "NHWC/OHWI")
)

EVERYDAY: Final = Everyday(calls=_LAYERS, forms=_FORMS, share=0.25)
# The wrappers have no groups, and only NCHW or only upsampling.
_UNGROUPED: Final = [layer for layer in _LAYERS if layer["groups"] == "none"]
EVERYDAY_NCHW: Final = Everyday(calls=_UNGROUPED, forms=_TYPES[:1])
EVERYDAY_TRANSPOSED: Final = Everyday(calls=[layer for layer in _LAYERS if layer["lhs_dilated"]], forms=_FORMS[:2])
