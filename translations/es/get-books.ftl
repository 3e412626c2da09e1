get-title = Conseguir los libros
get-introduction = Con permiso de su autor, Project Aon publica los libros gratis. Lorestone los descarga de allí a este ordenador, junto con las reglas que le permiten llevar tu Carta de Acción.

get-licence = La licencia de Project Aon
get-term-personal = Los libros son para tu uso personal.
get-term-sharing = No puedes distribuirlos: ni enteros, ni en buena parte, ni modificados o traducidos.
get-term-organisations = La licencia se concede a particulares. Las empresas y otras organizaciones no obtienen ningún derecho.
get-term-revocable = Puede revocarse. En ese caso tendrías catorce días para borrar tus copias.
get-summary-only = Este resumen es nuestro. Lo que aceptas es la licencia misma.
get-read-licence = Leer la licencia en projectaon.org
get-consent = Soy un particular y acepto la Licencia de Project Aon

get-books = Libros e idiomas
get-english = Inglés
get-both = Inglés y español
get-spanish-note = Cada edición española viene con la inglesa, cuyas ilustraciones utiliza.
get-all = Todos
get-none = Ninguno
get-shelved = ya lo tienes
get-english-only = solo en inglés
get-download = { $count ->
    [0] Descargar
    [one] Descargar un libro
   *[other] Descargar { $count } libros
}
get-needs-consent = Acepta antes la licencia.
get-needs-books = Marca al menos un libro.

get-meanwhile = Cada libro llega a la estantería en cuanto está completo. Puedes empezar a leer mientras llegan los demás.
get-to-library = Ir a la biblioteca
get-again = Reintentar
get-others = Elegir otros libros
get-unfinished-note = Lo que ya ha llegado no se descarga dos veces. Puedes cambiar las direcciones en Ajustes.

get-thanks = Agradecimientos
get-thanks-aon = Lobo Solitario y Freeway Warrior son obra de Joe Dever, y Grey Star, de Ian Page. Los voluntarios de Project Aon transcribieron, corrigieron y tradujeron estas ediciones; el texto y las ilustraciones pertenecen a sus autores y artistas.
get-thanks-kai = Las reglas de las secciones de Lobo Solitario son obra de los autores de Kai Chronicles y de quienes continúan su trabajo, y están bajo la GNU GPL, versión 3.
get-link-aon = Project Aon
get-link-kai = Kai Chronicles
get-link-fork = Su continuación
