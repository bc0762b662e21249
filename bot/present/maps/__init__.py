"""The map as a picture. Everything here is slow enough to keep off the event loop."""
