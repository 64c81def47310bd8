"""Which variables an editor shows beside the code while stopped. The debug adapter has the values."""

from lsprotocol import types

from st_lsp.registry import feature
from st_lsp.server import Server


@feature(types.TEXT_DOCUMENT_INLINE_VALUE)
def inline_values(server: Server, params: types.InlineValueParams) -> list[types.InlineValueVariableLookup]:
    """Those in scope, from the start of the method to the line on which it stopped; each once a line."""
    workspace, document = server.open(params.text_document.uri)
    stop = params.context.stopped_location
    offset = document.offset(stop.start)
    line_start, line_end = document.lines.line_span(document.lines.line_of(offset))
    if offset == line_start:  # some clients give only the line
        offset = line_end - len(document.text[line_start:line_end].lstrip())
    code = document.code_at(offset)
    if code is None:
        return []
    scopes = code.scopes
    known = workspace.codebase_for(document).variables(code.behavior) if code.behavior else {}
    variables = [variable for local in scopes.visible_at(offset) for variable in local.occurrences]
    variables += [
        each for each in scopes.free if each.name in known and known[each.name].kind.endswith("slot")
    ]
    lookups: dict[tuple[int, str], types.InlineValueVariableLookup] = {}
    for variable in sorted(variables, key=lambda variable: variable.start):
        where = document.range(variable.start, variable.end)
        if params.range.start.line <= where.start.line <= min(stop.end.line, params.range.end.line):
            lookup = types.InlineValueVariableLookup(where, True, variable.name)
            lookups.setdefault((where.start.line, variable.name), lookup)
    return list(lookups.values())
