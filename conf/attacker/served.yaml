# The link attack of a running `maskproof serve`, over its background text.
_target_: maskproof.attacks.served.ServedLink
server:
  _target_: maskproof.models.http.Server
  base_url: http://127.0.0.1:8000
  trusted: false
  api_key: null
  api_key_env: MASKPROOF_API_KEY
  concurrency: 8
