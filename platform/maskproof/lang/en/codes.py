"""Words that say what the number beside them is, in English."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.codes import Codes

WORDS = Codes(
    phones=phrases("""tel, telephone, telephoned, phone, phoned, phones, ph, mob, mobile, cell, fax,
        call, called, ring, rang, contact, pager, WhatsApp, ext, extension"""),
    cases=phrases("""case, cases, application, applications, appeal, appeals, claim, claims, docket,
        file, files, matter, petition, petitions, proceeding, proceedings, suit, action,
        revision, complaint, indictment, FIR, crime"""),
    ids=phrases("""ABN, ACN, TFN, SSN, NHS, BSB, IBAN, VAT, NINO, NI, EIN, TIN, PAN, VIN, IMEI, IP,
        MRN, PIN, Aadhaar, medicare, passport, licence, license, account, acct, a/c,
        card, card ending, policy, invoice, booking, ref, reference, registration, reg,
        plate, plates, vehicle, VRM, ID, social security, tax file, national insurance,
        sort code, routing, badge, serial, membership, inmate, prisoner"""),
    id_endings=(),
    postcodes=phrases("""postcode, post code, postal code, zip, zip code, zipcode, pincode, pin code,
        Eircode"""),
    handles=phrases("""username, user name, login, handle, screen name, Skype, Instagram, Twitter,
        Telegram, Snapchat, TikTok"""),
    number_signs=("nos?\\.", "numbers?"),
    fillers=tuple("nos? code is was as at on me him her us reads".split()),
    at_signs=("at",),
    dots=("dot",),
)
