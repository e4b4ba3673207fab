"""Background text: how it is indexed, and the `Retriever` through which it is searched."""
