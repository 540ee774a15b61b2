import threading

import pytest


@pytest.fixture
def watch():
    """watch(source) returns a list that fills with the source's frames."""
    running = []

    def start(source):
        frames = []
        thread = threading.Thread(target=frames.extend, args=[source.frames()], daemon=True)
        thread.start()
        running.append((source, thread))
        return frames

    yield start
    for source, thread in running:
        source.close()
        thread.join()
