_target_: maskproof.runner.ray_runtime.RayRuntime
address: null
workers: null
gpus_per_worker: 0
parallel: null
device: cpu
engine: onnx
