# maskproof build-wikipedia
defaults:
  - data: files
  - model: local
  - runtime: auto
  - _self_

out: ???
limit: null
min_characters: 4000

paraphrase:
  _target_: maskproof.papers.wikipedia.Paraphrase
  model: ${model}
  # A model tuned for paraphrasing, such as the paper's PEGASUS, takes the bare sentence: "{}".
  prompt: "Rewrite this sentence in other words, keeping every name: {}"
  sentences: null
  decoding:
    _target_: maskproof.models.language.Decoding
    strategy: beams
    guesses: 2
    max_new_tokens: 60

tool:
  _target_: maskproof.papers.wikipedia.WikipediaBuilder
  data: ${data}
  paraphrase: ${paraphrase}
  runtime: ${runtime}
  out: ${out}
  limit: ${limit}
  min_characters: ${min_characters}
