_target_: maskproof.runner.ray_runtime.RayRuntime
address: null
workers: null
gpus_per_worker: null
parallel: null
device: cpu
engine: onnx
small_work_inline: false
