"""The baseline for rooms: a bare Starlette server that sends a text of a given size to a room.

python -m tools.benchmarks.broadcast PORT
"""

import sys
from collections import defaultdict

import uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

ROOMS: defaultdict[str, list[WebSocket]] = defaultdict(list)


async def device(socket: WebSocket) -> None:
    await socket.accept()
    room = ROOMS[await socket.receive_text()]
    room.append(socket)
    async for size in socket.iter_text():
        text = '{"view":'.ljust(int(size))
        for other in room:
            await other.send_text(text)


if __name__ == "__main__":
    uvicorn.run(
        Starlette(routes=[WebSocketRoute("/socket", device)]),
        port=int(sys.argv[1]),
        loop="asyncio",
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        ws_ping_interval=10,
        log_level="error",
    )
