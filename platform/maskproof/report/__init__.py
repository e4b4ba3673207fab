"""Pages, plots and terminal output. They word what `results` has decided."""
