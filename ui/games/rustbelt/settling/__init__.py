"""The lines on which conflicts, hits and debts are settled, wherever they are shown."""
