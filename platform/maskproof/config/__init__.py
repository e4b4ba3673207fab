"""Settings: from command-line words to checked parts. Only this package knows Hydra."""
