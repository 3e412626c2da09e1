<?xml version="1.0" encoding="UTF-8"?>
<!-- The books' rules and objects are in ../freeway-warrior/. -->
<system id="freeway-warrior" extends="basic" name="Freeway Warrior" es-name="Guerrero de la Autopista">
  <books order="highway-holocaust|slaughter-mountain-run|the-omega-zone|california-countdown"/>

  <score id="combatSkill" name="Close Combat Skill" es-name="Destreza Cuerpo a Cuerpo"/>
  <score id="driving" name="Driving" es-name="Conducción"
    text="Handling a car, a bike or a truck." es-text="Manejar un coche, una moto o un camión."/>
  <score id="shooting" name="Shooting" es-name="Puntería"
    text="Hitting what you aim at." es-text="Acertar cuando disparas."/>
  <score id="fieldcraft" name="Field Craft" es-name="Supervivencia"
    text="Getting by in the wild." es-text="Salir adelante a la intemperie."/>
  <score id="stealth" name="Stealth" es-name="Sigilo"
    text="Moving fast and unseen. A full Backpack and spare guns lower it." es-text="Moverte deprisa y sin ser visto. Baja con la Mochila cargada y las armas de fuego de más."
    modifier="-(([backpack] > 3) + ([backpack] > 6) + ([backpack] > 9) + Math.max(0, [guns] - 1) + 2 * [has.leviathan])"/>
  <score id="perception" name="Perception" es-name="Percepción"
    text="Noticing things, and working them out." es-text="Fijarte en las cosas y entenderlas."/>
  <!-- What a fight cost, for a later section that asks. -->
  <score id="lastWounds" hidden="true"/>
  <roll score="driving|shooting|fieldcraft|stealth|perception" value="3"/>
  <spread scores="driving|shooting|fieldcraft|stealth|perception" points="4"/>
  <outfit objects="huntingknife|map"/>

  <container id="weapons" limit="2" name="Close Combat Weapons" es-name="Armas cuerpo a cuerpo"/>
  <container id="guns" limit="3" name="Missile Weapons" es-name="Armas de fuego"/>
  <!-- The Ammo Pouch has 40 spaces; each further 40, or part of them, takes a slot. -->
  <container id="backpack" limit="10" needs="backpack" name="Backpack" es-name="Mochila"
    load="Math.max(0, Math.ceil(([ammo9mm] + 2 * [ammo762] + 4 * [ammo12g]) / 40) - 1)"/>
  <counter id="ammo9mm" name="rounds of 9mm" one="round of 9mm" es-name="balas de 9 mm" es-one="bala de 9 mm"/>
  <counter id="ammo762" name="rounds of 7.62mm" one="round of 7.62mm" es-name="balas de 7,62 mm" es-one="bala de 7,62 mm"/>
  <counter id="ammo12g" name="rounds of 12-gauge" one="round of 12-gauge" es-name="cartuchos del 12" es-one="cartucho del 12"/>
  <counter id="water" max="4 + 4 * [has.canteen]" name="Drinks" one="Drink" es-name="Tragos" es-one="Trago"/>
  <counter id="medikit" max="12" name="Medi-kit units" one="Medi-kit unit" es-name="unidades del Botiquín" es-one="unidad del Botiquín"/>
  <need id="drink" counter="water" loss="3" name="You must drink" es-name="Tienes que beber"/>
  <rules>
    <!-- A spare canteen that is left behind takes its water with it. -->
    <test expression="[water] > 4 + 4 * [has.canteen]"><score id="water" set="4 + 4 * [has.canteen]"/></test>
  </rules>

  <combat/>
  <missile type="pistol" ammunition="ammo9mm" chosen="true"/>
  <missile type="machinepistol" ammunition="ammo9mm" rounds="6" whenShort="1" chosen="true"/>
  <missile type="shotgun" ammunition="ammo12g" chosen="true"/>
  <missile type="rifle" ammunition="ammo762" chosen="true"/>
  <table id="printed">
    <ratios>       -11  -10   -8   -6   -4   -2    0    1    3    5    7    9   11</ratios>
    <row roll="1"> 0/K 0/10  1/8  1/7  2/6  3/5  3/5  3/4  3/4  3/3  4/3  5/3  6/3</row>
    <row roll="2"> 2/6  3/5  4/4  4/3  5/3  5/3  5/3  5/2  5/2  6/1  6/1  7/1  8/0</row>
    <row roll="3"> 3/4  4/3  5/2  5/2  6/2  6/2  6/2  6/1  6/1  7/1  8/0  9/0 10/0</row>
    <row roll="4"> 1/6  2/6  2/5  3/5  3/4  4/4  4/4  4/3  4/3  5/2  5/2  6/1  7/1</row>
    <row roll="5"> 3/4  4/4  4/3  5/2  5/2  5/2  5/2  5/2  6/1  6/1  7/1  8/0 10/0</row>
    <row roll="6"> 2/6  3/5  3/4  4/4  4/3  4/3  4/3  4/2  5/2  5/2  6/1  6/1  7/1</row>
    <row roll="7"> 4/4  4/3  5/2  5/2  6/1  6/1  6/1  6/1  7/1  8/0  9/0 10/0 16/0</row>
    <row roll="8">0/10  0/7  1/6  2/5  3/5  3/4  3/4  3/3  4/3  4/3  5/2  5/2  6/2</row>
    <row roll="9"> 3/4  3/4  4/3  4/3  5/2  5/2  5/2  5/1  5/1  6/1  6/0  7/0  9/0</row>
    <row roll="0"> 5/0  5/0  5/0  6/0  6/0  7/0  7/0  8/0 10/0 12/0 16/0  K/0  K/0</row>
  </table>

  <chart name="Action Chart" es-name="Carta de Acción">
    <panel show="combatSkill|endurance"/>
    <panel show="driving|shooting|fieldcraft|stealth|perception" name="Survival Skills" es-name="Habilidades"/>
    <panel show="medikit|water" name="Medi-kit and Canteen" es-name="Botiquín y Cantimplora"/>
    <panel show="weapons"/>
    <panel show="guns"/>
    <panel show="ammo9mm|ammo762|ammo12g" name="Ammo Pouch" es-name="Cartuchera"/>
    <panel show="backpack"/>
    <panel show="special" hideEmpty="true"/>
  </chart>

  <weapons>
    <weapon id="huntingknife"><name lang="en">Hunting Knife</name><name lang="es">Cuchillo de caza</name><effect class="combatSkill" increment="2"/></weapon>
    <weapon id="pistol" container="guns"><name lang="en">Pistol</name><name lang="es">Pistola</name></weapon>
    <weapon id="machinepistol" container="guns"><name lang="en">Machine Pistol</name><name lang="es">Subfusil</name></weapon>
    <weapon id="shotgun" container="guns"><name lang="en">Shotgun</name><name lang="es">Escopeta</name></weapon>
    <weapon id="rifle" container="guns"><name lang="en">Rifle</name><name lang="es">Fusil</name></weapon>
  </weapons>
  <objects>
    <object id="medikit"><usage class="endurance" increment="3" priorCombat="true"/></object>
    <object id="canteen">
      <name lang="en">Water Canteen</name><name lang="es">Cantimplora</name>
      <description lang="en">A spare: room for 4 more Drinks.</description><description lang="es">De repuesto: caben 4 Tragos más.</description>
    </object>
    <object id="leviathan">
      <name lang="en">Leviathan Missile</name><name lang="es">Misil Leviatán</name>
      <description lang="en">Lowers Stealth by 2 while carried.</description><description lang="es">Resta 2 al Sigilo mientras lo lleves.</description>
    </object>
  </objects>
</system>
