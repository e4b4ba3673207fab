"""The built-in corpus: invented matters, and invented news about the same people."""
