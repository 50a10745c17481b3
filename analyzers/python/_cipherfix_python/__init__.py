"""Lowers Python source to the IR."""
