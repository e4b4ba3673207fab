"""HTML pages, terminal tables, plots and the MLflow export."""
