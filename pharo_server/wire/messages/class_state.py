"""Requests about class-side state. A key is a class's name, a space, and a variable's."""

from collections.abc import Sequence

from msgspec import Struct

from pharo_server.wire.messages.base import Request


class Suspect(Struct, array_like=True):
    """A value that was made before `changes`.

    The name `initialize` stands for all that this method did, and `leftovers` for what it no longer does.
    With `load order`, it has met the classes or packages in `changes` in another state than a load shows it.
    """

    class_name: str
    name: str
    changes: list[str]

    @property
    def key(self) -> str:
        return f"{self.class_name} {self.name}"


class Suspects(Request[list[Suspect]], tag="state.suspects"):
    package_order: Sequence[str] = ()
    """The packages that load one by one, each with its initializers."""


class Fingerprints(Request[dict[str, str]], tag="state.fingerprints"):
    """Equal in two images only for equal values. Nil and large values have none."""

    keys: list[str]


class TrustState(Request[None], tag="state.trust"):
    """These values are what the present code makes, and these tests have passed in a fresh image."""

    keys: Sequence[str] = ()
    tests: Sequence[str] = ()


class Altered(Struct):
    """The keys of values that are not as the loads have left them. A global's begins with `Smalltalk`."""

    by_other_code: list[str]
    by_tests: list[str]
    doubted_tests: list[str]
    """They might pass on what a run has left. An id without a case stands for all the method's cases."""


class Alterations(Request[Altered], tag="state.alterations"):
    pass


class RenewState(Request[list[str]], tag="state.renew"):
    """Answers the variables that had values."""

    class_name: str
