"""Marks are std_msgs/String messages at the marked time, so that any bag viewer shows them."""

import struct

from anna_perception.bags.records import Mark, Message, Topic

MARKS = Topic("/recorder/marks", "std_msgs/msg/String", "string data\n")
CDR_HEADER = struct.Struct("<4sI")  # Little-endian CDR, then the string's length with its NUL.


def mark_message(mark: Mark) -> Message:
    text = mark.note.encode() + b"\0"
    return Message(MARKS, mark.time_ns, CDR_HEADER.pack(b"\0\1\0\0", len(text)) + text)


def read_mark(message: Message) -> Mark:
    text = message.data[CDR_HEADER.size :].partition(b"\0")[0]
    return Mark(message.time_ns, text.decode(errors="replace"))
