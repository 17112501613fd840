"""The top-k calls of well-known models, with their real lengths and k. The number of rows is drawn."""

from typing import Any, Final

from laxspec import Everyday


def _search(k: int, length: int, rank: int = 2) -> dict[str, Any]:
    return {"style": "real", "rank": rank, "position": rank - 1, "length": length, "k": k}


SEARCHES: Final = (
    _search(5, 1000),  # ImageNet's top-5 accuracy
    _search(2, 8),  # Mixtral's router
    _search(50, 32000),  # Sampling from Llama 2
    _search(8, 256),  # DeepSeek-V3's router
    _search(100, 8400),  # YOLO's boxes
    _search(20, 1024, 3),  # DGCNN's neighbours
    _search(1, 10),  # CIFAR's accuracy
    _search(40, 50257),  # Sampling from GPT-2
    _search(6, 64, 3),  # DeepSeek-V2-Lite's router
    _search(512, 4096),  # Sparse attention
    _search(10, 10000),  # Nearest neighbours
    _search(8, 128),  # Qwen3's router
    _search(1, 16, 3),  # A Switch router
    _search(2, 32, 3),  # The best experts of each group
    _search(4, 60),  # Qwen1.5's router
    _search(2048, 16384),  # DeepSeek's sparse attention
    _search(1000, 20000),  # Region proposals
    _search(300, 27300),  # Deformable DETR's queries and classes
    _search(32, 6144),  # A sparse autoencoder
    _search(16, 64, 4),  # Blocks to attend to, for each head
    _search(8, 128512),  # Four beams over T5's vocabulary
    _search(20, 151936),  # Sampling from Qwen
)

EVERYDAY: Final = Everyday(
    calls=SEARCHES,
    forms=[{"dtype": dtype, "is_stable": True} for dtype in ("float32", "bfloat16", "float16", "float32", "int32")],
    share=0.15,
)
EVERYDAY_APPROXIMATE: Final = Everyday(
    calls=[call | {"recall_target": 0.95, "shards": 0, "unaggregated": False} for call in SEARCHES if call["k"] >= 10],
    forms=[{"dtype": dtype} for dtype in ("float32", "bfloat16")],
    share=0.1,
)
