"""Decides what to do about each definition of a survey, and in which order."""

import shlex
from collections.abc import Collection, Mapping

from pharo_server.project import Project
from pharo_server.wire.messages.sync import Apply, Step
from st_source.encoding import SourceError
from st_sync.loading import initializers, renames
from st_sync.loading.decision import Facts, decide
from st_sync.model import texts
from st_sync.model.order import loading_order
from st_sync.model.report import Drift, Problem, State
from st_sync.model.survey import Item, Survey


class Plan:
    """`delay` says what removals wait for, if they must. For `confirmed` keys the file wins.

    `renamed_classes` are those that an earlier plan of the same sync has renamed.
    """

    def __init__(
        self,
        survey: Survey,
        delay: str | None,
        confirmed: Collection[str] = (),
        renamed_classes: Mapping[str, str] | None = None,
    ) -> None:
        self._renamed_classes = renamed_classes or {}
        self.survey = survey
        self.problems: list[Problem] = list(survey.problems)
        self.drift: dict[str, Drift] = {}
        self.waiting = False
        self._delay = delay
        self._confirmed = confirmed
        self._unsettled = set(survey.unsettled)
        self._marks: list[Step] = []
        self._puts: list[Item] = []
        self.renames = renames.class_renames(survey)
        self._renaming = {*self.renames, *self.renames.values()}
        if delay:
            self._renaming |= {each.new_name for each in survey.comparison.renames if each.slot is None}
        self._edited_classes = {
            each.key.name
            for each in survey.items.values()
            if each.image is not None and each.sync_state in ("image_ahead", "conflict")
        }
        self._is_reshaping = any(
            each.key.kind == "class"
            and each.sync_state == "file_ahead"
            and each.file
            and not _has_failed(each)
            for each in survey.items.values()
        )
        for item in list(survey.items.values()):
            self._decide(item)

    @property
    def puts(self) -> list[Item]:
        """What goes into the image, in an order in which it can."""
        items = {each.label: each for each in self._puts}
        return [items[key] for key in loading_order({e.label: (e.image, e.file) for e in self._puts})]

    def request(self, project: Project) -> Apply:
        survey = self.survey
        revision = survey.comparison.revision
        if self.renames and not self._delay:
            # Keys change with the names, so all else is planned again afterwards.
            items = [survey.items[old] for old in self.renames]
            steps = [Step("rename", e.label, self.renames[e.label], e.image, e.path) for e in items]
            return Apply(revision, steps, renames=renames.unfulfilled(survey, self.renames, []))
        puts = self.puts
        carries = renames.carries(survey, [each for each in puts if each.key.kind == "class"])
        renamed = {**self._renamed_classes, **{each.old: each.new for each in carries}}
        steps = [self._step_for(project, each, renamed) for each in puts]
        stamps: dict[str, str | None] = dict.fromkeys(self._unsettled)
        gone = [path for path in survey.comparison.files if path not in survey.files]
        for path, source in survey.files.items():
            if path not in stamps and not source.exists:
                gone.append(path)
            elif path not in stamps:
                stamps[path] = None if source.is_racy else f"{source.stamp:x}"
        packages = sorted({source.package for source in survey.files.values() if source.exists})
        left = renames.unfulfilled(survey, {}, carries)
        return Apply(revision, self._marks + steps, carries, stamps, gone, packages, left)

    def flag(self, item: Item, state: State, cause: str, advice: str = "") -> None:
        drift = self.drift[item.label] = self.survey.drift(item, state, f"{cause} {advice}".rstrip())
        drift.advice = advice
        if item.path and state != "image_ahead":
            self._unsettled.add(item.path)

    def fail(self, item: Item, message: str, position: int | None = None) -> None:
        """The old code stays. A class that is missing altogether speaks for its members."""
        owner = self.drift.get(item.key.name)
        if owner and owner.state == "load_failed" and owner.image_text is None and item.key.kind != "class":
            self._unsettled.add(item.path)
            return
        if item.key.kind == "class" and (held := self._held_above(item)):
            message = f"It waits for the pending removal in {held}. See `stlive drift {held}`."
        place = item.definition
        if position and place and place.method and (errors := place.method.parse().errors):
            # Ours says more than Pharo's "Unknown character", and is what the editor shows.
            message, position = errors[0].message, place.method.image_position(errors[0].start)
        self.flag(item, "load_failed", message)
        if place is not None:
            offset = place.method.file_offset(position) if place.method and position else place.offset
            code = "syntax" if position else "load_failed"
            self.problems.append(place.source.problem(offset, message, code, item.label))

    def hold(self, item: Item, reasons: list[str], likely_renames: list[tuple[str, str]]) -> None:
        what = "removes the class" if item.file is None else "drops a part of the class"
        offered = [(old, new) for old, new in likely_renames if f"a value in {old}" in reasons]
        offers = (
            f" If {old} is now {new}, keep its values: `stlive drift {item.label} --rename {old}={new}`."
            for old, new in offered
        )
        self.flag(
            item,
            "pending_removal",
            f"The file {what}, but the image still has {', '.join(reasons)}.",
            f"To go ahead: `stlive drift {item.label} --keep file`.{''.join(offers)}",
        )
        self.drift[item.label].likely_renames = offered

    def hold_again(self, item: Item) -> None:
        entry = item.known.entry
        assert entry and entry.held
        self.hold(item, entry.held.reasons, entry.held.likely_renames)

    def _held_above(self, item: Item) -> str | None:
        """A class that keeps its slots for now, and so stands in the way of this one's new definition."""
        held = {label for label, each in self.drift.items() if each.state == "pending_removal"}
        if not held or item.file is None:
            return None
        above = renames.ancestry(self.survey, item.label) - {item.label}
        return min((each for each in held & above if self.survey.items[each].file), default=None)

    def _decide(self, item: Item) -> None:
        facts = self._facts_about(item)
        state, entry = facts.state, item.known.entry
        match decide(facts):
            case "damaged":
                self.flag(item, "load_failed", "It does not parse. The image keeps the old code.")
            case "put":
                self._put(item)
            case "wait":
                self.waiting = True
                self.flag(item, "file_ahead", f"The image follows after {self._delay or 'the next sync'}.")
            case "follow_class" if item.path and state != "image_ahead":
                self._unsettled.add(item.path)
            case "mark":
                self._marks.append(Step("mark", item.label, text=item.file, image=item.image, path=item.path))
            case "conflict":
                self.flag(item, "conflict", _conflict(item), choice_for(item))
            case "lost_file":
                reason = "The file is gone, and the class has unsaved edits in the image."
                self.flag(item, "conflict", reason, choice_for(item))
            case "hold":
                self.hold_again(item)
            case "keep":
                if entry is not None and (entry.path != item.path or entry.held):
                    self._marks.append(
                        Step("mark", item.label, text=entry.file, image=entry.image, path=item.path)
                    )
                if state == "image_ahead":
                    self.flag(item, "image_ahead", *_image_ahead(item))

    def _facts_about(self, item: Item) -> Facts:
        key = item.key
        owner = self.survey.items.get(key.name) if key.kind in ("method", "comment") else None
        return Facts(
            state=item.sync_state,
            is_damaged=item.definition is not None and item.definition.text is None,
            is_confirmed=self._is_confirmed(item, owner),
            class_is_being_renamed=key.name in self._renaming and key.kind != "package",
            goes_with_its_class=owner is not None and self._goes_with(item, owner),
            may_be_released=self._is_reshaping or renames.is_announced_for(self.survey, item.label),
            is_removal=item.file is None,
            has_unsaved_members=key.kind == "class" and item.label in self._edited_classes,
            removals_wait=bool(self._delay) and not self._is_comment_edit(item),
        )

    def _is_confirmed(self, item: Item, owner: Item | None) -> bool:
        """A class that comes back from its file brings its members."""
        if owner is not None and owner.label in self._confirmed and owner.image is None:
            return True
        return item.label in self._confirmed

    def _goes_with(self, item: Item, owner: Item) -> bool:
        """Whether the fate of its class is all there is to say about a member."""
        if owner.file is None and owner.base is not None and owner.image is not None:
            return item.file is None and item.sync_state == "file_ahead"  # the class leaves the files
        if owner.image is None and owner.base is not None:
            return item.sync_state == "image_ahead"  # the class has left the image
        is_clash = owner.base is None and owner.sync_state == "conflict" and owner.is_of_another_package
        return is_clash and owner.label not in self._confirmed and item.path == owner.path

    def _is_comment_edit(self, item: Item) -> bool:
        return item.key.kind == "comment" and item.key.name in self.survey.source(item.path).definitions

    def _put(self, item: Item) -> None:
        failure = item.known.failure
        if failure and _has_failed(item) and not (self.survey.is_complete or self._is_reshaping):
            # It would fail again, and slow down the load of a saved file that has nothing to do with it.
            self.fail(item, failure.message, failure.position)
            return
        if item.key.kind == "class" and item.file is not None:
            try:
                texts.needed_by(texts.shape_of(item.file))
            except SourceError as error:
                self.fail(item, str(error))
                return
        self._puts.append(item)

    def _step_for(self, project: Project, item: Item, renamed: Mapping[str, str]) -> Step:
        return Step(
            "put",
            item.label,
            text=item.file,
            image=item.image,
            path=item.path,
            confirmed=item.label in self._confirmed,
            shadows=item.shadows,
            initializes=_is_new_initializer(project, item, renamed),
            likely_renames=renames.likely_renames(self.survey, item) if item.key.kind == "class" else [],
        )


def choice_for(item: Item) -> str:
    return f"Pick a side: `stlive drift {shlex.quote(item.label)} --keep file`, or `--keep image`."


def _is_new_initializer(project: Project, item: Item, renamed: Mapping[str, str]) -> bool:
    if not (item.key.class_side and item.key.selector == "initialize" and item.file is not None):
        return False
    if item.image is None:
        return True
    old, new = (texts.method_of(item.key, each).source for each in (item.image, item.file))
    return initializers.is_edited(project, old, new, renamed)


def _has_failed(item: Item) -> bool:
    return item.known.failure is not None and item.known.failure.text == item.file


def _conflict(item: Item) -> str:
    if item.base is None and item.key.kind == "class" and item.is_of_another_package:
        return f"The image already has a class {item.label}, in the package {item.known.package}."
    if item.file is None:
        return "Removed from the file, but changed in the image."
    if item.image is None:
        return "Changed in the file, but removed from the image."
    return "The file and the image have each changed it."


def _image_ahead(item: Item) -> tuple[str, str]:
    """The cause and the advice."""
    if item.known.in_library and not item.path:
        return f"Changed in the image, in the library's package {item.package}, which has no files here.", ""
    what = "Removed from" if item.image is None else "Only in" if item.file is None else "Changed in"
    return f"{what} the image.", "`stlive save --all` writes that to the files."
