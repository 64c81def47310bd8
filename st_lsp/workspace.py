"""One project as the editor has it open. It makes the parts that serve it, and passes news between them."""

import os
from collections.abc import Callable
from typing import TypeVar

from pharo_server.process.instance import write_private
from pharo_server.project import Project
from st_analysis.index.scan import SourceFolder
from st_analysis.index.table import Index
from st_analysis.model.codebase import Codebase
from st_lsp.document import EditorDocument
from st_lsp.documents import Documents, path_named_by
from st_lsp.editor import Editor
from st_lsp.image.critic import Critic
from st_lsp.image.habits import LibraryStudy
from st_lsp.image.link import ImageLink
from st_lsp.image.mirror import MirrorView
from st_lsp.image.observations import Observations
from st_lsp.image.sync_findings import SyncFindings
from st_lsp.indexer import Indexer
from st_lsp.learner import Learner
from st_lsp.publisher import Publisher
from st_lsp.slices import briefly, in_slices
from st_lsp.status import STATUS, Status, status_of
from st_lsp.tasks import Tasks

T = TypeVar("T")


class Workspace:
    def __init__(self, editor: Editor, project: Project, sources: str, folder: str) -> None:
        """`folder` is the client's name for a place in the project, which may lead through a link."""
        self.editor = editor
        self.project = project
        self.root = project.folder
        self.tasks = tasks = Tasks()
        self.sources = SourceFolder(sources)
        index = Index()
        self.documents = documents = Documents(index, self.sources, self.root, folder, editor.encoding)
        self.codebase = codebase = Codebase(index, documents.project_buffers)
        self.indexer = Indexer(
            index,
            project,
            self.sources,
            editor,
            tasks,
            on_built=self._index_built,
            on_change=self._index_changed,
        )
        self.learner = Learner(codebase, documents, self.indexer, tasks, on_learnt=editor.refresh_lenses)
        self.image = ImageLink(
            project,
            codebase,
            self.indexer,
            editor,
            tasks,
            on_state=self._send_status,
            on_connect=self._image_connected,
            on_change=self._image_changed,
        )
        self._study = LibraryStudy(self.image, codebase, project)
        self.observations = Observations(self.image, codebase, project, self.indexer, editor, tasks)
        self.mirror = MirrorView(self.image, codebase, documents, editor)
        self.sync_findings = SyncFindings(documents, self.mirror, index, self.sources)
        self.critic = Critic(self.image, codebase, tasks, editor.options.critiques, self._critiques_changed)
        self.publisher = Publisher(
            editor, codebase, documents, self.sources, self.indexer, self.critic, self.sync_findings
        )
        self._sent_status: Status | None = None

    def start(self) -> None:
        self.indexer.start()
        self.learner.renew()
        self.tasks.spawn(self._study.recall())
        self.observations.start()
        self.tasks.spawn(self.image.follow())
        self._send_status()

    def stop(self) -> None:
        self.publisher.stop()
        self.tasks.cancel_all()

    def codebase_for(self, document: EditorDocument) -> Codebase:
        """The code as it looks from this document."""
        return self.documents.codebase_for(document.path, self.codebase)

    def revision(self) -> object:
        """Differs after any change to the files or the buffers."""
        return self.codebase.index.revision, self.documents.revision

    def structure(self) -> object:
        """Like `revision`, but typing in a method leaves it as it is."""
        documents = self.documents
        definitions = [each.definition for each in documents.project_buffers.values()]
        return (
            self.codebase.index.revision,
            list(documents.buffers),
            list(documents.project_buffers),
            definitions,
        )

    async def in_slices(self, work: Callable[[], T]) -> T:
        """Long work on this project's code. It starts again if the code changes, so it sees one state."""
        return await in_slices(work, self.revision)

    async def briefly(self, work: Callable[[], T]) -> T:
        """The same, for work that is nearly always short."""
        return await briefly(work, self.revision)

    def informed_codebase_for(self, document: EditorDocument) -> Codebase:
        """The same, for a question about classes of expressions or about what is usually sent."""
        self.learner.catch_up()
        self.observations.focus_on(document)
        return self.codebase_for(document)

    @property
    def root_uri(self) -> str:
        return self.documents.uri_of(os.path.join(self.root, "")).rstrip("/")

    @property
    def launch_folder(self) -> str:
        """The `cwd` for st-dap: the root as the client spells it, which may lead through a link."""
        return path_named_by(self.root_uri) or self.root

    def status(self) -> Status:
        return status_of(self.root_uri, self.indexer.built.is_set(), self.image)

    async def show(self, name: str, text: str) -> None:
        """Open a text in the editor, which can only show files."""
        path = self.project.ensure_state("views") / name
        write_private(path, text.encode(errors="replace"))
        if self.editor.capability("window.show_document.support"):
            await self.editor.show_document(self.documents.uri_of(str(path)))
        else:
            self.editor.tell(f"Written to {path}")

    # News from the editor

    def put_buffer(self, document: EditorDocument) -> None:
        is_new = document.path not in self.documents.buffers
        self.documents.put_buffer(document)
        if is_new:
            self.critic.review()
            self.learner.opened(document.path)
            self.observations.focus_on(document)
        else:
            self.learner.edited()
        self.publisher.publish(document.path, even_if_same=True)
        self.publisher.publish_all_soon()

    def drop_buffer(self, path: str) -> None:
        self.documents.drop_buffer(path)
        self.learner.closed(path)
        self.publisher.publish(path)
        self.publisher.publish_all_soon()

    def release_buffers(self) -> list[EditorDocument]:
        buffers = list(self.documents.buffers.values())
        for buffer in buffers:
            self.drop_buffer(buffer.path)
        return buffers

    # News from the parts

    def _index_built(self) -> None:
        self.documents.classify_buffers()
        self.publisher.publish_all()
        self.editor.refresh_views()
        self._send_status()

    def _index_changed(self) -> None:
        self.documents.classify_buffers()
        self.learner.renew()
        self.observations.renew()
        self.publisher.publish_all_soon()
        self.editor.refresh_views()

    def _image_connected(self) -> None:
        """The mirror files that are open were written from an earlier image."""
        self.tasks.spawn(self.mirror.write(self.documents.open_mirrored_classes()))
        self.tasks.spawn(self._study.study())
        self.tasks.spawn(self.observations.follow())

    def _image_changed(self) -> None:
        """It has come, gone or changed: tell the client whatever follows from that."""
        self.sync_findings.update(self.image.report)
        if classes := self.sync_findings.mirrored_classes():
            self.tasks.spawn(self.mirror.write(classes)).add_done_callback(
                lambda _: self.publisher.publish_all()
            )
        self.critic.review()
        self.observations.renew()
        self.publisher.publish_all()
        self.editor.refresh_views()
        self._send_status()

    def _critiques_changed(self, path: str) -> None:
        self.publisher.publish(path)

    def _send_status(self) -> None:
        if (status := self.status()) != self._sent_status:
            self._sent_status = status
            self.editor.notify(STATUS, status)
