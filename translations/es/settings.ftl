settings-title = Ajustes
settings-reading = Lectura
settings-play = Juego
settings-downloads = Descargas
settings-about = Acerca de

settings-language = Idioma
settings-theme = Tema
settings-paper = Papel
settings-dark = Oscuro
settings-high-contrast = Alto contraste
settings-typeface = Tipo de letra
settings-serif = Con remates
settings-sans = De palo seco
settings-text-size = Tamaño
settings-text-size-value = { $count } puntos
settings-column = Ancho de línea
settings-column-value = { $count } caracteres
settings-specimen = El sendero se bifurca bajo un viejo fresno. A la izquierda sube hacia una única ventana encendida; a la derecha baja hasta la niebla, donde algo acaba de dejar de cantar. Te ajustas la mochila a los hombros y eliges.

settings-odds = Mostrar las probabilidades
settings-odds-note = La probabilidad exacta de ganar un combate y de cada resultado de una tirada.
settings-motion = Movimiento
settings-motion-note = El dado rueda, las barras bajan y «Seguir luchando» muestra cada asalto. Cualquier tecla lo salta.
settings-pointing = Señalar yo en la tabla
settings-pointing-note = Si juegas con la tabla del libro, señalas cada número a ciegas, como con un lápiz.
settings-this-hero = Para el héroe con el que juegas
settings-new-heroes = Para los héroes nuevos

settings-addresses = Dónde busca «Conseguir los libros». Cambia una dirección solo si sus archivos se han mudado. Si pones varias, separadas por espacios, se prueban por orden.
settings-address-books = Libros
settings-address-books-note = El árbol de Project Aon: de él cuelgan en/xml, en/png y lo demás.
settings-address-rules = Reglas
settings-address-rules-note = La carpeta con objects.xml y un archivo de reglas por libro. Si la dejas vacía, se juega como en papel.
settings-address-spanish = Textos de las reglas en español
settings-address-spanish-note = Las reglas antiguas, que se descargan con los libros en español por sus nombres traducidos. Puede quedar vacía.
settings-restore-addresses = Restaurar las direcciones habituales

about-version = Versión { $version }
about-text = Un programa para jugar a los librojuegos de Lobo Solitario, libre bajo la licencia MIT. No contiene su texto ni sus ilustraciones, y no está vinculado a sus editores ni a Project Aon. La aventura incluida y la interfaz en español están escritas por un modelo.
about-type = La tipografía
about-type-text = Compuesto en Libertinus Serif, de los autores del proyecto Libertinus, y Atkinson Hyperlegible Next, de los autores de su proyecto. Ambas están bajo la SIL Open Font License 1.1.
about-font-licence = La licencia de las fuentes
about-rights = Los derechos de los libros
about-rights-text = La portada de cada libro nombra a sus autores y sus derechos.
