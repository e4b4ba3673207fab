_target_: support.Slow
seconds: 0.1
log: ???
uses_gpu: false
