"""A stored review, opened at one step for one reader."""

from dataclasses import dataclass
from typing import Any, Self

from django.http import Http404, HttpRequest

from games.dictionaries.editions import dictionary_of
from games.models.review import Review
from games.reviews.analysis.chart import Chart, chart_of
from games.reviews.analysis.corrections import corrected
from games.reviews.analysis.steps import VERSION, Json, Outline
from games.reviews.analysis.summary import leads_in_hindsight, summarise
from games.rules import codec


@dataclass(frozen=True)
class Choice:
    """A word that can be drawn on the tray."""

    key: str
    haul: Json


@dataclass(frozen=True)
class Reading:
    steps: list[Json]
    """Each with its number and finding, and without its question, which may hold buried tiles."""
    summary: Json
    seat: int
    """Whose side the chart takes: the reader's, or else the winner's."""
    number: int
    wanted: str
    is_lesson: bool

    @classmethod
    def of(cls, review: Review, request: HttpRequest, seat: int | None) -> Self:
        """With no step asked for, it opens where there is most to learn."""
        assert review.outline
        findings, summary = _up_to_date(review)
        pairs = zip(review.outline["steps"], findings, strict=True)
        steps = [
            step | {"number": number, "finding": finding, "question": None}
            for number, (step, finding) in enumerate(pairs, start=1)
        ]
        lesson = None if seat is None else summary["seats"][seat]["lesson"]
        asked = request.GET.get("move", str(lesson or summary["turning_point"] or 1))
        step = next((one for one in steps if str(one["number"]) == asked), None)
        if step is None:
            raise Http404
        return cls(
            steps,
            summary,
            review.outline["winners"][0] if seat is None else seat,
            step["number"],
            request.GET.get("show", "played" if "move" in request.GET else "everyday"),
            is_lesson=step["number"] == lesson,
        )

    @property
    def step(self) -> Json:
        return self.steps[self.number - 1]

    @property
    def previous(self) -> int | None:
        return self.number - 1 or None

    @property
    def following(self) -> int | None:
        return self.number + 1 if self.number < len(self.steps) else None

    @property
    def chart(self) -> Chart:
        return chart_of(self.summary["seats"][self.seat]["leads"])

    @property
    def choices(self) -> list[Choice]:
        """The word played, then each that would have done better than the one before it."""
        if self.step["kind"] != "turn":
            return []
        played, finding = self.step["facts"]["haul"], self.step["finding"]
        choices = [Choice("played", played)] if played else []
        points = 0 if finding["verdict"] == "unlisted" else finding["points"]
        for key in ("everyday", "best"):
            if (haul := finding[key]) and haul["points"] > points:
                choices.append(Choice(key, haul))
                points = haul["points"]
        if (hindsight := self.hindsight) and hindsight["haul"] and hindsight["lost"]:
            choices.append(Choice("hindsight", hindsight["haul"]))
        return choices

    @property
    def shown(self) -> Choice | None:
        by_key = {choice.key: choice for choice in self.choices}
        fallback = by_key.get("best") if self.wanted == "everyday" else None
        return by_key.get(self.wanted) or fallback or by_key.get("played")

    @property
    def hindsight(self) -> dict[str, Any] | None:
        finding = self.step["finding"]
        if not finding or not finding.get("hindsight"):
            return None
        lead = self.summary["seats"][self.step["facts"]["seat"]]["leads"][self.number - 1]
        best, left = leads_in_hindsight(lead, finding)
        return dict(finding["hindsight"]["best"], best=best, left=left, lost=best - left)


def _up_to_date(review: Review) -> tuple[list[Json | None], Json]:
    """Its findings and summary."""
    assert review.outline
    assert review.summary
    if review.outline.get("version") == VERSION or review.match is None:
        return review.findings, review.summary
    outline, dictionary = codec.load(Outline, review.outline), dictionary_of(review.edition)
    findings = corrected(outline, review.findings, review.match.options, dictionary)
    return findings, codec.dump(summarise(outline, findings))
