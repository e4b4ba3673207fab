_target_: maskproof.anonymize.policy.SubjectOnly
accept_published: ${oc.select:accept_published,false}
