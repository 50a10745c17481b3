"""Lowers Java source to the IR."""
