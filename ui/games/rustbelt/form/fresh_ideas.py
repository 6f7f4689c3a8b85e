"""A suggestion for a field of the form."""

from ui.state.desk import Desk


def fresh_idea(desk: Desk, topic: str) -> str:
    """One that nobody in the campaign has, while the list lasts."""
    from rustbelt_desktop.cast.ideas import idea, texts_in_use
    from rustbelt_desktop.games.rustbelt.ideas import ideas

    return idea(ideas(topic), desk.rng, texts_in_use(desk.document.campaign.characters))
