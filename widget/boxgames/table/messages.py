"""Every request gets a reply, whatever goes wrong."""

import logging
from collections.abc import Callable

from ..engine.errors import BoxgamesError
from ..engine.shapes import Json, expect, need


def reply_to(message: object, handle: Callable[[Json], object]) -> Json:
    given = message.get("id") if isinstance(message, dict) else None
    reply = {"id": given if isinstance(given, str | int) else None}
    try:
        request = expect(message, dict, "A message")
        need(request, "type", str)
        return reply | {"ok": True, "result": handle(request)}
    except BoxgamesError as error:
        return reply | {"ok": False, "error": str(error)}
    except Exception as error:
        # The error's own text may hold a secret, so it goes only to the log.
        logging.getLogger("boxgames").exception("A request failed")
        text = f"Something went wrong inside boxgames ({type(error).__name__}). Try again, or undo."
        return reply | {"ok": False, "error": text}
