"""What is left over is listed with no help from a detector, and ordinary legal text is not."""

import pytest

from maskproof.core.types import Document, Record, Release
from maskproof.leaks.checker import Checker, Terms

SUSPECT = {
    "She lives at 4719 [ADDRESS-1].": "4719",
    "Send it to [LOCATION-1] 70942 today.": "70942",
    "It is at Suite 12, upstairs.": "12",
    "The shop at 14 Mill Lane was shut.": "14",
    "They do not answer on 699 956 915.": "699 956 915",
    "Pay gb82west12345698765432 now.": "gb82west12345698765432",
    "It was signed by [PERSON-1] Baker.": "Baker",
    "It was signed by Gupta.": "Gupta",
    "Ask for mr okafor.": "okafor",
    "follow up with jagdish subramaniam soon": "jagdish",
    "The witness (Γιώργος Παπαδάκης) spoke.": "Γιώργος Παπαδάκης",
    "The witness, 王小明, spoke.": "王小明",
    "The witness, محمد الأحمد, spoke.": "محمد الأحمد",
    "Write to o.v [at] example dot org.": "o.v [at] example dot org",
    "She moved to [ORGANIZATION-1] 8 last year.": "8",
    "She moved to [PERSON-1] utca 27 last year.": "27",
    "She moved to 59 Parts [LOCATION-1] last year.": "59",
    "It came from 3802:8a9:ad45:f23d:3b1a:11e0 twice.": "3802:8a9:ad45:f23d:3b1a:11e0",
    "Thanks to [PERSON-1] larsson for it.": "larsson",
    "i spoke with langlois about it": "langlois",
    "To: [PERSON-1], Germany": "Germany",
}
ORDINARY = [
    "The Appellant's Affidavit was filed. The Learned Pleader withdrew it.",
    "1. [PERSON-1]\n2. [PERSON-2] appealed in 1998-2001.",
    "See paragraph 12 [PERSON-1] wrote, at 317-18 and 125-129.",
    "Mr [PERSON-1] will mark the bill on 3.5.2021.",
    "IT IS ORDERED THAT [ID-1] AND [PERSON-1-EMAIL] BE STRUCK OUT.",
]


def quotes(text):
    record = Record(Document(text=text), release=Release(text))
    return [finding.quote for finding in Checker([record], Terms()).findings(record, "en")]


@pytest.mark.parametrize("text", SUSPECT)
def test_what_could_be_an_identifier_is_listed(text):
    assert SUSPECT[text] in quotes(text)


@pytest.mark.parametrize("text", ORDINARY)
def test_ordinary_text_is_not(text):
    assert quotes(text) == []
