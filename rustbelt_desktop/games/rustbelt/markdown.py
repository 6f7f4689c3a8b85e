"""This game's parts of the Markdown export."""

from functools import partial

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.abilities import ABILITY_KEYS
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import TRACK_KEYS
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.files.markdown import MarkdownFile, Markup, bold, joined, struck
from rustbelt_desktop.games.rustbelt.guides import psyche_guides
from rustbelt_desktop.games.rustbelt.magic.arts import ability_for, art_of
from rustbelt_desktop.games.rustbelt.magic.complexity import categories
from rustbelt_desktop.games.rustbelt.magic.costing import cost_as_written
from rustbelt_desktop.games.rustbelt.magic.describing import in_full
from rustbelt_desktop.games.rustbelt.magic.group import bringing_lines, group_line
from rustbelt_desktop.games.rustbelt.magic.products import product_line
from rustbelt_desktop.games.rustbelt.performance import abilities_of
from rustbelt_desktop.games.rustbelt.pressure import pressure_points
from rustbelt_desktop.games.rustbelt.psyche import RATINGS
from rustbelt_desktop.maps.rust import CITY_RUST
from rustbelt_desktop.model.wording import signed
from rustbelt_desktop.prose.markdown import write_prose
from rustbelt_desktop.yarns.markdown import prose_line


def write_character(file: MarkdownFile, campaign: Campaign, character: RustbeltCharacter) -> None:
    file.text(character.danger, "Danger")
    file.text(f"Grizzled against {character.fright}" if character.fright else "", "On sight")
    if character.has_stats:
        _write_stats(file, character)
    known = (spell for spell in campaign.spells if character.id in spell.known_by)
    file.bullets("Spells", (file.link(spell.id) for spell in known))


def _write_stats(file: MarkdownFile, character: RustbeltCharacter) -> None:
    file.bullets(
        "Psyche",
        (
            joined(
                bold(f"{psyche_guides()[key].name}:"),
                struck(entry.text, entry.struck),
                f"({RATINGS[key][1]} {entry.rating})" if entry.rating else "",
            )
            for key, entry in character.psyche()
        ),
    )
    file.heading("Abilities")
    names, scores = zip(*abilities_of(character).values(), strict=True)
    file.table(names, [scores])
    for key in ABILITY_KEYS:
        file.text(character.abilities[key].description, key.title())
    file.bullets("Traits", (f"{trait.name} {trait.rank}" for trait in character.traits))
    file.heading("Condition")
    file.table(
        [key.title() for key in TRACK_KEYS],
        [[character.tracks[key] for key in TRACK_KEYS]],
    )
    file.bullets(
        "Effects",
        (
            it.summary + (f" (Challenge {it.challenge})" if it.challenge else "")
            for it in character.effects
        ),
    )
    file.bullets("Gear", (it.summary for it in character.gear))


def write_spell(file: MarkdownFile, campaign: Campaign, spell: Spell) -> None:
    art, cost = art_of(spell, campaign.workshop), cost_as_written(spell, CITY_RUST)
    write_prose(file, campaign, spell.description)
    file.text(f"{art.name}, rolling {ability_for(spell, art).title()}", "Art")
    file.text(cost.working, "Challenge in a city")
    file.text(file.links(spell.known_by), "Known by")
    file.text(group_line(campaign, spell))
    file.bullets("Who brings what", bringing_lines(campaign, spell))
    file.text(product_line(spell))
    file.table(
        ("Category", "Complexity", "Components"),
        (
            (
                categories()[key].name,
                signed(subtotal.value),
                "; ".join(in_full(it) for it in spell.components if it.category == key)
                or subtotal.why,
            )
            for key, subtotal in cost.subtotals.items()
        ),
    )


def _pressure(campaign: Campaign, entry_id: str, how: str) -> Markup:
    for point in pressure_points(campaign.characters):
        if point.entry.id == entry_id:
            return joined(bold(f"{point.character.title}, {point.entry.text}:"), how)
    return joined(how)


def write_workshop(file: MarkdownFile, campaign: Campaign) -> None:
    workshop = campaign.workshop
    file.bullets("Saved components", map(in_full, workshop.components))
    file.bullets(
        "Lingering spells",
        (
            joined(f"{it.title}, Power {it.power}", file.link(it.caster), between=": ")
            for it in workshop.lingering
        ),
    )
    for method in workshop.methods:
        file.heading(f"Method: {method.title}")
        file.text(file.link(method.magician), "Magician")
        file.text("; ".join(map(in_full, method.components)))
    for art in workshop.arts:
        file.section(f"Art: {art.title}", f"Rolls {art.ability.title()}.\n\n{art.advice}")


def write_scene(file: MarkdownFile, campaign: Campaign, scene: Scene) -> None:
    line = partial(prose_line, file, campaign)
    challenges = (
        joined(
            bold(f"{it.challenge}:"),
            line(it.text),
            joined(bold("Danger:"), line(it.danger)) if it.danger.strip() else "",
        )
        for it in scene.obstacles
    )
    file.bullets("Challenges", challenges, 3)
    pressures = (_pressure(campaign, it.entry, line(it.how)) for it in scene.pressures)
    file.bullets("Pressure", pressures, 3)
    prices = (joined(line(it.text), f"({it.form}, worth {it.value})") for it in scene.prices)
    file.bullets("Prices in reserve", prices, 3)
