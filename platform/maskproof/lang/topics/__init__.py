"""What every pack must say about each topic. A file here holds one dataclass."""
