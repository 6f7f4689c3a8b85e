"""Character Dynamics: the events that press on a Psyche, and the choices that each forces."""
