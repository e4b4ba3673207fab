"""Choosing what to mask, writing stand-ins, the swap table, and restoring."""
