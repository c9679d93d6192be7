"""Playing the dailies: runs, perfecting, streaks, leaderboards and results."""
