# model=HUB_ID or model=FOLDER sets the name. models.yaml fills in what is null for those it knows.
_target_: maskproof.models.local.LocalModel
name: google/flan-t5-base
kind: null
context: null
engine: auto
device: ${oc.select:runtime.device,cpu}
eight_bit: false
batch_size: 16
parameters: null
instruction_tuned: null
