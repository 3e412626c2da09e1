widget-close = Cerrar
widget-rolling = El dado está rodando
widget-cancel = Cancelar
widget-less = Menos: { $name }
widget-more = Más: { $name }
