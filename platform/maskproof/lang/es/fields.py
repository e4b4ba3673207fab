"""The names of fields and columns in Spanish forms and tables."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.fields import Fields

WORDS = Fields(
    names=phrases("nombre, nombres"),
    personal_names=phrases(
        "apellido, apellidos, primer apellido, segundo apellido, nombre completo"
    ),
    people=phrases("""cliente, paciente, empleado, inquilino, titular, testigo, hijo, padre, madre,
        cónyuge, médico"""),
    addresses=phrases("dirección, domicilio, calle"),
    places=phrases("ciudad, localidad, municipio, población, provincia, lugar de nacimiento"),
    births=phrases("fecha de nacimiento, nacimiento"),
    ages=phrases("edad"),
    qualifiers=phrases("de, del, la, y, número"),
    mail_headers=phrases("De, Para"),
    not_values=phrases("desconocido, ninguno, todos, fecha, importe, sexo, país"),
)
