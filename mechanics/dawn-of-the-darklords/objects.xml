<?xml version="1.0" encoding="UTF-8"?>
<object-mechanics>
  <specials>
    <special id="crystalstar" droppable="false">
      <name lang="en">Crystal Star Pendant</name>
      <name lang="es">Colgante de la Estrella de Cristal</name>
    </special>
    <special id="envelope" droppable="false">
      <name lang="en">Envelope</name>
      <name lang="es">Sobre</name>
      <description lang="en">What you were sent to deliver.</description>
      <description lang="es">Lo que te han encargado entregar.</description>
    </special>
    <special id="silverwarhammer" weaponType="warhammer">
      <name lang="en">Silver Warhammer</name>
      <name lang="es">Martillo de Plata</name>
      <description lang="en">A weapon that does not count towards your two.</description>
      <description lang="es">Un arma que no cuenta para el límite de dos.</description>
    </special>
  </specials>
  <objects>
    <object id="blanket">
      <name lang="en">Blanket</name>
      <name lang="es">Manta</name>
    </object>
    <object id="healingpotion">
      <name lang="en">Healing Potion</name>
      <name lang="es">Poción curativa</name>
      <description lang="en">Heals 2 ENDURANCE, outside a fight.</description>
      <description lang="es">Cura 2 de RESISTENCIA, fuera del combate.</description>
      <usage class="endurance" increment="2"/>
    </object>
    <object id="wine">
      <name lang="en">Bottle of Wine</name>
      <name lang="es">Botella de vino</name>
    </object>
  </objects>
</object-mechanics>
