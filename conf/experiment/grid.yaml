# @package _global_
# maskproof utility experiment=grid [data.path=PATH]
figure: {title: "Accuracy under each way of swapping names", y: utility/accuracy}
hydra:
  sweeper:
    params:
      condition: none,redaction,gold_placeholder,gold_code,gold_invented,spelling_placeholder,spelling_code,spelling_invented,pipeline_placeholder,pipeline_code,pipeline_invented,gold_forms
