"""The slash commands: each reads its options, calls one action and shows the result."""
