"""Things that a player does in the sample campaign, as a step towards something else."""


async def seal_an_attack(sample):
    """By Aurel. Returns the reply, which takes a story."""
    await sample.gm("gm-edit region", region="Barleyholt", field="military", value="2")
    return await sample.one("nation attack", region="Saltmarsh", confirm=True)
