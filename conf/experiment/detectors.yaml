# @package _global_
# maskproof ner experiment=detectors data.path=PATH [detector=A,B,C]
figure: {title: Detectors, y: leak/quasi_recall}
hydra:
  sweeper:
    params:
      detector: legal,ner,presidio
