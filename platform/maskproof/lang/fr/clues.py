"""The words by which the leak check reads French."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.clues import Clues

WORDS = Clues(
    people_headings=("de", "à", "cc", "nom", "prénom", "signé"),
    address_units=folded_set("appartement appt bâtiment étage BP cedex"),
    streets=folded_set("rue avenue boulevard bd chemin impasse allée quai route"),
    leading_streets=folded_set("rue avenue av boulevard bd chemin impasse allée quai route place"),
    street_endings=(),
    numbered_things=folded_set(
        """art article articles al alinéa let ch chiffre paragraphe paragraphes par consid
        considérant p pp page pages n no nos numéro chapitre titre annexe pièce tableau point
        vol tome ATF témoin requérant recourant intimé âge"""
    ),
    after_a_count=folded_set("de du des d ss"),
    beside_names=folded_set(
        """oncle tante feu née alias maire député sénateur directrice chef société date téléphone
        tél fax adresse nom prénom"""
    ),
    not_names=folded_set(
        """consid cf ibid op cit éd préc convention code loi décret arrêté ordonnance règlement
        protocole constitution charte recueil sàrl"""
    ),
    word_endings=tuple(
        "ement ements ément amment emment tion tions ité ités isme ismes ique iques".split()
    ),
)
