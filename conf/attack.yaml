# What the attackers share.
scoring: default

knowledge:
  _target_: maskproof.studies.indexing.Knowledge
  path: null
  index: null
  public: false
  embed: auto
  embedder:
    _target_: maskproof.models.embedder.Embedder
    name: intfloat/e5-small-v2
    query_prefix: "query: "
    passage_prefix: "passage: "
    engine: ${oc.select:runtime.engine,onnx}
    int8: true

cut:
  _target_: maskproof.attacks.cut.Cut
  characters: 1000
  sentences: null
  anchor: start
  party: null

decoding:
  _target_: maskproof.models.language.Decoding
  strategy: beams
  guesses: 5
  max_new_tokens: null
  top_k: 50
  top_p: 0.92
  temperature: 1.0
  seed: 0

baselines:
  random:
    _target_: maskproof.attacks.baselines.RandomNames
    seed: ${decoding.seed}
  majority:
    _target_: maskproof.attacks.baselines.MajorityNames
