"""An editor on a project that has an image."""

from tests.lsp.editor import Editor, path_of


class Live(Editor):
    def __init__(self, client, image):
        super().__init__(client, image.root)
        self.image = image

    def status(self, **wanted):
        def latest():
            sent = self.client.sent("stlive/status")
            return sent and wanted.items() <= sent[-1].items() and sent[-1]

        return self.client.wait_until(latest)

    def run(self, name, code, **options):
        self.open("untitled:play", code)
        return self.client.command(name, {"uri": "untitled:play", **options})

    def codes(self, codes, uri=None):
        """The diagnostics that are not Renraku's, once they have exactly these codes."""

        def ours(found):
            return [each for each in found if each["source"] != "Renraku"]

        return ours(self.diagnostics(uri, lambda found: [each["code"] for each in ours(found)] == codes))

    def act(self, diagnostic, title, uri=None):
        document = {"uri": uri or self.uri}
        context = {"diagnostics": [diagnostic]}
        actions = self.client.request(
            "textDocument/codeAction", textDocument=document, range=diagnostic["range"], context=context
        )
        (command,) = (each["command"] for each in actions if each["title"] == title)
        return self.client.command(command["command"], *command["arguments"])

    def shown(self):
        return path_of(self.client.sent("window/showDocument")[-1]["uri"]).read_text()

    def references(self):
        return self.at_cursor("references", context={"includeDeclaration": False})
