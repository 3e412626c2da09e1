## Lectura en voz alta

aloud-switch = Leer en voz alta
aloud-switch-note = La página, sus resultados y sus opciones abiertas, en el idioma del libro.
aloud-voice = Voz
aloud-slow = Lenta
aloud-normal = Normal
aloud-fast = Rápida
aloud-choice = Opción { $number }. { $text }
aloud-no-voice =
    { $system ->
        [windows] No hay ninguna voz para este idioma. Añade una en Configuración, Hora e idioma, Voz.
        [mac] No hay ninguna voz para este idioma. Añade una en Ajustes del Sistema, Accesibilidad, Contenido leído.
       *[linux] No hay ninguna voz con la que leer. Instala los paquetes speech-dispatcher y espeak-ng (en Debian y Ubuntu, speech-dispatcher-espeak-ng).
    }
keys-aloud = Leer en voz alta, o callar
