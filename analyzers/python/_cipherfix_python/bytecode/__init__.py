"""Reads `.pyc` files by writing their code out as a listing, which the source front end then lowers.

A listing is Python, except that a body with jumps is a row of pieces, whose links are kept beside the text.
"""
