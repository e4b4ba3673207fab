"""Recognisers for whatever has a fixed shape. Each takes `Plain` text and yields spans.

The shapes are here, and the words that fill them are in the language pack.
"""
