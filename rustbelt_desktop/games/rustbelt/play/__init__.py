"""Play in progress: acts, their conflicts, hits and debts, and the edits that move them on."""
