"""Corrects the findings of a review from before `steps.VERSION`, without searching again."""

from collections.abc import Sequence
from dataclasses import replace

from games.reviews.analysis.steps import Json, Outline, Step
from games.reviews.analysis.turns import TurnQuestion
from games.rules import codec
from games.rules.dictionary import Dictionary


def corrected(
    outline: Outline, findings: Sequence[Json | None], options: Json, dictionary: Dictionary
) -> list[Json | None]:
    pairs = zip(outline.steps, findings, strict=True)
    return [found and _corrected(step, found, options, dictionary) for step, found in pairs]


def _corrected(step: Step, finding: Json, options: Json, dictionary: Dictionary) -> Json:
    question = step.question
    if isinstance(question, TurnQuestion) and question.haul and options.get("challenges"):
        if question.haul.word not in dictionary.accepted:
            return dict(codec.dump(replace(question, unchecked=True).answer(dictionary)))
    elif step.kind == "caught" and step.facts["outcome"] == "named":
        return finding | {"rescue": None} if finding["first_bluff"] else finding
    return finding
