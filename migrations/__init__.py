"""Numbered SQL files that build each server's database. Never edit a released one."""
