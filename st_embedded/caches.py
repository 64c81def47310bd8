"""One method cache per selector. Every send of that selector holds it, so a flush reaches them all."""

from typing import Any

Cache = dict[Any, Any]
"""From a class, or the Python type of a receiver that has no `cls`, to a method."""

_caches: dict[str, Cache] = {}


def cache_for(selector: str) -> Cache:
    cache = _caches.get(selector)
    if cache is None:
        cache = _caches[selector] = {}
    return cache


def flush(selector: str) -> None:
    if selector in _caches:
        _caches[selector].clear()


def flush_all() -> None:
    for cache in _caches.values():
        cache.clear()
