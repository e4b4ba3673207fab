"""Everything on disk: saved steps, run folders and atomic writes."""
