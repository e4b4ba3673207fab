# @package _global_
# maskproof ner experiment=robustness data.path=PATH
figure: {title: Robustness to spoilt text, y: leak/direct_recall}
hydra:
  sweeper:
    params:
      noise: none,capitals,wraps,ocr,names
