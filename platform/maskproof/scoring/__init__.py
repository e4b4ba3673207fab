"""Pure scorers, and the one aggregator that turns scores into metrics."""
