"""What the players' screen shows, worked out from the players' campaign."""

from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from rustbelt_desktop.campaign.root import AnyCharacter, Campaign
from rustbelt_desktop.cast.present import party_of
from rustbelt_desktop.interface.game import Games, games_played
from rustbelt_desktop.interface.in_public import SOMEONE, Moment, Order, Standing, Throw
from rustbelt_desktop.log.lines import newest_first
from rustbelt_desktop.maps.whereabouts import find_place
from rustbelt_desktop.model.picture import Picture
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import capitalised, one_line
from rustbelt_desktop.screen.exhibits import Shown, shown_exhibit

MOST_HEROES = 10
LINES_SEARCHED = 400


class Card(Struct, frozen=True):
    """A character, as the table sees them."""

    name: str
    portrait: Picture | None = None
    standing: Standing = Standing()


class ScreenView(Struct, frozen=True):
    """All that is on the screen at one time."""

    title: str = ""
    place_and_time: str = ""
    heroes: tuple[Card, ...] = ()
    others: tuple[Card, ...] = ()
    order: Order | None = None
    moment: Moment | None = None
    shown: Shown | None = None


def screen_view(games: Games, whole: Campaign, public: Campaign) -> ScreenView:
    """Of the `whole` campaign it reads only what the GM chose to show, and how many are secret."""
    stage, place = public.stage, find_place(public, public.stage.place)
    present = [it for each in stage.present if (it := find(public.characters, each))]
    heroes = [it for it in present if it.is_player_character] or party_of(public)
    others = [_card(games, public, it) for it in present if not it.is_player_character]
    others += [Card(SOMEONE)] * len(still_secret(whole, public))
    playing = {it.ruleset for it in heroes}
    orders = (
        it.order(public) for it in games_played(games, public) if it.key in playing or not playing
    )
    where = (place[1].title, public.clock.words) if place else (public.clock.words,)
    return ScreenView(
        title=one_line(stage.title or public.title),
        place_and_time=capitalised(" · ".join(where)),
        heroes=tuple(_card(games, public, it) for it in heroes[:MOST_HEROES]),
        others=tuple(others),
        order=next(filter(None, orders), None),
        moment=next(_moments(games, public), None),
        shown=shown_exhibit(games, whole, public),
    )


def still_secret(whole: Campaign, public: Campaign) -> list[AnyCharacter]:
    """Those in the scene whom the screen calls Someone."""
    unnamed = (each for each in whole.stage.present if each not in public.stage.present)
    return [it for each in unnamed if (it := find(whole.characters, each))]


def _card(games: Games, public: Campaign, character: AnyCharacter) -> Card:
    standing = games[character.ruleset].standing(public, character) or Standing()
    if not character.is_player_character:
        standing = Standing(standing.state)
    return Card(character.own_name, character.portrait, standing)


def _moments(games: Games, public: Campaign) -> Iterator[Moment]:
    """What a game has to show comes before the bare line of the last roll."""
    screen = public.screen
    if not screen.private:
        waiting = (game.moment(public) for game in games_played(games, public))
        yield from (it for it in waiting if it and it.key != screen.withheld)
    if roll := screen.last_roll:
        for line in islice(newest_first(public.log), LINES_SEARCHED):
            if line.id == roll.line:
                throws = (Throw("", dice=roll.dice),)
                yield Moment(line.id, one_line(line.text), throws, detail=one_line(line.working))
