"""What can go wrong with a server's file."""

from rules.refusal import Refusal


class NoCampaign(Refusal):
    def __init__(self) -> None:
        super().__init__("This server has no campaign yet. A GM starts one with `/gm setup`.")


class StoreError(Exception):
    """The file cannot be used. The sentence is fit for players, and says what the host must do."""
