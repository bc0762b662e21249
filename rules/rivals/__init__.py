"""The turns of computer gods.

This package is apart from `rules.computers` because a hard god rehearses the week's close, which
itself imports that package.
"""
