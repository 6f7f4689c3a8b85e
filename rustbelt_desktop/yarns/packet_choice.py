"""Ticking things in and out of a packet. Only what differs from the usual is kept."""

from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from rustbelt_desktop.campaign.packet import PacketChoice


class Pick(Struct, frozen=True):
    """Something that the GM can tick."""

    id: str
    title: str
    usual: bool = True
    note: str = ""
    is_entry: bool = True
    """Its id is that of an entry of the campaign. Otherwise it is a key of the app's own."""


def chosen_ids(choice: PacketChoice, picks: Iterable[Pick]) -> set[str]:
    added, left_out = {*choice.added, *choice.keys_added}, {*choice.left_out, *choice.keys_left_out}
    return {it.id for it in picks if it.id in added or (it.usual and it.id not in left_out)}


def with_ticks(choice: PacketChoice, ticks: Mapping[Pick, bool]) -> PacketChoice:
    touched = {pick.id for pick in ticks}

    def revised(old: tuple[str, ...], entries: bool, on: bool) -> tuple[str, ...]:
        unusual = (it for it, ticked in ticks.items() if ticked == on != it.usual)
        kept = (each for each in old if each not in touched)
        return (*kept, *(it.id for it in unusual if it.is_entry == entries))

    return replace(
        choice,
        added=revised(choice.added, entries=True, on=True),
        left_out=revised(choice.left_out, entries=True, on=False),
        keys_added=revised(choice.keys_added, entries=False, on=True),
        keys_left_out=revised(choice.keys_left_out, entries=False, on=False),
    )
