widget-close = Cerrar
widget-cancel = Cancelar
widget-less = Menos: { $name }
widget-more = Más: { $name }
