"""Aligns a release with its original, and checks it for what was left."""
