"""The atlas. `layers` says what a map shows, as a `Scene`, and `drawing` paints it elsewhere."""
