"""Reads one db3 file of rosbag2, in any of its schemas, as far as it is whole."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path

from anna_perception.bags.records import Contents, Message, Topic
from anna_perception.errors import InputError

MAGIC = b"SQLite format 3\0"


def whole_page_bytes(path: Path) -> int:
    """The size without a last page that is cut. SQLite would read its missing end as zeros."""
    with path.open("rb") as file:
        header = file.read(len(MAGIC) + 2)
    size, page_bytes = path.stat().st_size, int.from_bytes(header[len(MAGIC) :], "big")
    if not header.startswith(MAGIC) or not page_bytes:
        return size
    return size - size % (65536 if page_bytes == 1 else page_bytes)


class SqliteFile:
    def __init__(self, path: Path, report: Callable[[str], None]) -> None:
        self.path = path
        self.contents = Contents()
        self._report = report
        self._topics: dict[int, Topic] = {}
        self._damaged = False
        with path.open("rb") as file:
            if not MAGIC.startswith(file.read(len(MAGIC))):
                raise InputError(f"{path} is not an SQLite file")
        try:
            self._survey()
        except sqlite3.DatabaseError:
            self._damaged = True
            self._salvage()

    def messages(self, names: frozenset[str] | None, start_ns: int) -> Iterator[Message]:
        wanted = {id_: t for id_, t in self._topics.items() if names is None or t.name in names}
        if not wanted:
            return
        if self._damaged:
            for message in self._whole_rows():
                if message.topic in wanted.values() and message.time_ns >= start_ns:
                    yield message
            return
        query = (
            "SELECT topic_id, timestamp, data FROM messages WHERE timestamp >= ? "
            f"AND topic_id IN ({','.join('?' * len(wanted))}) ORDER BY timestamp"
        )
        with closing(self._connect()) as database:
            try:
                for id_, time_ns, data in database.execute(query, (start_ns, *wanted)):
                    yield tuple.__new__(Message, (wanted[id_], time_ns, data))
            except sqlite3.DatabaseError as error:
                self._report(f"{self.path.name} is damaged ({error}); the rest of it is missing")

    def _connect(self) -> sqlite3.Connection:
        # "immutable" opens a bag on a read-only disk and leaves no files beside it, but would
        # overlook the write-ahead log in which a killed recorder leaves its last messages.
        log = self.path.with_name(self.path.name + "-wal")
        mode = "mode=ro" if log.exists() and log.stat().st_size else "immutable=1"
        uri = f"{self.path.absolute().as_uri()}?{mode}"
        database = sqlite3.connect(uri, uri=True, check_same_thread=False)
        if self._damaged:
            database.execute("PRAGMA writable_schema = ON")  # Lets a file be shorter than it says.
        return database

    def _survey(self) -> None:
        with closing(self._connect()) as database:
            self._read_topics(database)
            spans = database.execute(
                "SELECT topic_id, count(*), min(timestamp), max(timestamp) FROM messages GROUP BY 1"
            ).fetchall()
        for id_, count, start_ns, end_ns in spans:
            if id_ in self._topics:
                self.contents.include(Contents({self._topics[id_]: count}, start_ns, end_ns))

    def _salvage(self) -> None:
        with suppress(sqlite3.DatabaseError), closing(self._connect()) as database:
            self._read_topics(database)
        for message in self._whole_rows():
            self.contents.add(message)
        self._report(
            f"{self.path.name} is cut short, damaged or no bag: {self.contents.count} messages "
            "are whole, and whatever came after them is missing"
        )

    def _read_topics(self, database: sqlite3.Connection) -> None:
        definitions = {}
        with suppress(sqlite3.OperationalError):  # The table came with Iron.
            query = (
                "SELECT topic_type, encoded_message_definition, encoding FROM message_definitions"
            )
            definitions = {type_: rest for type_, *rest in database.execute(query) if rest[0]}
        cursor = database.execute("SELECT * FROM topics")
        for values in cursor:
            row = dict(zip((column[0] for column in cursor.description), values, strict=True))
            if row.get("name") is None or row.get("type") is None:
                continue
            definition, encoding = definitions.get(row["type"], ("", "ros2msg"))
            topic = self._topics[row["id"]] = Topic(
                row["name"],
                row["type"],
                definition,
                encoding,
                row.get("serialization_format", "cdr"),
                row.get("offered_qos_profiles", ""),
                row.get("type_description_hash", ""),
            )
            self.contents.counts.setdefault(topic, 0)

    def _whole_rows(self) -> Iterator[Message]:
        """Rows one query at a time, since a cursor that reads ahead loses the last good one."""
        query = (
            "SELECT id, topic_id, timestamp, data FROM messages WHERE id > ? ORDER BY id LIMIT 1"
        )
        row_id = 0
        with suppress(sqlite3.DatabaseError), closing(self._connect()) as database:
            while (row := database.execute(query, (row_id,)).fetchone()) and row[0] > row_id:
                row_id, topic_id, time_ns, data = row
                if topic_id not in self._topics or not isinstance(data, bytes):
                    break
                yield Message(self._topics[topic_id], time_ns, data)
