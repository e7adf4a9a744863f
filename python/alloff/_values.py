"""The forms in which values may be given, for type checkers."""

from __future__ import annotations

import os
from collections.abc import Hashable, Iterable, Mapping
from typing import Any, SupportsIndex, Union

from ._results import Result

Integer = Union[SupportsIndex, str]
Board = Union[str, bytes, "os.PathLike[str]", Iterable[Any], Result]
Hint = Union[Hashable, list[int], Mapping[str, Any]]
State = Union[str, Iterable[int]]
