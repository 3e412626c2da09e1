page-target = Diana
page-resistance = Aguante
page-illustration = Ilustración
page-note = Nota { $number }
page-zoom-in = Acercar
page-zoom-out = Alejar
