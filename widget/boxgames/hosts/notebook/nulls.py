"""JSON's null, kept whole in JupyterLite.

Its kernel passes objects to JavaScript without making JSON of them. There `None` would become
`undefined` and lose its key, and `null` would come back as an object that is not `None`.
"""

import sys
from importlib import import_module
from typing import Any

_NULL = import_module("pyodide.ffi").jsnull if sys.platform == "emscripten" else None


def outgoing(value: Any, _widget: object = None) -> Any:
    return value if _NULL is None else _swap(value, None, _NULL)


def incoming(value: Any) -> Any:
    return value if _NULL is None else _swap(value, _NULL, None)


def _swap(value: Any, old: object, new: object) -> Any:
    if isinstance(value, dict):
        return {key: _swap(item, old, new) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_swap(item, old, new) for item in value]
    return new if value is old else value
