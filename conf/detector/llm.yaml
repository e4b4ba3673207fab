# The model chosen with model= quotes the names that it sees. It should be a capable chat model.
_target_: maskproof.detect.quoting.QuotingDetector
model: ${model}
characters: 4000
max_new_tokens: 2000
retries: 2
seed: 0
languages: []
