"""The rules, one file each, and the library models."""
