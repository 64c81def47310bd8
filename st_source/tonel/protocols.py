"""The protocol of a method that nobody has classified yet."""

from collections import Counter
from collections.abc import Iterable

from st_source.tonel.patch import UNCLASSIFIED


def protocol_for_stub(overridden: str | None, namesakes: Iterable[str]) -> str:
    """That of the method which it overrides, or else the commonest among others with its selector.

    An extension's protocol names a package, and would move the stub there.
    """
    for protocols in ([overridden or ""], sorted(namesakes)):
        usable = Counter(each for each in protocols if each and each != UNCLASSIFIED and each[0] != "*")
        if usable:
            return usable.most_common(1)[0][0]
    return UNCLASSIFIED
