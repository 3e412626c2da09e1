<?xml version="1.0" encoding="UTF-8"?>
<object-mechanics>
  <weapons>
    <weapon id="dagger">
      <name lang="en">Dagger</name>
      <name lang="es">Daga</name>
      <description lang="en">Sold as a letter opener.</description>
      <description lang="es">Se vendía como abrecartas.</description>
      <image name="object-dagger.png"/>
    </weapon>
    <weapon id="spear">
      <name lang="en">Spear</name>
      <name lang="es">Lanza</name>
      <description lang="en">A harpoon that has had to find other work.</description>
      <description lang="es">Un arpón que ha tenido que buscarse otro oficio.</description>
      <image name="object-spear.png"/>
    </weapon>
    <weapon id="mace">
      <name lang="en">Mace</name>
      <name lang="es">Maza</name>
      <description lang="en">Heavy at one end. No training is needed to tell which.</description>
      <description lang="es">Pesa por un extremo. No hacen falta estudios para saber cuál.</description>
      <image name="object-mace.png"/>
    </weapon>
    <weapon id="shortsword">
      <name lang="en">Short Sword</name>
      <name lang="es">Espada Corta</name>
      <description lang="en">Made for arguments between decks.</description>
      <description lang="es">Hecha para discutir entre cubiertas.</description>
      <image name="object-shortsword.png"/>
    </weapon>
    <weapon id="warhammer">
      <name lang="en">Warhammer</name>
      <name lang="es">Martillo de Guerra</name>
      <description lang="en">It will also cancel a stamp, once.</description>
      <description lang="es">También sirve para matar un sello, una sola vez.</description>
      <image name="object-warhammer.png"/>
    </weapon>
    <weapon id="sword">
      <name lang="en">Sword</name>
      <name lang="es">Espada</name>
      <description lang="en">Unclaimed for the statutory year and a day.</description>
      <description lang="es">Nadie la reclamó en el plazo de un año y un día.</description>
      <image name="object-sword.png"/>
    </weapon>
    <weapon id="axe">
      <name lang="en">Axe</name>
      <name lang="es">Hacha</name>
      <description lang="en">From the days when there were trees.</description>
      <description lang="es">De cuando había árboles.</description>
      <image name="object-axe.png"/>
    </weapon>
    <weapon id="quarterstaff">
      <name lang="en">Quarterstaff</name>
      <name lang="es">Bastón</name>
      <description lang="en">Six feet of ash, with tooth marks at the lower end.</description>
      <description lang="es">Dos varas de fresno, con marcas de dientes en la punta de abajo.</description>
      <image name="object-quarterstaff.png"/>
    </weapon>
    <weapon id="broadsword">
      <name lang="en">Broadsword</name>
      <name lang="es">Espadón</name>
      <description lang="en">Some admiral’s. It went down with him, and may have been the reason.</description>
      <description lang="es">Fue de algún almirante. Se hundió con él, y puede que fuera la causa.</description>
      <image name="object-broadsword.png"/>
    </weapon>
  </weapons>
  <specials>
    <special id="map" itemCount="0">
      <name lang="en">Map of the Floor</name>
      <name lang="es">Mapa del Fondo</name>
      <description lang="en">An old sea chart, with the roads added.</description>
      <description lang="es">Una vieja carta marina a la que han añadido los caminos.</description>
      <image name="object-map.png"/>
    </special>
    <special id="letter" droppable="false">
      <name lang="en">Letter</name>
      <name lang="es">Carta</name>
      <description lang="en">Addressed to the Sea. The postage is correct.</description>
      <description lang="es">Dirigida a la Mar. El franqueo es correcto.</description>
      <image name="object-letter.png"/>
    </special>
    <special id="bottle" droppable="false">
      <name lang="en">Bottle</name>
      <name lang="es">Botella</name>
      <description lang="en">The Sea’s reply. It grows heavier when you stand still.</description>
      <description lang="es">La respuesta de la Mar. Pesa más cuando te detienes.</description>
      <image name="object-bottle.png"/>
    </special>
    <special id="pearl">
      <name lang="en">Pearl</name>
      <name lang="es">Perla</name>
      <description lang="en">Grey and lopsided. A chandler would buy it.</description>
      <description lang="es">Gris y torcida. En una tienda de efectos navales te la comprarían.</description>
      <image name="object-pearl.png"/>
    </special>
    <special id="cape" incompatibleWith="cape">
      <name lang="en">Carrier’s Cape</name>
      <name lang="es">Capa de Cartero</name>
      <description lang="en">Lined with sailcloth. Adds 3 to your greatest ENDURANCE.</description>
      <description lang="es">Forrada de lona. Suma 3 a tu RESISTENCIA máxima.</description>
      <image name="object-cape.png"/>
      <effect class="endurance" increment="3"/>
    </special>
    <special id="hatch" incompatibleWith="hatch">
      <name lang="en">Hatch Cover</name>
      <name lang="es">Tapa de Escotilla</name>
      <description lang="en">Worn on the arm, it adds 2 to your COMBAT SKILL.</description>
      <description lang="es">Embrazada, suma 2 a tu DESTREZA EN EL COMBATE.</description>
      <image name="object-hatch.png"/>
      <effect class="combatSkill" increment="2"/>
    </special>
    <special id="pass">
      <name lang="en">Company Pass</name>
      <name lang="es">Pase de la Salinera</name>
      <description lang="en">Admits the bearer to the Pans. It says nothing about leaving.</description>
      <description lang="es">Permite al portador entrar en las Salinas. De salir no dice nada.</description>
      <image name="object-pass.png"/>
    </special>
    <special id="lead" weaponType="mace">
      <name lang="en">Sounding Lead</name>
      <name lang="es">Escandallo</name>
      <description lang="en">The sisters’ second best. A Mace that adds 1 to your COMBAT SKILL.</description>
      <description lang="es">El segundo mejor de las hermanas. Una Maza que suma 1 a tu DESTREZA EN EL COMBATE.</description>
      <image name="object-lead.png"/>
      <effect class="combatSkill" increment="1"/>
    </special>
    <special id="whistle">
      <name lang="en">Inspector’s Whistle</name>
      <name lang="es">Silbato de Inspector</name>
      <description lang="en">Nobody can hear it without feeling guilty. Adds 1 to your COMBAT SKILL.</description>
      <description lang="es">Nadie lo oye sin sentirse culpable. Suma 1 a tu DESTREZA EN EL COMBATE.</description>
      <image name="object-whistle.png"/>
      <effect class="combatSkill" increment="1"/>
    </special>
    <special id="datestamp">
      <name lang="en">Date Stamp</name>
      <name lang="es">Matasellos</name>
      <description lang="en">From the Last Office. Whatever it strikes is mail.</description>
      <description lang="es">De la Última Estafeta. Todo lo que marca es correo.</description>
      <image name="object-datestamp.png"/>
    </special>
    <special id="ledger">
      <name lang="en">Debt Ledger</name>
      <name lang="es">Libro de Deudas</name>
      <description lang="en">What six thousand rakers owe the Company. The only copy.</description>
      <description lang="es">Lo que seis mil rastrilladores deben a la Salinera. No hay copia.</description>
      <image name="object-ledger.png"/>
    </special>
  </specials>
  <objects>
    <object id="backpack">
      <name lang="en">Backpack</name>
      <name lang="es">Mochila</name>
      <description lang="en">Post Office issue. Holds eight things.</description>
      <description lang="es">De reglamento. Caben ocho cosas.</description>
      <image name="object-backpack.png"/>
    </object>
    <object id="meal">
      <name lang="en">Meal</name>
      <name lang="es">Comida</name>
      <description lang="en">Bread, goat’s cheese and an onion. No need for salt.</description>
      <description lang="es">Pan, queso de cabra y una cebolla. Sal no hace falta.</description>
      <image name="object-meal.png"/>
    </object>
    <object id="money">
      <name lang="en">Crowns</name>
      <name lang="es">Coronas</name>
      <description lang="en">The king on them looks thirsty.</description>
      <description lang="es">El rey que llevan tiene cara de sed.</description>
      <image name="object-money.png"/>
    </object>
    <object id="cordial">
      <name lang="en">Sloe Cordial</name>
      <name lang="es">Licor de Endrinas</name>
      <description lang="en">One dose. Restores 4 ENDURANCE points.</description>
      <description lang="es">Una dosis. Devuelve 4 puntos de RESISTENCIA.</description>
      <image name="object-cordial.png"/>
      <usage class="endurance" increment="4"/>
    </object>
    <object id="rainwater">
      <name lang="en">Flask of Rain</name>
      <name lang="es">Frasco de Lluvia</name>
      <description lang="en">Forty years in the bottle. Cures saltbloom and restores 2 ENDURANCE points.</description>
      <description lang="es">Cuarenta años en botella. Cura la flor de sal y devuelve 2 puntos de RESISTENCIA.</description>
      <image name="object-rainwater.png"/>
      <usage class="endurance" increment="2"/>
    </object>
    <object id="pattens">
      <name lang="en">Pattens</name>
      <name lang="es">Raquetas de Salinero</name>
      <description lang="en">Broad boards, tied under the boots, for thin salt and soft mud.</description>
      <description lang="es">Tablas anchas que se atan bajo las botas, para la sal delgada y el barro blando.</description>
      <image name="object-pattens.png"/>
    </object>
    <object id="peppermints">
      <name lang="en">Peppermints</name>
      <name lang="es">Pastillas de Menta</name>
      <description lang="en">Inspector’s strength. They cure the undertow and restore 1 ENDURANCE point.</description>
      <description lang="es">Fuertes, de inspector. Curan la resaca de mar y devuelven 1 punto de RESISTENCIA.</description>
      <image name="object-peppermints.png"/>
      <usage class="endurance" increment="1"/>
    </object>
  </objects>
</object-mechanics>
