# The default policy, but the judges and counsel of the case stay named.
defaults:
  - default

roles: [JUDGE, LAWYER]
