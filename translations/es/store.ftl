store-open = Pulsa un objeto, arrástralo o usa las flechas e Intro. Lo que dejes se conserva de un libro a otro.
store-shut = Desde aquí solo puedes mirar. Las cosas se dejan o se recogen al equiparte para un libro que lo permita.
store-not-yet = Por ahora solo puedes mirar. Si este libro lo permite, la puerta se abrirá cuando llegues a tu equipo.
store-search = Buscar
store-carried = Lo que llevas
store-stored = En depósito
store-leave = Dejar: { $name }
store-take = Recoger: { $name }
store-amount = Cantidad de { $name }
store-no-match = No hay nada con ese nombre.
store-none-carried = No llevas nada.
store-none-stored = Los estantes están vacíos.

goods-doses = { $count } dosis
goods-damaged = con daños, { $change }
