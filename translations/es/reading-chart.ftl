## The Action Chart

chart-edit = Editar la Carta a mano
chart-disabled = { $name } (anulada)
chart-nothing = Nada
chart-missing = No tienes
chart-in-hand = en la mano
chart-ready = a punto
chart-marked = con marca
chart-open = Abrir
chart-wield = Empuñar
chart-wield-named = Empuñar { $object }
chart-put-away = Luchar sin armas
chart-put-away-named = Guardar { $object } y luchar sin armas
chart-make-ready = Preparar
chart-make-ready-named = Preparar { $object }
chart-use = Usar
chart-use-named = Usar { $object }
chart-drop = Dejar
chart-drop-named = Dejar { $object }
chart-skilled-with = Dominas: { $weapons }
chart-inherited = Ya dominas: { $names }
