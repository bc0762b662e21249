"""What a button or a form carries in its id, so that it outlives a restart."""

from collections.abc import Iterable
from itertools import takewhile
from typing import ClassVar, Self
from zlib import crc32

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from rules.base.phrases import Phrase

_PREFIX = "dw"
_CODES = 2**20
REPEAT = "#"
"""What follows it in an id only tells apart two buttons of one message that do the same."""


class Payload(Struct, frozen=True, array_like=True):
    """The data in the id of a button or a form: a verb, which is its tag, and some numbers.

    Old messages keep their ids for ever. So never change a verb or the order of its fields, and
    give any new field a default. A last field called `picks` holds any number of numbers, and no
    field can be added after it.
    """

    gm_only: ClassVar[bool] = False
    command: ClassVar[str | None] = None
    """The command whose work it does, under whose heading the log puts its changes."""
    heading: ClassVar[Phrase | None] = None
    """What the log calls its changes, if no command's heading will do."""

    @classmethod
    def verb(cls) -> str:
        return str(cls.__struct_config__.tag)

    @classmethod
    def of(cls, numbers: Iterable[str]) -> Self:
        fields: list[object] = list(numbers)
        if cls.__struct_fields__[-1:] == ("picks",):
            before = len(cls.__struct_fields__) - 1
            fields[before:] = [fields[before:]]
        return msgspec.convert([cls.verb(), *fields], cls, strict=False)

    def custom_id(self, *first: int) -> str:
        """`first` goes ahead of the fields. After one that is None, all take their defaults."""
        fields = [*first, *astuple(self)]
        if fields and isinstance(fields[-1], tuple):
            fields[-1:] = fields[-1]
        numbers = [str(int(number)) for number in takewhile(lambda n: n is not None, fields)]
        return ":".join([_PREFIX, self.verb(), *numbers])


def code_of(text: str) -> int:
    """A short number that stands for the text in an id, in every release."""
    return crc32(text.encode()) % _CODES


def split_id(custom_id: str) -> tuple[str, list[str]]:
    """The verb and the numbers."""
    verb, *numbers = custom_id.partition(REPEAT)[0].removeprefix(f"{_PREFIX}:").split(":")
    return verb, numbers
