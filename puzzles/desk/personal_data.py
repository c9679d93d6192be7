"""What the desk holds about an editor."""

from accounts.privacy.registry import PersonalRows, registry
from puzzles.models import ApprovalRule, Job

registry.declare(
    # An editor's orders outlast them, under no name.
    PersonalRows(ApprovalRule, "editor", "approval_rules", ("language", "first_day"), kept=True),
    PersonalRows(Job, "editor", "puzzle_orders", ("kind", "language", "date"), kept=True),
)
