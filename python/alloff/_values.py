"""The forms in which values may be given, for type checkers."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import Any, SupportsIndex, Union

Integer = Union[SupportsIndex, str]
Board = Union[str, bytes, "os.PathLike[str]", Iterable[Any]]
State = Union[str, Iterable[int]]
