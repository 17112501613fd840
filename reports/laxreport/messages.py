"""What stays the same in the messages of one error."""

import re
from typing import Final

_PARTICULARS: Final = re.compile(
    r"(?:\s*(?:\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>|[^\s(\[{<]*\d[^\s(\[{<]*|\b(?:bool|True|False|None)\b)[\s,]*)+"
)
_LINES: Final = 3
_WORDS: Final = 16
_GAPS: Final = 3


def message_pattern(message: str) -> str:
    """A regular expression for the start of a message, whatever the numbers, types and shapes in it."""
    lines, words, gaps = [], 0, 0
    for line in [line.strip()[:300] for line in message.split("\n") if line.strip()][:_LINES]:
        texts = []
        for text in _PARTICULARS.split(line)[: _GAPS + 1 - gaps]:
            if words < _WORDS:
                texts.append(" ".join(text.split(" ")[: _WORDS - words]))
                words += len(texts[-1].split())
        gaps += max(len(texts) - 1, 0)
        lines += [".*".join(re.escape(text).replace("\\ ", " ") for text in texts).removesuffix(".*")] if texts else []
    return r".*\s+".join(lines)
