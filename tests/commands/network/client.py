"""Takes part in a scene through the `websockets` library, as a web page would, and prints what comes back."""

import asyncio
import json
import sys

import websockets


async def main(address: str) -> None:
    async with websockets.connect(address, origin="http://localhost") as scene:
        await scene.send(json.dumps({"event": "ask", "args": {"n": "three"}}))
        print(json.loads(await scene.recv())["error"])
        # One message in two frames.
        await scene.send(['{"event": "ask", ', '"args": {"n": 3}}'])
        await (await scene.ping())
        print(json.loads(await scene.recv()))
        await scene.send(json.dumps({"event": "stop"}))
        async for message in scene:
            print(json.loads(message))
    print(scene.close_code)


asyncio.run(asyncio.wait_for(main(sys.argv[1]), timeout=60))
