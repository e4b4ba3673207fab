"""The names of fields and columns in English forms and tables."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.fields import Fields

WORDS = Fields(
    names=phrases("name, names"),
    personal_names=phrases("""surname, surnames, forename, forenames, first name, firstname, last name,
        lastname, full name, fullname, given name, given names, family name, middle
        name, maiden name, nickname, fname, lname, alias, aliases, next of kin"""),
    people=phrases("""first, last, client, customer, patient, employee, tenant, landlord, owner,
        holder, witness, claimant, applicant, victim, person, student, child, father,
        mother, spouse, guardian, author, sender, recipient, contact, manager, doctor"""),
    addresses=phrases("address, addr, street, street address, address line, residence"),
    places=phrases("city, town, village, suburb, birthplace, place of birth"),
    births=phrases("DOB, D.O.B., born, birthday, birthdate, birth date, date of birth"),
    ages=phrases("age"),
    qualifiers=phrases("""of, the, s, and, your, home, work, postal, billing, shipping, mailing, current,
        previous, print, printed, legal, no, number"""),
    mail_headers=phrases("From, To, Cc, Bcc, Attn, X-From, X-To, X-cc, X-bcc"),
    not_values=phrases("""n/a, na, none, null, nil, unknown, redacted, withheld, yes, no, true, false,
        all, date, time, amount, total, status, role, title, type, value, notes,
        description, signature, email, e-mail, country, sex, position, occupation"""),
)
