# rcds/wikipedia-persons-masked, or with data.path a local file of its shape.
_target_: maskproof.data.upstream.MaskedWikipedia
name: masked-wikipedia
public: true
path: null
variant: paraphrased
