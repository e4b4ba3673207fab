# Needs the gliner extra.
_target_: maskproof.detect.peers.GlinerDetector
model: urchade/gliner_multi_pii-v1
threshold: 0.4
languages: [en, de, fr, es, it, pt]
types:
  person: PERSON
  organization: ORGANIZATION
  location: LOCATION
  address: ADDRESS
  date: DATE
  amount of money: AMOUNT
  case number: CASE_NUMBER
  email: EMAIL
  phone number: PHONE
