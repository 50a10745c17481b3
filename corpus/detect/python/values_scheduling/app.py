import asyncio
import threading

from Crypto.PublicKey import RSA


def generate(bits):
    return RSA.generate(bits)


def in_the_background(pool):
    threading.Thread(target=generate, args=(1024,)).start()  # expect: M1K
    threading.Thread(target=generate, kwargs={"bits": 4096}).start()
    pool.submit(generate, 1024)  # expect: M1K


async def off_the_loop(loop):
    yield await asyncio.to_thread(RSA.generate, 1024)  # expect: M1K
    yield await loop.run_in_executor(None, RSA.generate, 1024)  # expect: M1K
    yield await loop.run_in_executor(None, RSA.generate, 4096)


class Lease:
    def __enter__(self):
        return 1024

    def __exit__(self, *details):
        return False


def leased():
    with Lease() as bits:
        return RSA.generate(bits)  # expect: M1K
