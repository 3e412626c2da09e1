## The top bar

bar-library = Biblioteca
bar-heroes = Héroes y partidas
bar-settings = Ajustes
bar-language = Español
bar-undo = Deshacer
bar-map = Mapa
bar-rules = Reglas y tablas
bar-journal = Diario
bar-route = Tu ruta
bar-back = Volver al libro

window-cannot-open =
    Lorestone no puede abrir su ventana. Necesita OpenGL 2.0 o posterior, que viene con el controlador de tu tarjeta gráfica.

    { $cause }

consult-missing = Esta edición no tiene esa página.

## The list of keys

keys-title = Teclas
keys-choose = Elegir esa opción, o anotar tu respuesta o tu propia tirada
keys-roll = Tirar, luchar un asalto o comer
keys-fight-on = Seguir luchando hasta el final o hasta tu límite
keys-elude = Eludir el combate
keys-take = Coger el siguiente objeto
keys-gun = Preparar otra arma, si hay que disparar
keys-hero = Crear un héroe al azar
keys-undo = Deshacer
keys-bookmark = Poner aquí un marcapáginas
keys-chart = Ir a la Carta de Acción
keys-map = Abrir el mapa
keys-rules = Abrir las reglas y tablas del libro
keys-journal = Abrir el diario
keys-language = Cambiar de idioma
keys-next = Control siguiente; con Mayús, el anterior
keys-press = Pulsar el control resaltado
keys-scroll = Desplazar; también Espacio, Re Pág, Av Pág, Inicio y Fin
keys-size = Texto más grande o más pequeño
keys-full-screen = Pantalla completa
keys-back = Cerrar o volver al libro
keys-list = Esta lista
