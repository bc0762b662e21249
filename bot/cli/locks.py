"""Only one process may serve a shard from one data folder. A lock dies with its process."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from rules.base.refusal import Refusal


@contextmanager
def claim(data: Path, count: int = 1, shards: Sequence[int] = (0,)) -> Iterator[None]:
    """By default, every server. Shards that are counted differently always overlap."""
    folder = data / "locks"
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.mkdir(exist_ok=True)
    with ExitStack() as held:
        try:
            with FileLock(folder / "door", timeout=10):
                for other in folder.glob("shard-*"):
                    if not other.name.endswith(f"-of-{count}"):
                        with FileLock(other, timeout=0):
                            pass
                for shard in shards:
                    held.enter_context(FileLock(folder / f"shard-{shard}-of-{count}", timeout=0))
        except Timeout:
            raise Refusal(
                f"Another Divine Week is serving those shards from {data}. Stop it first."
            ) from None
        yield
