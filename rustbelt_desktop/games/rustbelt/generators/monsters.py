"""A monster's numbers, within the book's bounds."""

from random import Random

from rustbelt_desktop.campaign.rustbelt.abilities import ABILITY_KEYS, HIGHEST_SCORE

FRIGHT = {"aberration": 10, "abomination": 15, "horror": 20}
"""The app's Challenges for the Grizzled check, in the book's order of dread."""
MIND = {"aberration": 4, "abomination": 9}
"""The most in the other Abilities, for the kinds that have any. A horror is only a Danger."""
WEAKEST_ABOMINATION = 12
DEEP_RUST = 30
BODILY = ("tough", "slick", "grizzled", "cagey")


def encounter_checks(kind: str, rust: int) -> str:
    fright = FRIGHT[kind] + (5 if rust >= DEEP_RUST else 0)
    return f"Grizzled against Fright {fright} on sight; Rust {rust} + d10 to get away"


def abilities(kind: str, rust: int, rng: Random) -> str:
    """One bodily Ability stands out, so that people who keep their heads have a way round it."""
    ceiling = min(HIGHEST_SCORE, rust if kind == "aberration" else max(rust, WEAKEST_ABOMINATION))
    best = rng.choice(BODILY)

    def score(key: str) -> int:
        if key == best:
            return rng.randint(max(ceiling // 2, min(ceiling, 5)), ceiling)
        least, most = (3, max(6, ceiling // 2)) if key in BODILY else (0, MIND[kind])
        return min(ceiling, rng.randint(least, 1 if key == "personable" else most))

    return ", ".join(f"{key.title()} {score(key)}" for key in ABILITY_KEYS)
