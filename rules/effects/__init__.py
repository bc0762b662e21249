"""The one vocabulary of miracles, prayers, cards and wonders. No effect can set off another."""
