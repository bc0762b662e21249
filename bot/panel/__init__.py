"""The panel: one private message, in which every action can be done by touch."""
