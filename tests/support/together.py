import threading
from concurrent.futures import ThreadPoolExecutor


def all_at_once(actions):
    """Run each action on a thread of its own, released together, and give back their results."""
    start = threading.Barrier(len(actions))

    def run(action):
        start.wait(timeout=30)
        return action()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))
