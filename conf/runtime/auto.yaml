# Ray, unless there is no cluster and the work would be done before Ray had started.
defaults:
  - ray
  - _self_

small_work_inline: true
