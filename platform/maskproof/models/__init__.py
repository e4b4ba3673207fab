"""Model back ends: a batch of requests in, replies out."""
