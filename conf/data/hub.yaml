_target_: maskproof.data.upstream.HubDataset
dataset: ???
split: train
config: null
name: corpus
public: false
