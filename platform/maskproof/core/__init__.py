"""Types, errors and text primitives that every other layer shares."""
