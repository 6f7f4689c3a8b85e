"""Which entries of a campaign an export is to hold."""

from msgspec import Struct

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.interface.kinds import InnerKind, Kind
from rustbelt_desktop.interface.registry import Registry
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.model.links import AnyEntry
from rustbelt_desktop.model.records import name_key
from rustbelt_desktop.model.wording import listed


def exported_keys(registry: Registry) -> tuple[str, ...]:
    """What `--only` takes. An inner kind goes with the one that holds it."""
    return tuple(it.key for it in registry.kinds if it.exported and not isinstance(it, InnerKind))


class Selection(Struct, frozen=True):
    keys: tuple[str, ...] | None = None
    """Those of the kinds. None means all."""
    names: tuple[str, ...] = ()
    """None named means all."""

    def entries(self, campaign: Campaign, kind: Kind[AnyEntry]) -> list[AnyEntry]:
        if isinstance(kind, InnerKind):
            return [
                it for outer in self.entries(campaign, kind.within) for it in kind.inside(outer)
            ]
        if not kind.exported or (self.keys is not None and kind.key not in self.keys):
            return []
        wanted = set(map(name_key, self.names))
        return [it for it in kind.entries(campaign) if not wanted or name_key(it.title) in wanted]

    def asked_for(self, registry: Registry, campaign: Campaign) -> set[str]:
        """The ids of what stays in the players' copy, secret or not, because it was named."""
        kinds = (kind for kind in registry.kinds if kind.printed_when_named and self.names)
        return {entry.id for kind in kinds for entry in self.entries(campaign, kind)}

    def check(self, registry: Registry, campaign: Campaign) -> None:
        """Refuse a name that matches nothing, and a selection that is empty."""
        kinds = (kind for kind in registry.kinds if not isinstance(kind, InnerKind))
        found = {name_key(entry.title) for kind in kinds for entry in self.entries(campaign, kind)}
        among = listed(self.keys or exported_keys(registry), "or")
        if missing := [name for name in self.names if name_key(name) not in found]:
            raise InputError(
                *(f"nothing among its {among} is named {quoted(name)}" for name in missing)
            )
        if not found:
            raise InputError(f"it has no {among} to export")
