"""The image's one stack sampler."""

from st_embedded.code import public_pc
from st_embedded.objects import Obj, Value
from st_embedded.primitives.registry import primitive
from st_embedded.sampler import Sampler

_sampler = Sampler()


@primitive("Sampler.reset")
def reset(receiver: Value) -> Value:
    global _sampler
    _sampler.pause()
    _sampler = Sampler()
    return receiver


@primitive("Sampler.resume")
def resume(receiver: Value, variable: Value, mark: Value, main: Obj | None) -> Value:
    _sampler.resume(variable, mark, main)
    return receiver


@primitive("Sampler.pause")
def pause(receiver: Value) -> Value:
    _sampler.pause()
    return receiver


@primitive("Sampler.samples")
def samples(_: Value) -> list[Value]:
    sites, *numbers = _sampler.tree()
    return [[[code, None if pc is None else public_pc(pc)] for code, pc in sites], *numbers]
