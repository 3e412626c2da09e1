## Común a varias pantallas

screens-done = Hecho
screens-save = Guardar
screens-earlier-book = Libro anterior
screens-later-book = Libro siguiente
screens-percent = { $percent } %
screens-file-line = { $file }, línea { $line }
screens-language = { $code ->
    [es] Español
   *[en] Inglés
}
screens-drop = Suelta aquí libros, reglas o partidas guardadas

## Pedir un archivo

path-choose-files = Elegir archivos…
path-choose-folder = Elegir una carpeta…
path-choose-place = Elegir dónde…
path-or-type = O escribe la ruta.
path-or-drop = O escribe la ruta, o suelta los archivos sobre la ventana.
path-no-dialog = Si no se abrió ningún diálogo, este sistema no lo tiene: escribe la ruta.
path-field = Ruta

## Las opciones de juego

option-iron = Héroe de hierro
option-iron-note = Sin deshacer, retroceder ni marcapáginas. No se cambia.
option-loyalty = Lealtad
option-loyalty-note = Las disciplinas de series anteriores conservan sus ventajas.
option-extended = Tabla de combate ampliada
option-extended-note = Regla casera: con una ventaja mayor de 12, golpeas aún más fuerte.
option-dice-fair = Dados justos
option-dice-fair-note = Todas las cifras del 0 al 9 son igual de probables.
option-dice-printed = La tabla del libro
option-dice-printed-note = Las tiradas salen de la Tabla de la Suerte impresa, que es desigual.
option-dice-typed = Mis dados
option-dice-typed-note = Tiras en tu mesa y escribes cada número.
