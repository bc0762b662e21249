"""The races that gods make."""
