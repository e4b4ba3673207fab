"""Reading corpora, masks and background text, and the built-in corpus."""
