"""The one vocabulary of miracles and prayers: what each effect asks of its mark, and does to it."""
