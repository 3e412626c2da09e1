<?xml version="1.0" encoding="UTF-8"?>
<!-- One list for all four books, since the hero keeps what he finds. -->
<object-mechanics>
  <specials>
    <special id="jewelleddagger" weaponType="dagger">
      <name lang="en">Jewelled Dagger</name><name lang="es">Daga Enjoyada</name>
      <description lang="en">+1 COMBAT SKILL, alone or beside the Staff.</description>
      <description lang="es">+1 de DESTREZA, sola o junto al Bastón.</description>
      <effect class="combatSkill" increment="1"/>
    </special>
    <special id="talisman">
      <name lang="en">Magic Talisman</name><name lang="es">Talismán Mágico</name>
      <description lang="en">+2 WILLPOWER as you set out, and luck now and then.</description>
      <description lang="es">+2 de VOLUNTAD al partir, y suerte de vez en cuando.</description>
    </special>
    <special id="taramaseed" stacks="true">
      <name lang="en">Tarama Seed</name><name lang="es">Semilla de Tarama</name>
      <description lang="en">Swallow one, and your next spell or distant shot takes no WILLPOWER.</description>
      <description lang="es">Traga una, y tu próximo hechizo o disparo a distancia no gastará VOLUNTAD.</description>
      <usage class="taramaSwallowed" increment="1"/>
    </special>
    <special id="medallion"><name lang="en">Medallion of the Redeemer</name><name lang="es">Medallón del Redentor</name></special>
    <special id="amulet"><name lang="en">Amulet</name><name lang="es">Amuleto</name></special>
    <special id="gaolerskeys" incompatibleWith="gaolerskeys"><name lang="en">Gaoler’s Keys</name><name lang="es">Llaves del Carcelero</name></special>
    <special id="kazimstoneinhand">
      <name lang="en">Kazim Stone</name><name lang="es">Piedra Kazim</name>
      <description lang="en">In your hand, until you have a Backpack for it.</description>
      <description lang="es">En la mano, hasta que tengas una Mochila donde guardarla.</description>
    </special>
    <special id="silvercharm">
      <name lang="en">Silver Charm</name><name lang="es">Dije de Plata</name>
      <description lang="en">Brings luck now and then.</description>
      <description lang="es">Da suerte de vez en cuando.</description>
    </special>
    <special id="chaksupipes"><name lang="en">Chaksu Pipes</name><name lang="es">Flautas Chaksu</name></special>
    <special id="mindgem"><name lang="en">Mind Gem</name><name lang="es">Gema Mental</name></special>
    <special id="sheath"><name lang="en">Sheath</name><name lang="es">Vaina</name></special>
    <special id="blackrod" droppable="false"><name lang="en">Black Rod</name><name lang="es">Vara Negra</name></special>
    <special id="silverknife"><name lang="en">Silver Knife</name><name lang="es">Cuchillo de Plata</name></special>
    <special id="goldtooth"><name lang="en">Gold Tooth</name><name lang="es">Diente de Oro</name></special>
    <special id="eaglekey"><name lang="en">Eagle Key</name><name lang="es">Llave del Águila</name></special>
    <special id="wolfkey"><name lang="en">Wolf Key</name><name lang="es">Llave del Lobo</name></special>
    <special id="spiderkey"><name lang="en">Spider Key</name><name lang="es">Llave de la Araña</name></special>
    <special id="dragonkey"><name lang="en">Dragon Key</name><name lang="es">Llave del Dragón</name></special>
    <special id="bunchofkeys"><name lang="en">Bunch of Keys</name><name lang="es">Manojo de Llaves</name></special>
    <special id="ezeranacidspecial">
      <name lang="en">Ezeran Acid</name><name lang="es">Ácido de Ezeran</name>
      <description lang="en">Eats through metal.</description>
      <description lang="es">Corroe el metal.</description>
    </special>
    <special id="prism"><name lang="en">Prism</name><name lang="es">Prisma</name></special>
    <special id="gyronome"><name lang="en">Gyronome</name><name lang="es">Girónomo</name></special>
    <special id="emeraldmedallionworn"><name lang="en">Emerald Medallion</name><name lang="es">Medallón de Esmeralda</name></special>
    <special id="silvercoin"><name lang="en">Silver Coin</name><name lang="es">Moneda de Plata</name></special>
    <special id="goldcoin"><name lang="en">Gold Coin</name><name lang="es">Moneda de Oro</name></special>
    <special id="coppercoin"><name lang="en">Copper Coin</name><name lang="es">Moneda de Cobre</name></special>
    <special id="elessinpipeworn">
      <name lang="en">Elessin Pipe</name><name lang="es">Silbato Elessin</name>
      <description lang="en">Carried in your disguise.</description>
      <description lang="es">Lo llevas en tu disfraz.</description>
    </special>
    <special id="parchmentworn" droppable="false">
      <name lang="en">Parchment</name><name lang="es">Pergamino</name>
      <description lang="en">Carried in your disguise.</description>
      <description lang="es">Lo llevas en tu disfraz.</description>
    </special>
    <special id="glassrodworn">
      <name lang="en">Glass Rod</name><name lang="es">Varilla de Cristal</name>
      <description lang="en">Carried in your disguise.</description>
      <description lang="es">La llevas en tu disfraz.</description>
    </special>
    <special id="clothmap"><name lang="en">Cloth Map</name><name lang="es">Mapa de Tela</name></special>
    <special id="moonstone" droppable="false">
      <name lang="en">Moonstone</name><name lang="es">Piedra Lunar</name>
      <description lang="en">Carried in your hand.</description>
      <description lang="es">La llevas en la mano.</description>
    </special>
    <special id="waterbottle"><name lang="en">Water Bottle</name><name lang="es">Cantimplora</name></special>
    <special id="battlehorn"><name lang="en">Masbat Battle Horn</name><name lang="es">Cuerno de Guerra Masbat</name></special>
  </specials>
  <objects>
    <object id="vial" container="herbPouch|backpack"><name lang="en">Empty Vial</name><name lang="es">Frasco vacío</name></object>
    <object id="saltpetre" container="herbPouch|backpack"><name lang="en">Vial of Saltpetre</name><name lang="es">Frasco de Salitre</name></object>
    <object id="sulphur" container="herbPouch|backpack"><name lang="en">Vial of Sulphur</name><name lang="es">Frasco de Azufre</name></object>
    <object id="pestle"><name lang="en">Pestle and Mortar</name><name lang="es">Mortero</name></object>
    <object id="laumspur2" container="herbPouch|backpack">
      <name lang="en">Small Vial of Laumspur</name><name lang="es">Frasquito de Laumspur</name>
      <description lang="en">Restores 2 ENDURANCE.</description>
      <description lang="es">Restaura 2 de RESISTENCIA.</description>
      <usage class="endurance" increment="2"/>
    </object>
    <object id="laumspur3" container="herbPouch|backpack">
      <name lang="en">Potion of Laumspur</name><name lang="es">Poción de Laumspur</name>
      <description lang="en">Restores 3 ENDURANCE.</description>
      <description lang="es">Restaura 3 de RESISTENCIA.</description>
      <usage class="endurance" increment="3"/>
    </object>
    <object id="laumspur4" container="herbPouch|backpack">
      <name lang="en">Vial of Laumspur</name><name lang="es">Frasco de Laumspur</name>
      <description lang="en">Restores 4 ENDURANCE.</description>
      <description lang="es">Restaura 4 de RESISTENCIA.</description>
      <usage class="endurance" increment="4"/>
    </object>
    <object id="laumspur6" container="herbPouch|backpack">
      <name lang="en">Strong Potion of Laumspur</name><name lang="es">Poción fuerte de Laumspur</name>
      <description lang="en">Restores 6 ENDURANCE, before or after a fight.</description>
      <description lang="es">Restaura 6 de RESISTENCIA, antes o después de un combate.</description>
      <usage class="endurance" increment="6" priorCombat="true"/>
    </object>
    <object id="laumspurclump" container="herbPouch|backpack">
      <name lang="en">Clump of Laumspur</name><name lang="es">Manojo de Laumspur</name>
      <description lang="en">Restores 4 ENDURANCE.</description>
      <description lang="es">Restaura 4 de RESISTENCIA.</description>
      <usage class="endurance" increment="4"/>
    </object>
    <object id="elixir" container="herbPouch|backpack">
      <name lang="en">Rendalim’s Elixir</name><name lang="es">Elixir de Rendalim</name>
      <description lang="en">Restores 6 ENDURANCE.</description>
      <description lang="es">Restaura 6 de RESISTENCIA.</description>
      <usage class="endurance" increment="6"/>
    </object>
    <object id="healingpotion" container="herbPouch|backpack">
      <name lang="en">Potion of Healing</name><name lang="es">Poción curativa</name>
      <description lang="en">Restores 4 ENDURANCE.</description>
      <description lang="es">Restaura 4 de RESISTENCIA.</description>
      <usage class="endurance" increment="4"/>
    </object>
    <object id="alether" container="herbPouch|backpack">
      <name lang="en">Potion of Alether</name><name lang="es">Poción de Alether</name>
      <description lang="en">+2 COMBAT SKILL for one fight.</description>
      <description lang="es">+2 de DESTREZA durante un combate.</description>
      <usage class="combatSkill" increment="2"/>
    </object>
    <object id="karmo" container="herbPouch|backpack">
      <name lang="en">Karmo Potion</name><name lang="es">Poción de Karmo</name>
      <description lang="en">Doubles ENDURANCE and WILLPOWER for one fight, and halves them afterwards. It also costs 0 to 9 ENDURANCE.</description>
      <description lang="es">Duplica la RESISTENCIA y la VOLUNTAD durante un combate, y después las reduce a la mitad. Además cuesta de 0 a 9 de RESISTENCIA.</description>
      <usage class="karmoInForce" increment="1" leaves="vial"/>
    </object>
    <object id="senarabud" container="herbPouch|backpack">
      <name lang="en">Senara Bud</name><name lang="es">Capullo de Senara</name>
      <description lang="en">Restores 1 WILLPOWER.</description>
      <description lang="es">Restaura 1 de VOLUNTAD.</description>
      <usage class="willpower" increment="1"/>
    </object>
    <object id="senarapotion" container="herbPouch|backpack">
      <name lang="en">Senara Potion</name><name lang="es">Poción de Senara</name>
      <description lang="en">Restores 5 WILLPOWER.</description>
      <description lang="es">Restaura 5 de VOLUNTAD.</description>
      <usage class="willpower" increment="5" leaves="vial"/>
    </object>
    <object id="yabari" container="herbPouch|backpack">
      <name lang="en">Yabari Ointment</name><name lang="es">Ungüento de Yabari</name>
      <description lang="en">Once it is rubbed in, insects overlook you for the rest of the book.</description>
      <description lang="es">Una vez aplicado, los insectos te ignoran durante el resto del libro.</description>
      <usage class="yabariWorn" increment="1"/>
    </object>
    <object id="pinkliquid" container="herbPouch|backpack"><name lang="en">Vial of Pink Liquid</name><name lang="es">Frasco de Líquido Rosa</name></object>
    <object id="ezerancrystals" container="herbPouch|backpack"><name lang="en">Ezeran Crystals</name><name lang="es">Cristales de Ezeran</name></object>
    <object id="ezeranacid" container="herbPouch|backpack">
      <name lang="en">Ezeran Acid</name><name lang="es">Ácido de Ezeran</name>
      <description lang="en">Eats through metal.</description>
      <description lang="es">Corroe el metal.</description>
    </object>
    <object id="naphtha" container="herbPouch|backpack"><name lang="en">Bottle of Naphtha</name><name lang="es">Botella de Nafta</name></object>
    <object id="graveweed" container="herbPouch|backpack"><name lang="en">Graveweed Essence</name><name lang="es">Esencia de Hierba de Tumba</name></object>
    <object id="azawoodbundle" container="herbPouch|backpack" usageCount="4"><name lang="en">Bundle of Azawood Leaves</name><name lang="es">Manojo de Hojas de Azawood</name></object>
    <object id="azawoodleaf" container="herbPouch|backpack"><name lang="en">Azawood Leaf</name><name lang="es">Hoja de Azawood</name></object>
    <object id="calacena" container="herbPouch|backpack"><name lang="en">Calacena Mushrooms</name><name lang="es">Setas Calacena</name></object>
    <object id="calacenapotion" container="herbPouch|backpack"><name lang="en">Calacena Potion</name><name lang="es">Poción de Calacena</name></object>
    <object id="mustow" container="herbPouch|backpack"><name lang="en">Potion of Mustow</name><name lang="es">Poción de Mustow</name></object>
    <object id="temeris" container="herbPouch|backpack">
      <name lang="en">Temeris Potion</name><name lang="es">Poción de Temeris</name>
      <description lang="en">Teleports you once, where the story allows.</description>
      <description lang="es">Te teletransporta una vez, cuando la historia lo permite.</description>
    </object>
    <object id="invulnerability" container="herbPouch|backpack">
      <name lang="en">Potion of Invulnerability</name><name lang="es">Poción de Invulnerabilidad</name>
      <description lang="en">The story says when it can be drunk.</description>
      <description lang="es">La historia indica cuándo puede beberse.</description>
    </object>
    <object id="phinomelpods" container="herbPouch|backpack"><name lang="en">Three Phinomel Pods</name><name lang="es">Tres Vainas de Phinomel</name></object>
    <object id="zakutsk" container="herbPouch"><name lang="en">Zakutsk Flower</name><name lang="es">Flor de Zakutsk</name></object>
    <object id="demeril" container="herbPouch"><name lang="en">Demeril Root</name><name lang="es">Raíz de Demeril</name></object>
    <object id="kazimstone"><name lang="en">Kazim Stone</name><name lang="es">Piedra Kazim</name></object>
    <object id="tome"><name lang="en">Shasarak’s Book</name><name lang="es">Libro de Shasarak</name></object>
    <object id="elessinpipe"><name lang="en">Elessin Pipe</name><name lang="es">Silbato Elessin</name></object>
    <object id="emeraldmedallion"><name lang="en">Emerald Medallion</name><name lang="es">Medallón de Esmeralda</name></object>
    <object id="parchment"><name lang="en">Parchment</name><name lang="es">Pergamino</name></object>
    <object id="glassrod"><name lang="en">Glass Rod</name><name lang="es">Varilla de Cristal</name></object>
    <object id="moonstonepacked" droppable="false"><name lang="en">Packed Moonstone</name><name lang="es">Piedra Lunar guardada</name></object>
  </objects>
</object-mechanics>
