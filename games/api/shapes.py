"""What the API takes and gives."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt

from games.bots.levels import LEVELS
from games.kit.submissions import REQUEST_ID, Submission
from games.rules.registry import MODES
from games.words.languages import LANGUAGES


class Error(BaseModel):
    code: str
    message: str = Field(description="In English or German, by Accept-Language.")


class Repeatable(BaseModel):
    request_id: str | None = Field(
        None, pattern=REQUEST_ID, description="The same one again changes nothing."
    )


class NewMatch(Repeatable):
    mode: str = Field(description=", ".join(MODES), examples=list(MODES))
    language: str = Field("en", description=" or ".join(LANGUAGES), examples=list(LANGUAGES))
    seats: StrictInt = Field(description="How many. The creator has seat 0.", examples=[2])
    rated: StrictBool = False
    options: dict[str, Any] = Field({}, description="See the modes.")
    bots: str = Field("", description=f"Fills the other seats: {', '.join(LEVELS)}.")
    private: StrictBool = Field(False, description="Only its players can see it.")


class Invitation(BaseModel):
    invite: str = Field(max_length=200)


class Move(BaseModel):
    prompt_id: str | None = Field(None, description="May be null for resign.")
    request_id: str = Field(
        pattern=REQUEST_ID, description="Fresh for each action. A repeat changes nothing."
    )
    action: dict[str, Any] = Field(description='Such as {"type": "guess", "word": "TASSE"}.')

    def as_submission(self) -> Submission:
        return Submission(self.request_id, self.action, self.prompt_id)


class Prompt(BaseModel):
    id: str
    kind: str
    deadline: datetime | None


class Seat(BaseModel):
    seat: int
    name: str
    is_guest: bool
    is_bot: bool


class Side(BaseModel):
    seats: list[int]
    score: int
    place: int | None = Field(description="Among the sides, from 1. Null until finished.")


class Match(BaseModel):
    id: str
    mode: str
    status: Literal["open", "playing", "finished", "aborted"]
    seq: int = Field(description="Rises whenever what the caller sees has changed.")
    seat: int | None = Field(description="The caller's. Null for a spectator.")
    invite: str | None = Field(description="Null for a spectator, and if the site seated everyone.")
    prompt: Prompt | None = Field(description="What the caller is asked to do.")
    view: dict[str, Any] | None = Field(description="Depends on the mode. Null before the start.")
    scores: list[int] = Field(description="By seat; a leaver's stops. In bluff, minus points.")
    ranks: list[int] | None = Field(description="By seat, from 1. Null until finished.")
    language: str
    rated: bool
    options: dict[str, Any]
    players: list[Seat]
    sides: list[Side] = Field(description="The teams, or else each seat alone.")


class Rating(BaseModel):
    rating: float
    deviation: float
    matches: int


class Player(BaseModel):
    name: str
    ratings: dict[str, Rating] = Field(description="By mode.")
