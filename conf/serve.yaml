# maskproof serve
defaults:
  - anonymizer
  - attack
  - attacker/link@link
  - runtime: ray
  - replicas: cpu
  - _self_

host: 127.0.0.1
port: 8000
max_bytes: 4000000
max_in_flight: 128

tool:
  _target_: maskproof.service.service.Service
  anonymizer: ${anonymizer}
  link: ${link}
  knowledge: ${knowledge}
  model: ${oc.select:model,null}
  replicas: ${replicas}
  runtime: ${runtime}
  host: ${host}
  port: ${port}
  max_bytes: ${max_bytes}
  max_in_flight: ${max_in_flight}
