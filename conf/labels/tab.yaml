# Our default detector's labels, as TAB's.
_target_: maskproof.data.relabel.LabelMap
only: false
types:
  CODE: [CASE_NUMBER, ID, PHONE, EMAIL]
  ORG: [PUBLIC_BODY]
  LOC: [COUNTRY, ADDRESS]
  DATETIME: [DURATION]
  QUANTITY: [AMOUNT]
  DEM: [NATIONALITY]
  MISC: [LAW, CITATION]
