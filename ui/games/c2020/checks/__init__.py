"""The parts of the dice tray: setting a check up, its result, and on-going tasks."""
