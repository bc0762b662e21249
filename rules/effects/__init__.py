"""The effects that miracles, prayers, cards and wonders are all made of. None can set off another."""
