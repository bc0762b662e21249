"""For each reason that an idea can give, a check of what it claims. None asks the computers' code."""

from tests.support.reasons import of_gods, of_leaders, of_nations

CHECKS = of_gods.CHECKS | of_nations.CHECKS | of_leaders.CHECKS
"""By template."""
