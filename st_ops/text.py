"""Small aids for messages."""


def count(number: int, noun: str) -> str:
    ending = "" if number == 1 else "es" if noun.endswith(("s", "ch")) else "s"
    return f"{number} {noun}{ending}"


def cut(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 3] + "..."


def some(names: list[str], limit: int = 5) -> str:
    more = len(names) - limit
    return ", ".join(names[:limit]) + (f" and {more} more" if more > 0 else "")


def with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def method_label(class_name: str, class_side: bool, selector: str) -> str:
    return f"{class_name}{' class' if class_side else ''}>>#{selector}"


def bare_label(label: str) -> str:
    """For comparing a label with what a user typed: `Cart >> #total` and `Cart>>total` are one name."""
    return label.replace(" ", "").replace(">>#", ">>")


def initialized_again(class_names: list[str]) -> str:
    return f"Ran the class-side initialize of {', '.join(class_names)} again."
