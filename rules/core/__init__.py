"""What every system uses: stats, territory, the purse, orders and Production."""
