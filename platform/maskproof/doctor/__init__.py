"""Checks what a job will need, before it starts."""
