"""The one way into the library."""

from __future__ import annotations

import importlib
import io
import itertools
import numbers
import operator
import sys
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from typing import Any, TypeVar

from . import _native
from ._errors import settle
from ._results import Result

Function = TypeVar("Function", bound=Callable[..., Any])


def with_options_of(command: str) -> Callable[[Function], Function]:
    """End a function's help with the options of its command, as the library declares them."""

    def documented(function: Function) -> Function:
        options = "".join(f"        {line}\n" for line in _native.options_help(command))
        function.__doc__ = f"{(function.__doc__ or '').rstrip()}\n\n    Options:\n{options}"
        return function

    return documented


def call(
    command: str,
    subject: object,
    options: Mapping[str, object],
    prepared_puzzle: _native.PreparedPuzzle | None = None,
    depth: int = 1,
) -> Any:
    """Run a command. `depth` counts the package's functions between here and the caller."""
    return settle(_native.run(command, subject, dict(options), prepared_puzzle, _plain), depth + 1)


def is_array(value: object) -> bool:
    """Whether numpy knows the value. Nothing can be an array unless someone has imported numpy."""
    return hasattr(value, "__array__") and not isinstance(value, type) and "numpy" in sys.modules


def _plain(value: Any) -> object:
    """The nearest thing to a value among numbers, text, bytes, lists and dicts."""
    if isinstance(value, Result):
        return value._fields
    if "PIL.Image" in sys.modules and isinstance(value, sys.modules["PIL.Image"].Image):
        return _as_png(value)
    if is_array(value):
        return _from_array(value)
    if isinstance(value, type):
        return value
    if hasattr(value, "__index__"):
        return operator.index(value)
    if isinstance(value, (numbers.Rational, Decimal)):
        return str(value)
    if isinstance(value, (bytearray, memoryview)):
        return bytes(value)
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "read"):
        return value.read()
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Iterable):
        # One more than the limit is enough to be refused.
        return list(itertools.islice(value, _native.MOST_VALUES + 1))
    return value


def _as_png(image: Any) -> bytes:
    """A PIL image as a file, standing the way up that its camera recorded."""
    upright = importlib.import_module("PIL.ImageOps").exif_transpose(image)
    file = io.BytesIO()
    upright.convert("RGBA").save(file, "PNG", compress_level=1)
    return file.getvalue()


def _from_array(value: Any) -> object:
    import numpy

    array = numpy.asanyarray(value)
    if array.size > _native.MOST_CELLS:
        return _native.Oversize()
    if array.ndim > 2:
        return list(array)
    if array.ndim == 0 or array.size == 0 or array.dtype.kind not in "biuf":
        return array.tolist()
    if array.ndim == 1 and array.size <= 2**16:
        # It may be no board, but a size, a pair or the takes of a game.
        return array.tolist()
    data = numpy.asarray(numpy.ma.getdata(array))
    if array.size <= _native.MOST_VALUES // 2 and (data < 0).any():
        # A byte has no sign, but steps, presses and states may.
        return array.tolist()
    holes = numpy.ma.getmask(array)
    with numpy.errstate(invalid="ignore"):
        cells = data.astype(numpy.uint8, order="C")
    strays = cells != data
    strays |= cells == _native.HOLE
    if holes is not numpy.ma.nomask:
        strays &= ~holes
        cells[holes] = _native.HOLE
    first = int(strays.argmax())
    stray = (first, str(data.flat[first])) if strays.flat[first] else None
    del strays
    return _native.Array(cells.tobytes(), array.shape[0] if array.ndim == 2 else None, data.dtype.kind == "b", stray)
