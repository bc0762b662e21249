"""The sample campaign."""

from rules.core.production import harvested
from rules.draft import Draft
from rules.gm.ethoi import add_ethos
from rules.gm.fields import apply_edits
from rules.gm.gods import add_god
from rules.gm.nations import add_nation
from rules.gm.regions import add_region, region_fields
from rules.ruleset import read_data


def build_sample(draft: Draft) -> None:
    """Fill a blank world from `data/sample.toml`, through the same edits that a GM would make."""
    sample = read_data("sample")
    for name, values in sample["ethoi"].items():
        add_ethos(draft, name, **values)
    for name, values in sample["gods"].items():
        add_god(draft, name, None, None, values)
    for name, values in sample["regions"].items():
        add_region(draft, name, values)
    for name, values in sample["nations"].items():
        add_nation(draft, name, values)
    for name, values in sample["peoples"].items():
        apply_edits(draft, draft.world.regions.named(name), region_fields(draft.world), values)
    draft.put(*(harvested(draft.world, group) for group in draft.world.groups))
