"""Ethoi played forward on throwaway dice, by the same code that closes a week."""
