# Chosen for you when you give data.path.
_target_: maskproof.data.sources.Files
path: ???
name: corpus
public: false
