_target_: maskproof.data.invented.source.Matters
name: invented
public: true
matters: 4
seed: 0
levels: [0, 1, 2, 3]
