# Give each worker its GPUs too, with runtime.gpus_per_worker.
_target_: maskproof.models.vllm.VllmModel
name: ???
kind: null
context: null
quantization: null
tensor_parallel: 1
gpu_memory: 0.9
parameters: null
instruction_tuned: null
