from puzzles.models.approval_rule import ApprovalRule
from puzzles.models.attempt import Attempt, PracticeRun
from puzzles.models.dare import Dare
from puzzles.models.house_thread import HouseThread
from puzzles.models.job import Job
from puzzles.models.puzzle import Kind, Puzzle, Review, is_frozen
from puzzles.models.puzzle_set import PuzzleSet, SetReport, SetRun
from puzzles.models.school import Assignment, LoginCard
from puzzles.models.streak import StreakSpan

__all__ = [
    "ApprovalRule",
    "Assignment",
    "Attempt",
    "Dare",
    "HouseThread",
    "Job",
    "Kind",
    "LoginCard",
    "PracticeRun",
    "Puzzle",
    "PuzzleSet",
    "Review",
    "SetReport",
    "SetRun",
    "StreakSpan",
    "is_frozen",
]
