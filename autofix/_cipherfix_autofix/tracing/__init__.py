"""Follows data through a project, and reads what the code does with it."""
