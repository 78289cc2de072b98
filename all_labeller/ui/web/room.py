"""One labeller and the people who work on it. Only one thread at a time may be in here."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from all_labeller.answers.events import Author
from all_labeller.data.labelling import Source
from all_labeller.data.pool import Item
from all_labeller.errors import LabellingError, UsageError
from all_labeller.labeller import Labeller
from all_labeller.project.output import Output
from all_labeller.quality.review import Suspect
from all_labeller.ui.conversation import Conversation
from all_labeller.ui.findings import findings, too_few
from all_labeller.ui.paging import PagedConversation
from all_labeller.ui.questioning import (
    AUDIT_ROWS,
    NOTHING_TO_REVIEW,
    AuditConversation,
    Job,
    ReviewConversation,
)
from all_labeller.ui.web import wire
from all_labeller.ui.web.access import Access
from all_labeller.ui.web.desk import Desk
from all_labeller.ui.web.wire import Json, SentReply


class Room:
    """An audit must have been started already, and a review goes through the `most` first `suspects`."""

    def __init__(
        self,
        labeller: Labeller,
        title: str,
        output: Output | None = None,
        job: Job = Job.LABEL,
        suspects: Sequence[Suspect | Item] = (),
        most: int | None = None,
    ) -> None:
        self.labeller, self.title, self.output = labeller, title, output
        self.access = Access(labeller.journal)
        self._first_job = self._job = job
        self._suspects, self._most = suspects, most
        self._desks: dict[Author, Desk] = {}
        self._thinking = ExitStack()
        self._written: Path | None = None

    # Answering

    def look(self, by: Author, rows: Sequence[int] = (), paged: bool = False) -> Json:
        """`rows` and `paged` say what the page shows, in case the server has been started again."""
        if by in self._desks:
            self._end_leases()
            return self._desks[by].look()
        with self._working():
            return self._desk(by, rows, paged).look()

    def reply(self, by: Author, stamp: str, sent: SentReply, rows: Sequence[int], paged: bool) -> Json:
        with self._working():
            return self._desk(by, rows, paged).reply(stamp, sent)

    def matches(self, by: Author, text: str, rows: Sequence[int], paged: bool) -> list[Json]:
        return wire.matches(self._desk(by, rows, paged).conversation.view, text)

    def begin(self, by: Author, job: Job, paged: bool) -> Json:
        """The owner turns to another job. Anyone else just goes on."""
        with self._working():
            if by is None:
                self._turn_to(job)
            self._desks.pop(by, None)
            return self._desk(by, paged=paged).look()

    def may_see(self, by: Author, row: int) -> bool:
        return by is None or ((desk := self._desks.get(by)) is not None and row in desk.seen_rows)

    # The team

    def team(self) -> Json:
        """The owner has left their questions, and takes them again on coming back if they are still free."""
        self.labeller.release()
        self._end_leases()
        labeller, invited = self.labeller, self.access.invited
        shares = labeller.people
        people = [
            {
                "name": name,
                "answers": shares[name].answers if name in shares else 0,
                "aside": name in shares and shares[name].is_set_aside,
                "invited": name in invited,
                "present": name in self._desks and self._desks[name].is_present,
            }
            for name in dict.fromkeys([None, *invited, *shares])
        ]
        return {
            "people": people,
            "progress": (labeller.spent, labeller.budget),
            "agreement": str(labeller.agreement or ""),
            "overlap": labeller.options.overlap,
        }

    def withdraw(self, name: str) -> None:
        self.access.withdraw(name)
        self._dismiss(name)

    def set_aside(self, name: str) -> None:
        self.labeller.set_aside(name)
        self._dismiss(name)

    # The results

    def results(self) -> Json:
        """It writes the labelled file, if there is one to write."""
        self._thinking.close()
        self.labeller.release()
        if self._job is Job.LABEL and None in self._desks and self._desks[None].has_quit:
            self.labeller.stop_suggestions()
        labeller, trouble, self._written = self.labeller, "", None
        try:
            result = self.output.save(labeller) if self.output else labeller.result()
            self._written = self.output.path if self.output else None
        except (LabellingError, OSError) as error:
            result, trouble = labeller.result(), f"The labelled file was not written. {error}"
        is_reached = bool(result.verdict and result.verdict.reached)
        # A target draws audits of its own.
        may_audit = Source.AUTO in result.sources and labeller.options.target is None and not is_reached
        jobs = {
            Job.LABEL: self._first_job is Job.LABEL and labeller.spent < labeller.budget and not is_reached,
            Job.AUDIT: may_audit,
            Job.REVIEW: len(result.counts()) > 1,
        }
        return {
            "lines": [*findings(result), *filter(None, [too_few(labeller, result)])],
            "classes": [(str(label), rows) for label, rows in list(result.counts().items())[:20]],
            "written": self._written and str(self._written),
            "trouble": trouble,
            "jobs": [job for job, is_offered in jobs.items() if is_offered],
            "progress": (labeller.spent, labeller.budget),
        }

    def download(self) -> tuple[str, bytes]:
        """The labelled file's name and content."""
        if self._written and self._written.is_file():
            return self._written.name, self._written.read_bytes()
        with TemporaryDirectory() as folder:
            path = Path(folder, self.output.path.name if self.output else "labelled.csv")
            self.labeller.result().save(path)
            return path.name, path.read_bytes()

    def report(self) -> bytes:
        from all_labeller.ui.report import write_report

        with TemporaryDirectory() as folder:
            write_report(self.labeller.result(), path := Path(folder, "report.html"), self.title)
            return path.read_bytes()

    def close(self) -> None:
        self._thinking.close()
        for by in list(self._desks):
            self._dismiss(by)

    def _desk(self, by: Author, rows: Sequence[int] = (), paged: bool = False) -> Desk:
        if by not in self._desks:
            if by is not None:
                self.labeller.hurry()
            if rows:
                self.labeller.hold([row for row in rows if 0 <= row < len(self.labeller.pool)], by)
            self._desks[by] = Desk(self._conversation(by, paged), self._job)
        return self._desks[by]

    def _conversation(self, by: Author, paged: bool) -> Conversation:
        if self._job is Job.REVIEW and by is None:
            return ReviewConversation(self.labeller, self._suspects, self._most)
        if self._job is Job.AUDIT:
            return AuditConversation(self.labeller, by)
        return PagedConversation(self.labeller, by, paged=paged)

    def _turn_to(self, job: Job) -> None:
        labeller = self.labeller
        if job is Job.REVIEW:
            if not (suspects := labeller.review()):
                raise UsageError(NOTHING_TO_REVIEW)
            self._suspects, self._most = suspects, None
        if job is Job.AUDIT:
            labeller.start_audit(AUDIT_ROWS)
        elif self._job is Job.AUDIT:
            labeller.stop_audit()
        if Job.AUDIT in (job, self._job):  # everyone's questions change
            self._desks.clear()
        labeller.release()
        self._job = job

    def _dismiss(self, by: Author) -> None:
        self._desks.pop(by, None)
        self.labeller.release(by)

    def _end_leases(self) -> None:
        """A person who comes back gets their rows again, if nobody has taken them."""
        for by, desk in self._desks.items():
            if not desk.is_present:
                self.labeller.release(by)

    @contextmanager
    def _working(self) -> Iterator[None]:
        """In between, the labeller works ahead while people read."""
        self._thinking.close()
        self._end_leases()
        yield
        if self.labeller.held:
            self._thinking.enter_context(self.labeller.thinking())
