_target_: support.Shy
