"""The turns of computer gods. They stand above the close, which a hard god rehearses."""
