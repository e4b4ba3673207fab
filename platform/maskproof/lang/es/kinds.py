"""Which kind of thing each of some Spanish words stands for."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.kinds import Kinds

WORDS = Kinds(
    occupations=folded_set(
        """actor actriz agricultor albañil arquitecto artista banquero bombero camarero camionero
        cantante carnicero carpintero cirujano cocinero comerciante conductor contable cura
        dentista electricista empresario enfermero entrenador escritor farmacéutico fontanero
        futbolista ganadero imán ingeniero jardinero maestro mecánico médico militar minero
        monja músico obispo obrero panadero peluquero periodista pescador piloto pintor
        psiquiatra sacerdote soldado"""
    ),
    occupation_endings=("ologo", "ologa", "terapeuta"),
    health=folded_set(
        """alcoholismo amputación anorexia asma autismo cáncer ceguera ciego demencia depresión
        diabetes discapacidad embarazada embarazo epilepsia esclerosis fractura parálisis
        psicosis sida síndrome sordera toxicomanía tuberculosis tumor VIH"""
    ),
    health_endings=("itis", "cemia", "ectomia", "plejia", "frenia", "opatia", "inoma"),
    pastimes=folded_set(
        """ajedrez atletismo baloncesto balonmano boxeo ciclismo esgrima esquí fútbol golf judo
        kárate natación rugby tenis"""
    ),
    instruments=folded_set(
        "acordeón arpa clarinete flauta guitarra piano saxofón trompeta violín violonchelo"
    ),
    offences=folded_set(
        """asesinato blanqueo chantaje cohecho contrabando espionaje estafa extorsión fraude
        homicidio hurto incendio incesto malversación narcotráfico robo secuestro soborno
        terrorismo"""
    ),
    achievements=folded_set("campeón finalista ganador medalla trofeo"),
    religions=folded_set(
        "ateo budista católico evangélico hindú islam judío musulmán ortodoxo protestante"
    ),
    relatives=folded_set(
        """abuela abuelo esposa gemelo hermana hermano hija hijo madre marido nieta nieto padre
        primo sobrina sobrino tía tío viuda"""
    ),
    general_words=folded_set(
        """academia aeropuerto asociación banco calle cárcel ciudad clínica club colegio distrito
        escuela estación federal fundación grupo hospital hotel iglesia instituto isla museo
        nacional partido premio prisión provincia pueblo región sociedad supremo universidad"""
    ),
)
