_target_: maskproof.data.invented.source.Matters
name: invented
public: true
matters: 4
seed: 0
levels: [0, 1, 2, 3]
padding: 0
mess: 0.0
book: templates
