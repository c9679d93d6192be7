from puzzles.models.approval_rule import ApprovalRule
from puzzles.models.attempt import Attempt
from puzzles.models.job import Job
from puzzles.models.puzzle import Kind, Puzzle, Review, is_frozen

__all__ = ["ApprovalRule", "Attempt", "Job", "Kind", "Puzzle", "Review", "is_frozen"]
