"""The process around the rules. Internal: nothing here is offered to other programs."""
