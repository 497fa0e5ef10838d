"""The records and lessons that are most like a text. docs/questions.md has the measurements behind this."""

import re
from typing import NamedTuple

from index.errors import ModelError
from index.matching.indexes import Indexes
from index.model.record import Record
from index.model.request import Team
from index.progress import Progress
from index.versions.numbers import satisfies

# The least score of an answer. Unrelated failures sound more alike than unrelated questions do.
QUESTION_THRESHOLD = 0.6
_FAILURE_THRESHOLD = 0.85
# Guides are on one subject, so a question that names it needs less, and any other more.
_ON_SUBJECT_THRESHOLD = 0.5
_OFF_SUBJECT_THRESHOLD = 0.7
_SUBJECT = re.compile(
    r"\b(?:burn(?! ?(?:rate|down|out))|cubecl|(?:py|lib)?torch|tch|onnx|safetensors|ndarray|flex"
    r"|cuda|wgpu|vulkan|metal|rocm|gpus?|vram|backends?|autodiff|autotun\w+|tensors?|(?:re)?shapes?|dims?|dtype"
    r"|axis|f16|f32|models?|layers?|weights?|conv(?:\dd)?|attention|transformer|softmax|mnist|resnet|yolo\w*"
    r"|train\w*|inference|epochs?|batch\w*|loss|gradients?|forward|backward|optimi[sz]er|learner|checkpoint"
    r"|datasets?|(?:data)?loader)\b|\w\[[^\]]{0,20}[:>]|\.\w+\(",
    re.IGNORECASE,
)
# A lesson is worded once, and a guide in ten ways, one of which is usually closer.
_LESSON_BOOST = 1.3
_CANDIDATES = 8


class MeaningMatch(NamedTuple):
    record: Record
    score: float
    rejected_because: str | None


class MeaningMatches(NamedTuple):
    # Best first.
    considered: list[MeaningMatch]
    # What to tell the user if the model did not load.
    notes: tuple[str, ...] = ()

    @property
    def accepted(self) -> list[Record]:
        return [match.record for match in self.considered if not match.rejected_because]


def match_by_meaning(
    query: str,
    indexes: Indexes,
    team: Team | None,
    progress: Progress,
    *,
    is_question: bool,
    burn_version: str | None,
) -> MeaningMatches:
    notes: tuple[str, ...] = ()
    try:
        vector = indexes.embedder.embed([query])
    except ModelError as error:
        vector = None
        notes = (f"Only words were compared, not meaning. {error}",)
    scored = indexes.records.search(query, vector, progress=progress, limit=_CANDIDATES)
    if team and indexes.lessons:
        lessons = indexes.lessons.search(query, vector, boost=_LESSON_BOOST)
        scored += [(score, lesson) for score, lesson in lessons if team.is_visible(lesson.id)]
    scored.sort(key=lambda pair: pair[0], reverse=True)

    is_on_subject = bool(_SUBJECT.search(query))
    matches = []
    for score, record in scored:
        threshold = _question_threshold(record, is_on_subject) if is_question else _FAILURE_THRESHOLD
        reason = None
        if score < threshold:
            reason = f"Its score is under {threshold}."
        elif record.messages and burn_version and record.burn and not satisfies(burn_version, record.burn):
            # A how-to stays, as it tells them which release they would need.
            reason = f"It is about a failure that Burn {burn_version} does not have."
        elif record.scope and not is_question:
            reason = "It was taught for another test or file."
        matches.append(MeaningMatch(record, score, reason))
    return MeaningMatches(matches, notes)


def _question_threshold(record: Record, is_on_subject: bool) -> float:
    if record.source != "guide":
        return QUESTION_THRESHOLD
    return _ON_SUBJECT_THRESHOLD if is_on_subject else _OFF_SUBJECT_THRESHOLD
