"""Turns released documents into files that can be sent away: `anonymize`, and the files of `harden`."""
