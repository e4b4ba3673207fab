_target_: maskproof.attacks.baselines.MajorityNames
