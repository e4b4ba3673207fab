"""Readers: a matter and its questions in, short answers out."""
