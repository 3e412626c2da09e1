# The messages of the 2026 rule pack, in Spanish only. Model-written.
#
# A key is the book, the section, the text's place among that section's texts, and a digest of its
# English. A roll's or a choice's phrase must stand word for word in the Spanish section.

book1-equipmnt-0-e015f0 = Haz las dos tiradas de la Tabla de la Suerte antes de seguir
book1-sect21-0-6ff50d = una última oportunidad
book1-sect144-0-6e9b16 = Para seguir, deja aquí un Arma o un objeto de la Mochila
book1-sect277-0-17e231 = Para seguir, deja aquí un Arma
book1-sect307-0-17e231 = Para seguir, deja aquí un Arma

book2-equipmnt-0-5bd4d5 = Antes de seguir, saca un número de la Tabla de la Suerte para saber cuánto dinero llevas
book2-equipmnt-1-a2690c = Elige dos cosas de la lista (las dos Comidas valen por una):
book2-sect91-0-fbd5d8 = Solo puedes llevarte dos cosas
book2-sect93-0-0bde9e = ¿Cuántas Coronas das a los mendigos?

book3-equipmnt-0-5bd4d5 = Antes de seguir, saca un número de la Tabla de la Suerte para saber cuánto dinero llevas
book3-equipmnt-1-53b9fd = Elige dos cosas de la lista:
book3-sect16-0-e3b2b9 = Para seguir, deja aquí dos objetos de la Mochila
book3-sect152-0-ea1555 = ¿Cuántas Coronas de Oro lanzas?
book3-sect152-1-8fe434 = Confirmar

book4-equipmnt-0-5bd4d5 = Antes de seguir, saca un número de la Tabla de la Suerte para saber cuánto dinero llevas
book4-equipmnt-1-52faaa = Elige hasta seis cosas de la lista (todas las Comidas valen por una):
book4-sect22-0-75aa3a = Para seguir, deja aquí un objeto
book4-sect272-0-17e231 = Para seguir, deja aquí un Arma

book5-equipmnt-0-5bd4d5 = Antes de seguir, saca un número de la Tabla de la Suerte para saber cuánto dinero llevas
book5-equipmnt-1-5be48a = Elige hasta cuatro cosas de la lista (las dos Comidas valen por una):
book5-sect1-0-94225e = Primera parte
book5-sect19-0-387019 = Deja aquí los objetos de la Mochila que entregas a los guardias
book5-sect40-0-38a79c = Para seguir, deja aquí un objeto de la Mochila
book5-sect58-0-e0a6e8 = ¿Qué número abre la cerradura de Cloeasia?
book5-sect58-1-8fe434 = Confirmar
book5-sect63-0-0d9c73 = Tu herida se ha curado
book5-sect201-0-0c2d53 = Segunda parte
book5-sect270-0-75df00 = Deja aquí dos objetos de la Mochila
book5-sect270-1-ae1409 = Deja aquí un Arma y un Objeto Especial, si los llevas
book5-sect331-0-60d468 = ¿Qué número señala la Tumba de los Majhanes?
book5-sect331-1-8fe434 = Confirmar
book5-sect331-2-61da93 = Ese no es el número
book5-sect331-3-34804f = Aviso: el mapa tiene una errata. A la ciudad de Chula le falta su bandera.

book6-equipmnt-0-5bd4d5 = Antes de seguir, saca un número de la Tabla de la Suerte para saber cuánto dinero llevas
book6-equipmnt-1-7eb041 = Elige hasta cinco cosas de la lista (todas las Comidas valen por una):
book6-sect4-0-17e231 = Para seguir, deja aquí un Arma
book6-sect17-0-82376b = Paga la noche en el dormitorio común dejando aquí un Arma o un objeto de la Mochila
book6-sect26-0-c447f8 = inmediatamente al 335
book6-sect132-0-a565bd = Si aceptas el trato, deja aquí 2 Objetos Especiales o 20 Coronas de Oro
book6-sect144-0-d2e44f = Deja aquí un objeto de la Mochila
book6-sect148-0-a565bd = Si aceptas el trato, deja aquí 2 Objetos Especiales o 20 Coronas de Oro
book6-sect166-0-75df00 = Deja aquí dos objetos de la Mochila
book6-sect220-0-16ad65 = ¿Cuántas Coronas de Oro donas?
book6-sect245-0-fe7372 = ¿Cuántas Coronas de Oro apuestas?
book6-sect284-0-fe7372 = ¿Cuántas Coronas de Oro apuestas?
book6-sect284-1-fbf0ec = Apostar

book7-equipmnt-0-5bd4d5 = Antes de seguir, saca un número de la Tabla de la Suerte para saber cuánto dinero llevas
book7-equipmnt-1-555d5b = Elige hasta cinco cosas de la lista (las Comidas valen por una, y los Petardos, por otra):
book7-sect32-0-ebc9c4 = Para seguir, deja aquí una espada o una lanza
book7-sect100-0-48c24e = ¿Cuál es el número?
book7-sect100-1-8fe434 = Confirmar
book7-sect100-2-61da93 = Ese no es el número
book7-sect131-0-17e231 = Para seguir, deja aquí un Arma
book7-sect158-0-e3b2b9 = Para seguir, deja aquí dos objetos de la Mochila
book7-sect306-0-48c24e = ¿Cuál es el número?
book7-sect306-1-8fe434 = Confirmar
book7-sect306-2-61da93 = Ese no es el número

book8-equipmnt-0-5bd4d5 = Antes de seguir, saca un número de la Tabla de la Suerte para saber cuánto dinero llevas
book8-equipmnt-1-555d5b = Elige hasta cinco cosas de la lista (las Comidas valen por una, y los Petardos, por otra):
book8-sect47-0-947809 = En este combate tienes que empuñar la Espada de Paido
book8-sect112-0-458e11 = ¿Cuál es la solución del acertijo?
book8-sect112-1-8fe434 = Confirmar
book8-sect112-2-61da93 = Ese no es el número
book8-sect126-0-458e11 = ¿Cuál es la solución del acertijo?
book8-sect126-1-8fe434 = Confirmar
book8-sect126-2-61da93 = Ese no es el número
book8-sect141-0-458e11 = ¿Cuál es la solución del acertijo?
book8-sect141-1-8fe434 = Confirmar
book8-sect141-2-61da93 = Ese no es el número
book8-sect156-0-0d9c73 = Tu herida se ha curado
book8-sect183-0-947809 = En este combate tienes que empuñar la Espada de Paido
book8-sect187-0-5dec18 = Para seguir, deja aquí un arma sin filo: Maza, Martillo de Guerra, Estaca o Arco
book8-sect242-0-48997e = Para seguir, deja aquí la Piedra Imán, la Maza Enjoyada, el Yelmo de Plata o el Anillo de Cristal Gris
book8-sect258-0-17e231 = Para seguir, deja aquí un Arma
book8-sect338-0-458e11 = ¿Cuál es la solución del acertijo?
book8-sect338-1-8fe434 = Confirmar
book8-sect338-2-61da93 = Ese no es el número

book9-equipmnt-0-5bd4d5 = Antes de seguir, saca un número de la Tabla de la Suerte para saber cuánto dinero llevas
book9-equipmnt-1-555d5b = Elige hasta cinco cosas de la lista (las Comidas valen por una, y los Petardos, por otra):
book9-sect10-0-76b82d = En este combate tienes que empuñar la Daga de Vashna
book9-sect24-0-17e231 = Para seguir, deja aquí un Arma
book9-sect115-0-458e11 = ¿Cuál es la solución del acertijo?
book9-sect115-1-8fe434 = Confirmar
book9-sect115-2-61da93 = Ese no es el número
book9-sect163-0-1d1a6c = Deja aquí el dinero que das a los aldeanos
book9-sect204-0-458e11 = ¿Cuál es la solución del acertijo?
book9-sect204-1-8fe434 = Confirmar
book9-sect204-2-61da93 = Ese no es el número
book9-sect204-3-8924aa = Para ir al 302, deja aquí un Objeto Especial o tres objetos de la Mochila
book9-sect241-0-48c24e = ¿Cuál es el número?
book9-sect241-1-8fe434 = Confirmar
book9-sect241-2-61da93 = Ese no es el número
book9-sect261-0-2bbd93 = Para seguir, deja aquí una moneda, un Arma, un objeto de la Mochila o un Objeto Especial

book10-equipmnt-0-5bd4d5 = Antes de seguir, saca un número de la Tabla de la Suerte para saber cuánto dinero llevas
book10-equipmnt-1-7eb041 = Elige hasta cinco cosas de la lista (todas las Comidas valen por una):
book10-sect11-0-17e231 = Para seguir, deja aquí un Arma
book10-sect210-0-17e231 = Para seguir, deja aquí un Arma
book10-sect340-0-436914 = Deja aquí el Objeto Especial que prefieras

book11-equipmnt-0-5bd4d5 = Antes de seguir, saca un número de la Tabla de la Suerte para saber cuánto dinero llevas
book11-equipmnt-1-52faaa = Elige hasta seis cosas de la lista (todas las Comidas valen por una):
book11-sect25-0-8f5033 = Ilustración de la sección 131
book11-sect315-0-6c4352 = Ilustración de la sección 166
book11-sect338-0-436914 = Deja aquí el Objeto Especial que prefieras

book12-equipmnt-0-5bd4d5 = Antes de seguir, saca un número de la Tabla de la Suerte para saber cuánto dinero llevas
book12-equipmnt-1-52faaa = Elige hasta seis cosas de la lista (todas las Comidas valen por una):
book12-sect15-0-d2c844 = La Sommerswerd no puede usarse en este combate
book12-sect22-0-32155c = Empuñar la Sommerswerd te lleva al 247; para evitarlo, cambia de arma
book12-sect61-0-168de9 = ¿Cuántas Kikas apuestas?
book12-sect67-0-d6a4b0 = Empuñar la Sommerswerd te lleva al 208; para evitarlo, cambia de arma
book12-sect83-0-d6a4b0 = Empuñar la Sommerswerd te lleva al 208; para evitarlo, cambia de arma
book12-sect88-0-98f3b7 = En este combate tienes que empuñar la Daga de Vashna o Helshezag
book12-sect104-0-d6a4b0 = Empuñar la Sommerswerd te lleva al 208; para evitarlo, cambia de arma
book12-sect109-0-9cd237 = Ni la Sommerswerd ni la Daga de Vashna pueden usarse en este combate
book12-sect133-0-8f3c4b = En este combate tienes que empuñar Helshezag
book12-sect170-0-d6a4b0 = Empuñar la Sommerswerd te lleva al 208; para evitarlo, cambia de arma
book12-sect171-0-76b82d = En este combate tienes que empuñar la Daga de Vashna
book12-sect230-0-98f3b7 = En este combate tienes que empuñar la Daga de Vashna o Helshezag
book12-sect247-0-d2c844 = La Sommerswerd no puede usarse en este combate
book12-sect289-0-d2c844 = La Sommerswerd no puede usarse en este combate
book12-sect291-0-d6a4b0 = Empuñar la Sommerswerd te lleva al 208; para evitarlo, cambia de arma
book12-sect342-0-d6a4b0 = Empuñar la Sommerswerd te lleva al 208; para evitarlo, cambia de arma

book13-equipmnt-0-5bd4d5 = Antes de seguir, saca un número de la Tabla de la Suerte para saber cuánto dinero llevas
book13-equipmnt-1-7eb041 = Elige hasta cinco cosas de la lista (todas las Comidas valen por una):
book13-sect48-0-48c24e = ¿Cuál es el número?
book13-sect48-1-8fe434 = Confirmar
book13-sect158-0-48c24e = ¿Cuál es el número?
book13-sect158-1-8fe434 = Confirmar
book13-sect158-2-61da93 = Ese no es el número
book13-sect227-0-48c24e = ¿Cuál es el número?
book13-sect227-1-8fe434 = Confirmar
book13-sect227-2-61da93 = Ese no es el número

book14-equipmnt-0-5bd4d5 = Antes de seguir, saca un número de la Tabla de la Suerte para saber cuánto dinero llevas
book14-equipmnt-1-7eb041 = Elige hasta cinco cosas de la lista (todas las Comidas valen por una):
book14-sect52-0-7388c0 = Como Gran Guardián del Kai que domina la Magia-Magi, prendes el líquido inflamable con un conjuro.
book14-sect127-0-48c24e = ¿Cuál es el número?
book14-sect127-1-8fe434 = Confirmar
book14-sect181-0-48c24e = ¿Cuál es el número?
book14-sect181-1-8fe434 = Confirmar
book14-sect220-0-48c24e = ¿Cuál es el número?
book14-sect220-1-8fe434 = Confirmar
book14-sect319-0-48c24e = ¿Cuál es el número?
book14-sect319-1-8fe434 = Confirmar

book16-equipmnt-0-5bd4d5 = Antes de seguir, saca un número de la Tabla de la Suerte para saber cuánto dinero llevas
book16-equipmnt-1-489603 = Elige hasta cuatro cosas de la lista (todas las Comidas valen por una):
book16-sect4-0-428bff = Deja aquí los tres objetos que prefieras
book16-sect164-0-48c24e = ¿Cuál es el número?
book16-sect164-1-8fe434 = Confirmar
book16-sect189-0-48c24e = ¿Cuál es el número?
book16-sect189-1-8fe434 = Confirmar
book16-sect235-0-48c24e = ¿Cuál es el número?
book16-sect235-1-8fe434 = Confirmar
