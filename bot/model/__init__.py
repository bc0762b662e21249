"""The game's record, its schedule and members' writing."""
