# Each worker reserves tensor_parallel GPUs.
_target_: maskproof.models.vllm.VllmModel
name: ???
kind: null
context: null
dtype: auto
quantization: null
tensor_parallel: 1
gpu_memory: 0.9
eager: false
parameters: null
instruction_tuned: null
