"""Definitions that Metacello leaves out, because they need a class that it loads only afterwards."""

import os
from collections.abc import Iterator

from pharo_server.wire.client import Client
from pharo_server.wire.messages.pharo import LaterNeeds
from st_sync.model.baseline import Baseline
from st_sync.model.report import Problem
from st_sync.model.sources import Sources


def needs_out_of_order(client: Client, baseline: Baseline | None, sources: Sources) -> Iterator[Problem]:
    """A sync orders all definitions at once, so the image holds these all the same."""
    order = baseline.packages() if baseline and not baseline.is_atomic else None
    if not order or len(order) < 2:
        return
    for need in sorted(client.call(LaterNeeds(order)), key=lambda each: (each.path, each.class_name)):
        package = need.path.partition("/")[0]
        earlier = order[: order.index(package) + 1]
        if any(
            os.path.exists(os.path.join(sources.folder, e, f"{need.class_name}.class.st")) for e in earlier
        ):
            continue  # Two packages define it.
        source = sources.get(need.path)
        if source.file is not None and (head := source.file.definition) is not None:
            message = (
                f"This needs {need.class_name}, but the baseline loads {need.package} after {package}, so "
                f"Pharo does not load it. Make {package} require {need.package}, or move one of the two."
            )
            label = need.key if need.key == head.name else None
            yield source.problem(head.name_span[0], message, "unloadable", label)
