"""Speed and balance, each beside its baseline in one run. docs/figures.md has the results."""
