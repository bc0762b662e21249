"""What the cogs share. Nothing here is itself a cog."""
