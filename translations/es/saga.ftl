## La victoria

victory-rank = Tu nuevo rango
victory-sections =
    { $count ->
        [one] sección leída
       *[other] secciones leídas
    }
victory-enemies =
    { $count ->
        [one] enemigo vencido
       *[other] enemigos vencidos
    }
victory-rounds =
    { $count ->
        [one] asalto librado
       *[other] asaltos librados
    }
victory-wounds = { $score } perdida
victory-deaths =
    { $count ->
        [one] muerte
       *[other] muertes
    }
victory-one-of = Esta es una de las { $count } formas de ganar el libro.
library-won = Ganado

## Logros. Sus nombres están en mechanics/achievements/

achievements-title = Logros
achievements-earned =
    { $count ->
        [one] Logro: { $names }
       *[other] Logros: { $names }
    }
achievements-count = Este héroe ha conseguido { $earned } de { $total }.
achievements-to-earn = Por conseguir
achievements-secret =
    { $count ->
        [one] Hay otro, secreto hasta que lo consigas.
       *[other] Hay otros { $count }, secretos hasta que los consigas.
    }

## El PDF

print-title = Imprimir en PDF
print-text = Tu ficha, tus notas y lo que tengas guardado, con sitio para seguir a lápiz.
print-verb = Guardar
print-done = Guardado como { $file }
print-limit = máximo { $limit }
print-combat = Registro de combates
keys-print = Imprimir la Carta de Acción en PDF
