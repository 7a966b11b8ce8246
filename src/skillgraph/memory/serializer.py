"""LangGraph's serializer, made to accept two things that models and tools do produce."""

import copy
import dataclasses
from typing import Any

from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.types import Send
from pydantic import BaseModel


class LenientSerializer(JsonPlusSerializer):
    """MessagePack refuses integers past 64 bits, and text that is not valid Unicode.

    One such value in a message would make every later checkpoint of its thread fail. Here the
    integer is saved as its digits, and the broken character as "?". The format is unchanged.
    """

    def dumps_typed(self, obj: Any) -> tuple[str, bytes]:
        try:
            return super().dumps_typed(obj)
        except TypeError:
            return super().dumps_typed(_storable(obj))


def _storable(value: Any) -> Any:
    match value:
        case int() if not -(2**63) <= value < 2**64:
            return str(value)
        case str():
            return value.encode(errors="replace").decode()
        case dict():
            return {_storable(key): _storable(item) for key, item in value.items()}
        case list() | tuple():
            return [_storable(item) for item in value]
        case BaseModel():
            return value.model_copy(update=_storable(dict(value)))
        case Send():
            return Send(value.node, _storable(value.arg))
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        value = copy.copy(value)
        for field in dataclasses.fields(value):
            object.__setattr__(value, field.name, _storable(getattr(value, field.name)))
    return value
