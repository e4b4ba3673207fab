"""Detectors and rules: what could identify somebody, whether or not it is to be masked."""
