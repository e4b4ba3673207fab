"""Recognisers for whatever has a fixed shape. Each takes `Plain` text and yields spans."""
