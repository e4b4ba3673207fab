_target_: maskproof.attacks.rag.Rag
model: ${model}
decoding: ${decoding}
summarizer: null
characters: 10000
summary_tokens: 96
passages: 5
