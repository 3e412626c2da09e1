<?xml version="1.0" encoding="UTF-8"?>
<!-- The guns, and whatever else the system itself asks about, are in ../systems/freeway-warrior.xml. -->
<object-mechanics>
  <weapons>
    <weapon id="baseballbat"><name lang="en">Baseball Bat</name><name lang="es">Bate de béisbol</name><effect class="combatSkill" increment="2"/></weapon>
    <weapon id="bowieknife"><name lang="en">Bowie Knife</name><name lang="es">Cuchillo Bowie</name><effect class="combatSkill" increment="3"/></weapon>
    <weapon id="breadknife"><name lang="en">Bread Knife</name><name lang="es">Cuchillo de pan</name><effect class="combatSkill" increment="2"/></weapon>
    <weapon id="club"><name lang="en">Club</name><name lang="es">Garrote</name><effect class="combatSkill" increment="2"/></weapon>
    <weapon id="crowbar"><name lang="en">Crowbar</name><name lang="es">Palanca</name><effect class="combatSkill" increment="2"/></weapon>
    <weapon id="dagger"><name lang="en">Dagger</name><name lang="es">Daga</name><effect class="combatSkill" increment="2"/></weapon>
    <weapon id="fireaxe"><name lang="en">Fire Axe</name><name lang="es">Hacha de bombero</name><effect class="combatSkill" increment="3"/></weapon>
    <weapon id="flickknife"><name lang="en">Flick Knife</name><name lang="es">Navaja automática</name><effect class="combatSkill" increment="2"/></weapon>
    <weapon id="hammer"><name lang="en">Hammer</name><name lang="es">Martillo</name><effect class="combatSkill" increment="2"/></weapon>
    <weapon id="knife"><name lang="en">Knife</name><name lang="es">Cuchillo</name><effect class="combatSkill" increment="2"/></weapon>
    <weapon id="machete"><name lang="en">Machete</name><name lang="es">Machete</name><effect class="combatSkill" increment="3"/></weapon>
    <weapon id="meatcleaver"><name lang="en">Meat Cleaver</name><name lang="es">Cuchilla de carnicero</name><effect class="combatSkill" increment="3"/></weapon>
    <weapon id="meathook"><name lang="en">Meat Hook</name><name lang="es">Gancho de carnicero</name><effect class="combatSkill" increment="2"/></weapon>
  </weapons>
  <specials>
    <special id="maddogmap"><name lang="en">Mad Dog Map</name><name lang="es">Mapa de Mad Dog</name></special>
  </specials>
  <objects>
    <object id="airpump"><name lang="en">Air Pump</name><name lang="es">Bomba de aire</name></object>
    <object id="altimeter"><name lang="en">Altimeter</name><name lang="es">Altímetro</name></object>
    <object id="binoculars"><name lang="en">Binoculars</name><name lang="es">Prismáticos</name></object>
    <object id="blanket"><name lang="en">Blanket</name><name lang="es">Manta</name></object>
    <object id="boltcutters"><name lang="en">Bolt Cutters</name><name lang="es">Cizalla</name></object>
    <object id="bourbon"><name lang="en">Bottle of Bourbon</name><name lang="es">Botella de bourbon</name></object>
    <object id="camera"><name lang="en">Camera</name><name lang="es">Cámara</name></object>
    <object id="cbradio"><name lang="en">CB Radio</name><name lang="es">Radio CB</name></object>
    <object id="cigarettes"><name lang="en">Carton of Cigarettes</name><name lang="es">Cartón de cigarrillos</name></object>
    <object id="combatviewer"><name lang="en">Combat Viewer</name><name lang="es">Visor de combate</name></object>
    <object id="compass"><name lang="en">Compass</name><name lang="es">Brújula</name></object>
    <object id="condenser"><name lang="en">Condenser</name><name lang="es">Condensador</name></object>
    <object id="contactmine" droppable="false"><name lang="en">Contact Mine</name><name lang="es">Mina de contacto</name></object>
    <object id="copperrods"><name lang="en">Copper Rods</name><name lang="es">Varillas de cobre</name></object>
    <object id="distributorcap"><name lang="en">Distributor Cap</name><name lang="es">Tapa del delco</name></object>
    <object id="electrolyte"><name lang="en">Electrolyte</name><name lang="es">Electrolito</name></object>
    <object id="engineoil"><name lang="en">Engine Oil</name><name lang="es">Aceite de motor</name></object>
    <object id="facemask"><name lang="en">Leather Face Mask</name><name lang="es">Máscara de cuero</name></object>
    <object id="fanbelt"><name lang="en">Fan Belt</name><name lang="es">Correa del ventilador</name></object>
    <object id="file"><name lang="en">File</name><name lang="es">Lima</name></object>
    <object id="fireextinguisher"><name lang="en">Fire Extinguisher</name><name lang="es">Extintor</name></object>
    <object id="fishingtackle"><name lang="en">Fishing Tackle</name><name lang="es">Aparejos de pesca</name></object>
    <object id="flexiblesaw"><name lang="en">Flexible Saw</name><name lang="es">Sierra flexible</name></object>
    <object id="foilblanket"><name lang="en">Foil Blanket</name><name lang="es">Manta térmica</name></object>
    <object id="gasmodifier"><name lang="en">Gas Modifier</name><name lang="es">Modificador de gasolina</name></object>
    <object id="geigercounter"><name lang="en">Geiger Counter</name><name lang="es">Contador Geiger</name></object>
    <object id="goggles"><name lang="en">Goggles</name><name lang="es">Gafas protectoras</name></object>
    <object id="goldnugget"><name lang="en">Gold Nugget</name><name lang="es">Pepita de oro</name></object>
    <object id="grenade"><name lang="en">HE Grenade</name><name lang="es">Granada explosiva</name></object>
    <object id="leadapron"><name lang="en">Lead-lined Apron</name><name lang="es">Delantal de plomo</name></object>
    <object id="lighter"><name lang="en">Cigarette Lighter</name><name lang="es">Mechero</name></object>
    <object id="matches"><name lang="en">Box of Matches</name><name lang="es">Caja de cerillas</name></object>
    <object id="microscope"><name lang="en">Microscope</name><name lang="es">Microscopio</name></object>
    <object id="mirror"><name lang="en">Mirror</name><name lang="es">Espejo</name></object>
    <object id="monkeywrench"><name lang="en">Monkey Wrench</name><name lang="es">Llave inglesa</name></object>
    <object id="oilplug"><name lang="en">Oil Plug</name><name lang="es">Tapón del aceite</name></object>
    <object id="oxyacetylene"><name lang="en">Oxyacetylene</name><name lang="es">Oxiacetileno</name></object>
    <object id="plastictube"><name lang="en">Plastic Tube</name><name lang="es">Tubo de plástico</name></object>
    <object id="radiationsuit" itemCount="2"><name lang="en">Radiation Suit</name><name lang="es">Traje antirradiación</name></object>
    <object id="salt"><name lang="en">Salt</name><name lang="es">Sal</name></object>
    <object id="scissors"><name lang="en">Scissors</name><name lang="es">Tijeras</name></object>
    <object id="screwdriver"><name lang="en">Screwdriver</name><name lang="es">Destornillador</name></object>
    <object id="signalflare"><name lang="en">Signal Flare</name><name lang="es">Bengala</name></object>
    <object id="siren"><name lang="en">Siren</name><name lang="es">Sirena</name></object>
    <object id="smallblanket"><name lang="en">Small Blanket</name><name lang="es">Manta pequeña</name></object>
    <object id="solarregulator"><name lang="en">Solar Regulator</name><name lang="es">Regulador solar</name></object>
    <object id="solartorch"><name lang="en">Solar Torch</name><name lang="es">Linterna solar</name></object>
    <object id="sparkplugs"><name lang="en">Spark Plugs</name><name lang="es">Bujías</name></object>
    <object id="string"><name lang="en">Ball of String</name><name lang="es">Ovillo de cordel</name></object>
    <object id="teargas"><name lang="en">Tear Gas Grenade</name><name lang="es">Granada lacrimógena</name></object>
    <object id="telescope"><name lang="en">Telescope</name><name lang="es">Catalejo</name></object>
    <object id="tenonsaw"><name lang="en">Tenon Saw</name><name lang="es">Serrucho</name></object>
    <object id="toolkit"><name lang="en">Tool Kit</name><name lang="es">Juego de herramientas</name></object>
    <object id="towchain"><name lang="en">Tow Chain</name><name lang="es">Cadena de remolque</name></object>
    <object id="varkensmap"><name lang="en">Assassin’s Map</name><name lang="es">Mapa del asesino</name></object>
    <object id="weldingtorch"><name lang="en">Welding Torch</name><name lang="es">Soplete</name></object>
    <object id="whistle"><name lang="en">Whistle</name><name lang="es">Silbato</name></object>
    <object id="wirecutters"><name lang="en">Wire Cutters</name><name lang="es">Cortaalambres</name></object>
    <object id="wristwatch"><name lang="en">Gold Wristwatch</name><name lang="es">Reloj de oro</name></object>
  </objects>
</object-mechanics>
