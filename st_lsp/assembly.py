"""Puts the server and its features together. Importing this takes half a second, most of it for pygls."""

import importlib
import pkgutil

import st_lsp.features
from st_lsp import registry
from st_lsp.server import Server


def make_server(version: str) -> Server:
    server = Server(version)
    for module in pkgutil.iter_modules(st_lsp.features.__path__, "st_lsp.features."):
        importlib.import_module(module.name)
    for method, (handler, options) in registry.FEATURES.items():
        server.feature(method, options)(handler)
    for name, handler in registry.COMMANDS.items():
        server.command(name)(handler)
    return server
