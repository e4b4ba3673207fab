# Chosen for you when an audit is given released.path and no originals.
_target_: maskproof.data.released.ReleaseAlone
path: ${released.path}
name: corpus
public: false
