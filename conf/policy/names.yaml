# Names, addresses and identifiers, but not dates, amounts or towns.
_target_: maskproof.anonymize.policy.KeepListed
keep: [LAW, CITATION, PUBLIC_BODY, COUNTRY, NATIONALITY, DATE, DURATION, AMOUNT, QUANTITY, LOCATION, DEM]
