<?xml version="1.0" encoding="utf-8"?>
<!-- The common equipment of a book that comes with no objects file. -->
<object-mechanics>
  <weapons>
    <weapon id="dagger"><name lang="en">Dagger</name><name lang="es">Daga</name></weapon>
    <weapon id="spear"><name lang="en">Spear</name><name lang="es">Lanza</name></weapon>
    <weapon id="mace"><name lang="en">Mace</name><name lang="es">Maza</name></weapon>
    <weapon id="shortsword"><name lang="en">Short Sword</name><name lang="es">Espada corta</name></weapon>
    <weapon id="warhammer"><name lang="en">Warhammer</name><name lang="es">Martillo de guerra</name></weapon>
    <weapon id="sword"><name lang="en">Sword</name><name lang="es">Espada</name></weapon>
    <weapon id="axe"><name lang="en">Axe</name><name lang="es">Hacha</name></weapon>
    <weapon id="quarterstaff"><name lang="en">Quarterstaff</name><name lang="es">Bastón</name></weapon>
    <weapon id="broadsword"><name lang="en">Broadsword</name><name lang="es">Mandoble</name></weapon>
    <weapon id="bow"><name lang="en">Bow</name><name lang="es">Arco</name></weapon>
  </weapons>
  <specials>
    <special id="map" itemCount="0"><name lang="en">Map</name><name lang="es">Mapa</name></special>
    <special id="quiver"><name lang="en">Quiver</name><name lang="es">Carcaj</name></special>
    <special id="helmet"><name lang="en">Helmet</name><name lang="es">Yelmo</name><effect class="endurance" increment="2"/></special>
    <special id="chainmail"><name lang="en">Chainmail</name><name lang="es">Cota de malla</name><effect class="endurance" increment="4"/></special>
    <special id="shield"><name lang="en">Shield</name><name lang="es">Escudo</name><effect class="combatSkill" increment="2"/></special>
  </specials>
  <objects>
    <object id="backpack"><name lang="en">Backpack</name><name lang="es">Mochila</name></object>
    <object id="meal" isMeal="true"><name lang="en">Meal</name><name lang="es">Comida</name></object>
    <object id="money"><name lang="en">Money</name><name lang="es">Dinero</name></object>
    <object id="arrow"><name lang="en">Arrow</name><name lang="es">Flecha</name></object>
    <object id="rope"><name lang="en">Rope</name><name lang="es">Cuerda</name></object>
    <object id="torch"><name lang="en">Torch</name><name lang="es">Antorcha</name></object>
    <object id="tinderbox"><name lang="en">Tinderbox</name><name lang="es">Yesquero</name></object>
    <object id="healingpotion"><name lang="en">Healing Potion</name><name lang="es">Poción curativa</name><usage class="endurance" increment="4"/></object>
  </objects>
</object-mechanics>
