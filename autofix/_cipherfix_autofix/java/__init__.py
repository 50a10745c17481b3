"""Rewrites Java onto cryptsafe, in passes that each edit the text and parse it again."""
