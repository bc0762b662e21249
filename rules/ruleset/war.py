"""The numbers of war, influence and treaties."""

from rules.ruleset.section import Count, Modifier, Positive, Section, Sides


class WarRules(Section, frozen=True):
    die: Sides
    support_divisor: Positive
    loss: Count
    margin_per_loss: Positive
    most_host_loss: Count
    most_counted: Count
    faith_loss: Count
    scale: str
    capital_scale: str
    march_steps: Positive
    militia: Count
    siege_weeks: Positive


class InfluenceRules(Section, frozen=True):
    price: Count
    die: Sides
    needed: Modifier
    successes_to_annex: Positive
    culture_loss: Count
    alienation_gain: Count
    most_alienation: Count


class DealingRules(Section, frozen=True):
    offer_weeks: Count
    notice_weeks: Count
    betrayal_culture: Count
    gift_limit: Count
    named_worth: Count
