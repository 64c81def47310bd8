"""The rule of a `deprecated:transformWith:`, and whether a send can follow it."""

from st_source.patterns.matching import match
from st_source.patterns.pattern import PatternError, hole_at
from st_source.patterns.rule import Rule
from st_source.syntax.nodes import Literal, Message, Method, Variable, walk


def deprecation_in(method: Method) -> Message | None:
    sends = (each for each in method.body.statements if isinstance(each, Message))
    return next((each for each in sends if each.selector.startswith("deprecated:")), None)


def deprecation_rule(method: Method) -> tuple[str, str] | None:
    """What to look for, and what to put in its place. A rule with a `when:` needs a running image."""
    send = deprecation_in(method)
    match send.arguments[-1] if send and send.selector.endswith(":transformWith:") else None:
        case Message(selector="->", receiver=Literal(value=str(old)), arguments=[Literal(value=str(new))]):
            return old, new
    return None


def rule_for_send(method: Method, send: Message) -> Rule | None:
    """None unless the method has a rule that fits, and that runs each part of the send just once."""
    try:
        rule = Rule(*texts) if (texts := deprecation_rule(method)) else None
    except PatternError:
        return None
    found = rule and match(rule.pattern, send, rule.wanted)
    if not (rule and found):
        return None
    uses = [hole_at(node) for node in walk(rule.template)]
    is_kept = (
        uses.count(e) == 1 or isinstance(v, Variable | Literal | str) for e, v in found.bindings.items()
    )
    return rule if all(is_kept) else None
