"""The declaration of each effect. Any module here is found by `rules.effects.vocabulary`."""
