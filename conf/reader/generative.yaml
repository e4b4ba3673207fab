# The same model as the attacker's.
_target_: maskproof.reading.passages.PassageReader
passages: 2
max_new_tokens: 24
model: ${model}
