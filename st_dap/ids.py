"""DAP's ids are numbers: the last part of the image's `dbg-…` or `obj-…`."""


def number_of(id: str) -> int:
    return int(id.rpartition("-")[2])


def session_id(epoch: str, thread_id: int) -> str:
    return f"dbg-{epoch}-{thread_id}"


def object_ref(epoch: str, number: int) -> str:
    return f"obj-{epoch}-{number}"
