"""Tell a reasoning model's thoughts from its answer, where both arrive as one text."""

import re

_TAGS = {
    "<think>": "</think>",
    "<thinking>": "</thinking>",
    "<thought>": "</thought>",
    "<reasoning>": "</reasoning>",
    "<seed:think>": "</seed:think>",
    "[THINK]": "[/THINK]",
    "◁think▷": "◁/think▷",
    "<|channel|>analysis<|message|>": "<|channel|>final<|message|>",
}
_OPENING = re.compile("|".join(map(re.escape, _TAGS)))
_CLOSING = re.compile("|".join(map(re.escape, _TAGS.values())))
_BLOCK = re.compile(
    "|".join(rf"{re.escape(start)}.*?(?:{re.escape(end)}|\Z)" for start, end in _TAGS.items()),
    re.DOTALL,
)


class ThoughtFilter:
    """Takes the tagged thoughts off the front of a text that arrives in pieces."""

    def __init__(self) -> None:
        self.thoughts = ""
        self._held = ""
        self._closing = ""  # while a thought is open
        self._has_thought = self._is_answering = False

    def feed(self, piece: str) -> str:
        """The part of the answer that this piece adds."""
        self._held += piece
        while not self._is_answering:
            if self._closing:
                thought, closed, rest = self._held.partition(self._closing)
                if not closed:
                    return ""
                self.thoughts += thought
                self._held, self._closing = rest, ""
            start = self._held.lstrip()
            if opening := _OPENING.match(start):
                self._held, self._closing = start[opening.end() :], _TAGS[opening.group()]
                self._has_thought = True
            elif any(tag.startswith(start) for tag in _TAGS):
                return ""
            else:
                self._is_answering = True
                self._held = start if self._has_thought else self._held
        answer, self._held = self._held, ""
        return answer

    def finish(self) -> str:
        """What was held back in vain. A thought that never closed is still a thought."""
        held, self._held = self._held, ""
        if self._closing:
            self.thoughts += held
            return ""
        return held.lstrip() if self._has_thought else held


def split_unopened(text: str) -> tuple[str, str]:
    """Thoughts and answer, where the prompt opened the thought and the model only closes it."""
    closing = _CLOSING.search(text)
    if not closing:
        return "", text
    before, after = text[: closing.start()], text[closing.end() :]
    line, rest_of_line = before.rpartition("\n")[2].replace('\\"', ""), after.partition("\n")[0]
    quoted = any(line.count(mark) % 2 and mark in rest_of_line for mark in '"`')
    in_a_sentence = line.endswith(" ") and rest_of_line.strip()
    if quoted or in_a_sentence or before.count("```") % 2 or _OPENING.search(before):
        return "", text
    return before, after.lstrip()


def split_thoughts(text: str) -> tuple[str, str]:
    """The thoughts in a whole reply, and its answer."""
    leading = ThoughtFilter()
    answer = leading.feed(text) + leading.finish()
    return (leading.thoughts, answer) if answer != text else split_unopened(text)


def past_thought(text: str, position: int) -> int:
    """`position`, or the end of the thought that it lies in."""
    thoughts, answer = split_unopened(text)
    if position < len(thoughts):
        return len(text) - len(answer)
    blocks = (block for block in _BLOCK.finditer(text) if block.start() < position < block.end())
    return next((block.end() for block in blocks), position)
