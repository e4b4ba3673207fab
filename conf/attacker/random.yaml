_target_: maskproof.attacks.baselines.RandomNames
seed: ${decoding.seed}
