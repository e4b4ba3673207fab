# A chat model, chosen with model=, reads the whole matter.
_target_: maskproof.reading.matter.MatterReader
model: ${model}
max_new_tokens: 1500
