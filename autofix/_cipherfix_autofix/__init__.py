"""Plans, refusals and edits that move call sites onto cryptsafe."""
