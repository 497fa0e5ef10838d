"""The longer pages: all that is known about a finding, and the team's overview."""

from collections.abc import Iterator

from bot.present import reply, wording
from bot.present.sections import (
    Button,
    Buttons,
    Code,
    Divider,
    Heading,
    Listing,
    Paragraph,
    Prose,
    Section,
    SmallPrint,
)
from bot.storage.lessons import ANSWER_LIMIT, Lesson
from bot.storage.stats import Table
from index import Finding

_LESSONS_ON_OVERVIEW = 25
_ITEMS_SHOWN = 10


def details(findings: list[Finding], lessons: list[Lesson]) -> Iterator[Section]:
    first, *others = findings
    yield Heading(wording.heading(first))
    for lesson in lessons[:5]:
        yield from _lesson(lesson, ANSWER_LIMIT)
    for label, *sections in _labelled_details(first):
        yield Paragraph(label, style="bold")
        yield from sections
    yield SmallPrint(wording.facts(first))
    for other in others[:3]:
        yield Divider()
        yield reply.title(other)
        yield from reply.explanation(other)
        yield SmallPrint(wording.facts(other))


def overview(tables: list[Table], lessons: list[Lesson]) -> Iterator[Section]:
    yield Paragraph(reply.HELP)
    for table in tables:
        yield Heading(table.heading)
        rows = tuple(f"{count} \N{MULTIPLICATION SIGN} {text}" for count, text in table.rows)
        yield Listing(rows, 300) if rows else Paragraph("None so far.")
    yield SmallPrint(("These figures count public channels only.",))
    yield Heading("Taught answers")
    for lesson in lessons[:_LESSONS_ON_OVERVIEW]:
        yield from _lesson(lesson, 500)
    if not lessons:
        yield Paragraph("None so far.")
    elif len(lessons) > _LESSONS_ON_OVERVIEW:
        yield Paragraph("Press More on a reply to edit the answers that are not listed here.")


def _labelled_details(finding: Finding) -> Iterator[tuple[str, *tuple[Section, ...]]]:
    if finding.kind != "text":
        yield "What I read", Code(finding.message, 1_500)
    if finding.cause:
        yield "Cause", Paragraph(finding.cause, 2_000)
    if values := wording.values(finding):
        yield "Your values", Paragraph(values)
    if solutions := finding.solutions[len(finding.taught) :]:
        yield "Fixes", Listing(tuple(solutions[:_ITEMS_SHOWN]), 1_000, is_numbered=True)
    if finding.example:
        yield "Example", Code(finding.example, 3_000)
    if finding.validation:
        yield "Check it in your code", Code(finding.validation, 2_000)
    if finding.prevention:
        yield "Prevention", Listing(tuple(finding.prevention[:_ITEMS_SHOWN]))
    if source := list(_source(finding)):
        yield "Source", *source
    if finding.releases:
        yield "Releases with this message", Paragraph(", ".join(finding.releases))
    if finding.references:
        yield "References", Listing(tuple(finding.references[:_ITEMS_SHOWN]), has_links=True)


def _source(finding: Finding) -> Iterator[Section]:
    if finding.function:
        yield Paragraph(f"In `{finding.function}`")
    if finding.link:
        yield Paragraph(finding.link, has_links=True)
    if finding.code:
        yield Code(finding.code)


def _lesson(lesson: Lesson, limit: int) -> Iterator[Section]:
    yield Paragraph(lesson.pattern, 200, style="bold")
    yield Prose(lesson.answer, limit)
    facts = [lesson.origin, "shared" if lesson.shared else "for one channel only"]
    if lesson.scope:
        facts.append(lesson.scope)
    yield SmallPrint(tuple(facts))
    confirmation = "Remove this answer?", "Nobody will get it again. This cannot be undone."
    edit = Button("Edit", "edit_lesson", lesson.id)
    remove = Button("Remove", "remove_lesson", lesson.id, style="danger", confirmation=confirmation)
    yield Buttons((edit, remove))
