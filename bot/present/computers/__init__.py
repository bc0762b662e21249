"""Computer gods and stand-ins."""
