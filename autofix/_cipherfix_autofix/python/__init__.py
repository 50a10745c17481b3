"""Rewrites Python. Only `rewriter` may be imported early: the rest loads libcst, which is slow to import."""
