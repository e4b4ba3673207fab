"""How a study runs: saved steps over shards, inline or on Ray Data."""
