"""Recognising identifiers, choosing what to mask, replacing and restoring."""
