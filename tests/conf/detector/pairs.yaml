_target_: support.Pairs
blind: false
