"""Random play: any action, by any god, on anything. Most are refused, which is part of the test."""

from contextlib import suppress

from rules import battles, diplomacy
from rules.core import orders
from rules.core.territory import People
from rules.dealings import allies, offers
from rules.dealings.conditions import lay_condition
from rules.ethos import dogma, founding
from rules.gods import favours, guide, land, pantheons, peoples, smite
from rules.nations import (
    army,
    building,
    court,
    influence,
    plans,
    research,
    settling,
    trade,
    transfers,
)
from rules.refusal import Refusal
from rules.relics import auction, custody, leaders, making
from rules.relics.fate import rule_on_fate
from rules.relics.missions import send
from rules.ruleset.section import STATS


class Whims:
    def __init__(self, board, chance):
        self.board, self.chance = board, chance

    def any(self, things):
        if not (things := list(things)):
            raise Refusal("There is nothing to choose from.")
        return self.chance.choice(things)

    def act(self):
        """Try one action. True if it was allowed."""
        god = self.any(self.board.world.gods)
        with suppress(Refusal):
            action, *args = self.any(self._moves(self.board.world, god))()
            self.board.do(action, god, *args)
            return True
        return False

    def _moves(self, world, god):
        any_, rules = self.any, world.rules

        def own():
            return world.regions[any_(world.groups_of(world.nation_of(god))).id]

        def region():
            return any_(world.regions)

        def leader():
            return any_(world.leaders)

        def number():
            return any_((-1, 0, 1, 1, 1, 2, 3))

        return [
            lambda: (peoples.create_people, region(), People(f"Folk {self.chance.random()}")),
            lambda: (land.raise_monolith, own()),
            lambda: (land.shape_land, any_(land.SHAPEABLE), region()),
            lambda: (favours.swell, own(), number(), any_((True, False))),
            lambda: (favours.bless, any_(favours.BLESSINGS), own()),
            lambda: (guide.guide, region()),
            lambda: (smite.smite, region(), any_(rules.smite.faith_loss)),
            lambda: (pantheons.seek_pantheon, "Court", any_(world.gods).name),
            lambda: (pantheons.revere, own()),
            lambda: (pantheons.leave_pantheon,),
            lambda: (building.build, any_(rules.groups.improvements), own(), None, any_((0, 0, 2))),
            lambda: (building.train, own()),
            lambda: (plans.set_plan, any_(("farm, workshop, research", "temple", "none")), own()),
            lambda: (army.raise_army, own(), number()),
            lambda: (army.disband, own(), number()),
            lambda: (research.research, own(), number()),
            lambda: (research.advance, any_(rules.economy.advancements)),
            lambda: (settling.settle, region()),
            lambda: (transfers.transfer, own(), number(), own()),
            lambda: (any_((trade.seek_trade, trade.close_trade)), any_(world.nations)),
            lambda: (diplomacy.influence, any_(influence.MEANS), region()),
            lambda: (battles.attack, region(), own(), any_(("All", None))),
            lambda: (battles.attack, region()),
            lambda: (founding.found, f"Way {self.chance.random()}", "Unique", ["honor"], own()),
            lambda: (
                founding.schism,
                f"Sect {self.chance.random()}",
                None,
                any_(rules.ethos.ideals),
            ),
            lambda: (dogma.declare_dogma, any_([*world.ethoi.by_name(), "none"])),
            lambda: (dogma.set_policy, any_(rules.ethos.policies)),
            lambda: (leaders.recruit,),
            lambda: (leaders.release, leader(), number()),
            lambda: (leaders.pay_ransom, leader().id, number()),
            lambda: (
                send,
                any_(("move", "investigate", "investigate", "preach")),
                leader(),
                region(),
            ),
            lambda: (
                send,
                any_(("steal", "sabotage", "research", "repair")),
                leader(),
                None,
                any_(world.relics),
            ),
            lambda: (send, any_(("steal", "research")), None, None, any_(world.relics)),
            lambda: (send, "persuade", leader(), None, leader()),
            lambda: (custody.give_relic, any_(world.relics), any_(("vault", leader().name))),
            lambda: (making.beatify, leader()),
            lambda: (auction.bid, number() + 2),
            lambda: (lambda draft, _, victim: rule_on_fate(draft, victim, None, None), leader()),
            lambda: (
                offers.make_offer,
                any_(world.nations),
                any_(("1 gold", own().name)),
                "1 production",
                any_((None, "alliance")),
            ),
            lambda: (offers.answer_offer, any_(world.offers).id, True),
            lambda: (allies.support, region()),
            lambda: (
                lambda draft, _, *how: lay_condition(draft, "Omen", *how),
                own().name,
                any_(STATS),
                number() - 1,
                2,
            ),
            lambda: (court.edit_own_nation, None, own()),
            lambda: (orders.cancel_order, any_(world.orders).id),
        ]
