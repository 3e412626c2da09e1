<?xml version="1.0" encoding="UTF-8"?>
<!-- What most of Project Aon's gamebooks share: two scores, a Backpack, Meals, a purse and one combat table. -->
<system id="basic" name="Gamebooks" es-name="Librojuegos">
  <score id="combatSkill" name="Combat Skill" es-name="Destreza en el Combate"/>
  <score id="endurance" name="Endurance" es-name="Resistencia"/>
  <roll score="combatSkill" value="10 + [RANDOM]"/>
  <roll score="endurance" value="20 + [RANDOM]"/>

  <container id="weapons" limit="2" name="Weapons" es-name="Armas"/>
  <container id="backpack" limit="8" needs="backpack" name="Backpack" es-name="Mochila"/>
  <container id="special" name="Special Items" es-name="Objetos Especiales"/>
  <counter id="meal" container="backpack" keyword="MEALS" name="Meals" one="Meal" es-name="Comidas" es-one="Comida"/>
  <need id="meal" counter="meal" loss="3" name="You must eat" es-name="Tienes que comer"/>
  <purse limit="50" name="Belt Pouch" es-name="Bolsa"/>
  <store name="Storehouse" es-name="Depósito"/>

  <combat unarmed="-4"/>
  <table id="printed">
    <ratios>       -11  -10   -8   -6   -4   -2    0    1    3    5    7    9   11</ratios>
    <row roll="1"> 0/K  0/K  0/8  0/6  1/6  2/5  3/5  4/5  5/4  6/4  7/4  8/3  9/3</row>
    <row roll="2"> 0/K  0/8  0/7  1/6  2/5  3/5  4/4  5/4  6/3  7/3  8/3  9/3 10/2</row>
    <row roll="3"> 0/8  0/7  1/6  2/5  3/5  4/4  5/4  6/3  7/3  8/3  9/2 10/2 11/2</row>
    <row roll="4"> 0/8  1/7  2/6  3/5  4/4  5/4  6/3  7/3  8/2  9/2 10/2 11/2 12/2</row>
    <row roll="5"> 1/7  2/6  3/5  4/4  5/4  6/3  7/2  8/2  9/2 10/2 11/2 12/2 14/1</row>
    <row roll="6"> 2/6  3/6  4/5  5/4  6/3  7/2  8/2  9/2 10/2 11/1 12/1 14/1 16/1</row>
    <row roll="7"> 3/5  4/5  5/4  6/3  7/2  8/2  9/1 10/1 11/1 12/0 14/0 16/0 18/0</row>
    <row roll="8"> 4/4  5/4  6/3  7/2  8/1  9/1 10/0 11/0 12/0 14/0 16/0 18/0  K/0</row>
    <row roll="9"> 5/3  6/3  7/2  8/0  9/0 10/0 11/0 12/0 14/0 16/0 18/0  K/0  K/0</row>
    <row roll="0"> 6/0  7/0  8/0  9/0 10/0 11/0 12/0 14/0 16/0 18/0  K/0  K/0  K/0</row>
  </table>

  <chart name="Action Chart" es-name="Carta de Acción">
    <panel show="combatSkill|endurance"/>
    <panel show="purse"/>
    <panel show="weapons"/>
    <panel show="backpack"/>
    <panel show="special" hideEmpty="true"/>
  </chart>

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
  </weapons>
  <specials>
    <special id="map" itemCount="0" shows="map"><name lang="en">Map</name><name lang="es">Mapa</name></special>
    <special id="helmet"><name lang="en">Helmet</name><name lang="es">Yelmo</name><effect class="endurance" increment="2"/></special>
    <special id="chainmail"><name lang="en">Chainmail</name><name lang="es">Cota de malla</name><effect class="endurance" increment="4"/></special>
    <special id="shield"><name lang="en">Shield</name><name lang="es">Escudo</name><effect class="combatSkill" increment="2"/></special>
  </specials>
  <objects>
    <object id="backpack"><name lang="en">Backpack</name><name lang="es">Mochila</name></object>
    <object id="meal" isMeal="true"><name lang="en">Meal</name><name lang="es">Comida</name></object>
    <object id="money"><name lang="en">Money</name><name lang="es">Dinero</name></object>
    <object id="rope"><name lang="en">Rope</name><name lang="es">Cuerda</name></object>
    <object id="torch"><name lang="en">Torch</name><name lang="es">Antorcha</name></object>
    <object id="tinderbox"><name lang="en">Tinderbox</name><name lang="es">Yesquero</name></object>
    <object id="healingpotion"><name lang="en">Healing Potion</name><name lang="es">Poción curativa</name><usage class="endurance" increment="4"/></object>
  </objects>
</system>
