"""A proxy on loopback that makes a round trip take longer: delay.py PORT MILLISECONDS [JITTER].

It prints its own port, and ends when its standard input does. Bytes keep their order, as on any TCP line.
"""

import asyncio
import random
import sys

LOOPBACK = "127.0.0.1"


async def carry(source: asyncio.StreamReader, sink: asyncio.StreamWriter, delay: float, jitter: float) -> None:
    """Passes one direction on, with half of a round trip's delay and jitter."""
    clock = asyncio.get_running_loop().time
    queue: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

    async def deliver() -> None:
        while True:
            due, chunk = await queue.get()
            await asyncio.sleep(due - clock())
            if not chunk or sink.is_closing():
                return sink.close()
            sink.write(chunk)

    delivery = asyncio.create_task(deliver())
    chunk = b"start"
    while chunk:
        try:
            chunk = await source.read(1 << 16)
        except ConnectionError:
            chunk = b""
        queue.put_nowait((clock() + (delay + random.uniform(-jitter, jitter)) / 2, chunk))
    await delivery


async def serve(port: int, delay: float, jitter: float) -> None:
    async def connect(from_guest: asyncio.StreamReader, to_guest: asyncio.StreamWriter) -> None:
        try:
            from_host, to_host = await asyncio.open_connection(LOOPBACK, port)
        except ConnectionError:
            return to_guest.close()
        await asyncio.gather(carry(from_guest, to_host, delay, jitter), carry(from_host, to_guest, delay, jitter))

    server = await asyncio.start_server(connect, LOOPBACK, 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    milliseconds = [float(word) for word in sys.argv[2:]] + [0]
    asyncio.run(serve(int(sys.argv[1]), milliseconds[0] / 1000, milliseconds[1] / 1000))
