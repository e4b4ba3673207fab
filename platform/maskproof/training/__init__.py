"""Adapts and fine-tunes a detector."""
