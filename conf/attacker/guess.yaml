_target_: maskproof.attacks.guess.Guess
model: ${model}
decoding: ${decoding}
cut: ${cut}
