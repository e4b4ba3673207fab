"""Tools that only one of the three papers needs."""
