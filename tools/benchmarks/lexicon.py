"""Is the lexicon quick to load and to search? Run: python -m tools.benchmarks.lexicon

Loading is timed in fresh interpreters, beside `import anywidget`. Finding all the words for a grid
is timed beside a round trip to a Jupyter kernel, which is less than any click can take.
"""

import gzip
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib.resources import files
from random import Random

from jupyter_client.manager import start_new_kernel

from boxgames.words.decks import standard_deck
from boxgames.words.finder import find_words

RUNS = 7
DRAWS = 1000
LOAD = """
from boxgames.words.decks import standard_deck
from boxgames.words.finder import find_words
from boxgames.words.referee import rule
deck = standard_deck()
rule("transporting", deck[:2])
"""
EVERYTHING = LOAD + "rule('trasnport', ())\nfor card in deck: find_words(card, deck[:8])"
TIMED = "import time\nstart = time.perf_counter()\n{}\nprint(time.perf_counter() - start)"
TRACED = "import tracemalloc as t\nt.start()\n{}\nprint(t.get_traced_memory()[1] / 1e6)"


def fresh(code: str) -> float:
    """The number that some code prints in a new interpreter."""
    return float(subprocess.check_output([sys.executable, "-c", code]))


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def main() -> None:
    pairs = [[fresh(TIMED.format(c)) for c in (LOAD, "import anywidget")] for _ in range(RUNS)]
    load, baseline = map(statistics.median, zip(*pairs, strict=True))
    print(f"load and first ruling: {load * 1e3:.0f} ms, {load / baseline:.2f} of import anywidget")
    loaded, used = (fresh(TRACED.format(code)) for code in (LOAD, EVERYTHING))
    print(f"peak memory: {loaded:.0f} MB loaded, {used:.0f} MB with every index built")
    data = files("boxgames").joinpath("data", "lexicon").iterdir()
    print(f"compressed: {sum(len(gzip.compress(f.read_bytes())) for f in data) / 1e6:.2f} MB")

    manager, client = start_new_kernel()
    try:
        ask = partial(client.execute_interactive, "pass")
        trip = statistics.median(seconds(ask) for _ in range(50))
    finally:
        client.stop_channels()
        manager.shutdown_kernel()
    chance = Random(1)
    deals = [chance.sample(standard_deck(), 9) for _ in range(DRAWS)]
    for name in ("as indexes are built", "once they are built"):
        times = [seconds(partial(find_words, drawn, grid)) for drawn, *grid in deals]
        middle = statistics.median(times)
        print(
            f"find_words, {name}: median {middle * 1e3:.3f} ms, slowest {max(times) * 1e3:.1f} ms; "
            f"the median is {middle / trip:.3f} of a round trip ({trip * 1e3:.1f} ms)"
        )


if __name__ == "__main__":
    main()
