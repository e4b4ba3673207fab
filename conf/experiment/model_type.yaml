# @package _global_
# maskproof reid experiment=model_type data.path=PATH
defaults:
  - override /attacker: guess

controls: false
figure: {title: "Model type: seq2seq, causal, chat, fill-mask and extractive QA", y: reid/w_pnms}
hydra:
  sweeper:
    params:
      model: google/flan-t5-small,distilbert/distilgpt2,HuggingFaceTB/SmolLM2-135M-Instruct,FacebookAI/roberta-base,distilbert/distilbert-base-cased-distilled-squad
