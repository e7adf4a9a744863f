"""What all results share: fields that are made when first read, and ways to show them."""

from __future__ import annotations

import html
import keyword
import reprlib
from collections.abc import Iterator
from typing import Any, Callable, Generic, NamedTuple, TypeVar, cast

from . import _native
from ._errors import settle

T = TypeVar("T")

# More cells, characters or bits than this are left out of what is shown unasked.
_MOST_SHOWN = 2500
_MOST_DRAWN_CELLS = 250_000


class _Short(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxdict = 12
        self.maxstring = self.maxother = self.maxlong = 100

    def repr_int(self, x: int, level: int) -> str:
        return super().repr_int(x, level) if x.bit_length() <= _MOST_SHOWN else f"<{x.bit_length()} bits>"

    def repr_Array(self, x: _native.Array, level: int) -> str:
        rows, columns = x.shape
        return self.repr1(x.tolist(), level) if max(rows, columns) <= self.maxlist else f"<{rows} x {columns} cells>"

    def repr_Counter(self, x: dict[Any, int], level: int) -> str:
        return self.repr_dict(x, level)


SHORT = _Short()


class _Frozen(NamedTuple):
    """A report that has been through `pickle`."""

    values: dict[str, Any]
    words: str
    picture: str | None

    def fields(self) -> dict[str, Any]:
        return self.values

    def text(self) -> str:
        return self.words

    def svg(self) -> str | None:
        return self.picture


class Field(Generic[T]):
    """A field of a result, which is `None` where the JSON leaves it out."""

    def __init__(self, doc: str) -> None:
        self.__doc__ = doc

    def __set_name__(self, owner: type[Result], name: str) -> None:
        self._attribute = name
        self._name = name.rstrip("_")

    def __get__(self, result: Result | None, owner: type | None = None) -> T:
        if result is None:
            return self  # type: ignore[return-value]
        value = result._fields.get(self._name)
        made = result.__dict__[self._attribute] = value if value is None else result._made(self._name, value)
        return cast("T", made)


class Result:
    """A command's report. `print` it for the answer in words."""

    def __init__(self, report: _native.Report | _Frozen) -> None:
        self._report = report
        self._fields = report.fields()

    def _made(self, name: str, value: Any) -> Any:
        """A field as the caller gets it."""
        return value

    def _value(self, name: str) -> Any:
        """A field by its name in the JSON. Its attribute ends in an underscore if Python keeps the word: `try_`."""
        return getattr(self, f"{name}_" if keyword.iskeyword(name) else name)

    def as_dict(self) -> dict[str, Any]:
        """The fields of the command's JSON, with real integers."""
        fields = {name: self._value(name) for name in self._fields}
        return {name: value.as_dict() if isinstance(value, Result) else value for name, value in fields.items()}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and type(other) is type(self) and _same(self.as_dict(), other.as_dict())

    def __repr__(self) -> str:
        shown = {name: raw if _is_packed(raw) else self._value(name) for name, raw in self._fields.items()}
        return f"{type(self).__name__}({', '.join(f'{name}={SHORT.repr(value)}' for name, value in shown.items())})"

    def __str__(self) -> str:
        return self._report.text() or repr(self)

    def _is_large(self) -> bool:
        grids = [value for value in self._fields.values() if isinstance(value, _native.Array)]
        return any(grid.shape[0] * grid.shape[1] > _MOST_DRAWN_CELLS for grid in grids)

    def _repr_svg_(self) -> str | None:
        return None if self._is_large() else self._report.svg()

    def _repr_html_(self) -> str | None:
        # A notebook prefers HTML to a picture.
        if self._is_large() or self._repr_svg_():
            return None
        text = str(self)
        return f"<pre>{html.escape(text[:_MOST_SHOWN])}{'…' if len(text) > _MOST_SHOWN else ''}</pre>"

    def __reduce__(self) -> tuple[Any, ...]:
        values = {name: self._value(name) for name in self._fields}
        return _thawed, (type(self), _Frozen(values, "" if self._is_large() else str(self), self._repr_svg_()))


def _thawed(kind: type[Result], report: _Frozen) -> Result:
    result = kind.__new__(kind)
    Result.__init__(result, report)
    result.__dict__.update(report.values)
    return result


def _is_packed(value: object) -> bool:
    return isinstance(value, _native.Array) or (isinstance(value, list) and any(map(_is_packed, value[:1])))


def _same(left: Any, right: Any) -> bool:
    """Like `==`, which arrays would answer cell by cell."""
    left, right = (side.tolist() if hasattr(side, "tolist") else side for side in (left, right))
    if isinstance(left, dict) and isinstance(right, dict):
        return left.keys() == right.keys() and all(_same(left[key], right[key]) for key in left)
    if isinstance(left, list) and isinstance(right, list):
        return len(left) == len(right) and all(map(_same, left, right))
    return bool(left == right)


class Stream(Iterator[T]):
    """Results that are made one at a time."""

    def __init__(self, stream: _native.Stream, make: Callable[[Any], T], what: str) -> None:
        self._stream = stream
        self._make = make
        self._what = what

    def __next__(self) -> T:
        item = settle(self._stream.advance(), 1)
        if item is None:
            raise StopIteration
        return self._make(item)

    def __repr__(self) -> str:
        return f"<an iterator of {self._what}. {self._stream.heading}>"
