<?xml version="1.0" encoding="UTF-8"?>
<!-- What Lone Wolf's four series share. Each series extends it. -->
<system id="lone-wolf" extends="basic" hooks="lone-wolf" name="Lone Wolf" es-name="Lobo Solitario">
  <powers id="kai" name="Disciplines" es-name="Disciplinas">
    <power id="camflage" name="Camouflage" es-name="Camuflaje"
           text="Opens ways to hide and pass unseen." es-text="Abre caminos para ocultarte y pasar inadvertido."/>
    <power id="hunting" name="Hunting" es-name="Caza"
           text="Spares you a Meal wherever you can find food." es-text="Te ahorra una Comida allí donde puedas buscarla."/>
    <power id="sixthsns" name="Sixth Sense" es-name="Sexto sentido"
           text="Opens choices that warn of danger." es-text="Abre opciones que avisan del peligro."/>
    <power id="tracking" name="Tracking" es-name="Rastreo"
           text="Opens choices about trails and the right road." es-text="Abre opciones sobre rastros y el buen camino."/>
    <power id="healing" name="Healing" es-name="Curación"
           text="+1 ENDURANCE in each section without combat." es-text="+1 de RESISTENCIA en cada sección sin combate."/>
    <power id="wepnskll" name="Weaponskill" es-name="Dominio en el manejo de armas"
           text="+2 COMBAT SKILL with one weapon, picked by chance." es-text="+2 de DESTREZA con un arma, elegida al azar."/>
    <power id="mindshld" name="Mindshield" es-name="Defensa psíquica"
           text="Psychic attacks cost you nothing." es-text="Los ataques psíquicos no te hacen daño."/>
    <power id="mndblst" name="Mindblast" es-name="Ataque psíquico" section="mndblst|mndblast"
           text="+2 COMBAT SKILL, unless the enemy is immune." es-text="+2 de DESTREZA, salvo que el enemigo sea inmune."/>
    <power id="anmlknsp" name="Animal Kinship" es-name="Afinidad animal"
           text="Opens choices when you meet animals." es-text="Abre opciones al encontrarte con animales."/>
    <power id="mindomtr" name="Mind Over Matter" es-name="Poder mental sobre la materia"
           text="Opens choices where a small thing needs moving." es-text="Abre opciones cuando hay que mover algo pequeño."/>
    <rank name="Novice" es-name="Postulante"/>
    <rank name="Intuite" es-name="Novicio"/>
    <rank name="Doan" es-name="Aprendiz"/>
    <rank name="Acolyte" es-name="Discípulo"/>
    <rank name="Initiate" es-name="Iniciado"/>
    <rank name="Aspirant" es-name="Aspirante"/>
    <rank name="Guardian" es-name="Guardián"/>
    <rank name="Warmarn or Journeyman" es-name="Guerrero o Viajero"/>
    <rank name="Savant" es-name="Sabio"/>
    <rank name="Master" es-name="Maestro"/>
  </powers>
  <powers id="magnakai" name="Disciplines" es-name="Disciplinas">
    <power id="wpnmstry" name="Weaponmastery" es-name="Maestría en el Manejo de Armas"
           text="+3 COMBAT SKILL with three weapons, and one more in each book." es-text="+3 de DESTREZA con tres armas, y una más en cada libro."/>
    <power id="anmlctrl" name="Animal Control" es-name="Control Animal"
           text="Opens choices when you meet animals." es-text="Abre opciones al encontrarte con animales."/>
    <power id="curing" name="Curing" es-name="Medicina"
           text="+1 ENDURANCE in each section without combat." es-text="+1 de RESISTENCIA en cada sección sin combate."/>
    <power id="invsblty" name="Invisibility" es-name="Invisibilidad"
           text="Opens ways to hide and pass unseen." es-text="Abre caminos para ocultarte y pasar inadvertido."/>
    <power id="hntmstry" name="Huntmastery" es-name="Arte de Cazar"
           text="Spares you a Meal wherever you can hunt, and helps where speed counts." es-text="Te ahorra una Comida donde puedas cazar y ayuda cuando cuenta la rapidez."/>
    <power id="pthmnshp" name="Pathsmanship" es-name="Sentido de Orientación"
           text="Opens choices about tracks, ambushes and foreign tongues." es-text="Abre opciones sobre rastros, emboscadas y otras lenguas."/>
    <power id="psisurge" name="Psi-surge" es-name="Acometida Psíquica"
           text="+4 COMBAT SKILL for 2 ENDURANCE a round, or +2 for nothing." es-text="+4 de DESTREZA por 2 de RESISTENCIA cada asalto, o +2 sin coste."/>
    <power id="psiscrn" name="Psi-screen" es-name="Pantalla Psíquica"
           text="Psychic attacks cost you nothing." es-text="Los ataques psíquicos no te hacen daño."/>
    <power id="nexus" name="Nexus" es-name="Concentración"
           text="Helps against heat and cold, and where a small thing needs moving." es-text="Ayuda contra el calor y el frío, y cuando hay que mover algo pequeño."/>
    <power id="dvnation" name="Divination" es-name="Adivinación"
           text="Opens choices that warn of danger." es-text="Abre opciones que avisan del peligro."/>
    <rank name="Kai Master" es-name="Maestro del Kai"/>
    <rank name="Kai Master Senior" es-name="Maestro Senior del Kai"/>
    <rank name="Kai Master Superior" es-name="Maestro Superior del Kai"/>
    <rank name="Primate" es-name="Primado"/>
    <rank name="Tutelary" es-name="Tutor"/>
    <rank name="Principalin" es-name="Principal"/>
    <rank name="Mentora" es-name="Mentor"/>
    <rank name="Scion-kai" es-name="Vástago del Kai"/>
    <rank name="Archmaster" es-name="Archimaestro"/>
    <rank name="Kai Grand Master" es-name="Gran Maestro del Kai"/>
  </powers>
  <powers id="grandMaster" name="Disciplines" es-name="Disciplinas">
    <power id="wpnmstry" name="Grand Weaponmastery" es-name="Gran Maestría en el Manejo de Armas"
           text="+5 COMBAT SKILL with your chosen weapons, and one more in each book." es-text="+5 de DESTREZA con las armas que elijas, y una más en cada libro."/>
    <power id="anmlmstr" name="Animal Mastery" es-name="Maestría Animal"
           text="Opens choices when you meet animals." es-text="Abre opciones al encontrarte con animales."/>
    <power id="deliver" name="Deliverance" es-name="Sanación"
           text="Restores 20 ENDURANCE in a fight, once you are down to 8." es-text="Recupera 20 de RESISTENCIA en combate, si bajas a 8."/>
    <power id="assimila" name="Assimilance" es-name="Mimetismo"
           text="Opens ways to hide or go in disguise." es-text="Abre caminos para ocultarte o disfrazarte."/>
    <power id="hntmstry" name="Grand Huntmastery" es-name="Maestría en Caza"
           text="Spares you a Meal wherever you can hunt, and helps where speed or sight counts." es-text="Te ahorra una Comida donde puedas cazar y ayuda cuando cuentan la rapidez o la vista."/>
    <power id="pthmnshp" name="Grand Pathsmanship" es-name="Intuición"
           text="Opens choices about ambushes and wild country." es-text="Abre opciones sobre emboscadas y tierras salvajes."/>
    <power id="kaisurge" name="Kai-surge" es-name="Embestida Psíquica"
           text="+8 COMBAT SKILL for 1 ENDURANCE a round, or +4 for nothing." es-text="+8 de DESTREZA por 1 de RESISTENCIA cada asalto, o +4 sin coste."/>
    <power id="kaiscrn" name="Kai-screen" es-name="Muro Psíquico"
           text="Shields you from psychic attacks." es-text="Te protege de los ataques psíquicos."/>
    <power id="nexus" name="Grand Nexus" es-name="Psicoquinesia"
           text="Helps against fire, acid and foul air." es-text="Ayuda contra el fuego, el ácido y el aire viciado."/>
    <power id="gnosis" name="Telegnosis" es-name="Conocimiento Supremo"
           text="Opens choices that sense what is hidden." es-text="Abre opciones para percibir lo oculto."/>
    <power id="magi" name="Magi-magic" es-name="Magia-Magi"
           text="Opens choices that call for battle magic." es-text="Abre opciones que piden magia de batalla."/>
    <power id="alchemy" name="Kai-alchemy" es-name="Alquimia del Kai"
           text="Opens choices that call for spells." es-text="Abre opciones que piden hechizos."/>
    <rank name="Kai Grand Master Senior" es-name="Gran Maestro Senior del Kai"/>
    <rank name="Kai Grand Master Superior" es-name="Gran Maestro Superior del Kai"/>
    <rank name="Kai Grand Sentinel" es-name="Gran Centinela del Kai"/>
    <rank name="Kai Grand Defender" es-name="Gran Defensor del Kai"/>
    <rank name="Kai Grand Guardian" es-name="Gran Guardián del Kai"/>
    <rank name="Sun Knight" es-name="Caballero del Sol"/>
    <rank name="Sun Lord" es-name="Señor del Sol"/>
    <rank name="Sun Thane" es-name="Thane Solar"/>
    <rank name="Grand Thane" es-name="Gran Thane"/>
    <rank name="Grand Crown" es-name="Gran Corona"/>
    <rank name="Sun Prince" es-name="Príncipe del Sol"/>
    <rank name="Kai Supreme Master" es-name="Maestro Supremo del Kai"/>
  </powers>
  <powers id="newOrder" extends="grandMaster" firstRank="5" name="Disciplines" es-name="Disciplinas">
    <power id="astrolgy" name="Astrology" es-name="Astrología"
           text="Opens choices that tell of what is to come." es-text="Abre opciones que anuncian lo que ha de venir."/>
    <power id="herbmst" name="Herbmastery" es-name="Maestría en Hierbas"
           text="Opens choices about herbs and potions." es-text="Abre opciones sobre hierbas y pociones."/>
    <power id="element" name="Elementalism" es-name="Elementalismo"
           text="Opens choices that call on earth, air, fire or water." es-text="Abre opciones que recurren a la tierra, el aire, el fuego o el agua."/>
    <power id="bardsman" name="Bardsmanship" es-name="Arte del Bardo"
           text="Opens choices that call for music or a tale." es-text="Abre opciones que piden música o un relato."/>
  </powers>

  <!-- The first that covers a weapon counts. Each of book 13's shots prints +3, which must not cost a veteran his Mentora's 2. -->
  <weaponSkill group="newOrder" power="wpnmstry" bonus="5"/>
  <weaponSkill group="grandMaster" power="wpnmstry" bonus="5" shot="[BOOK] == 13 ? 3 + ([magnakai] ? 2 : 0) : 5"/>
  <weaponSkill group="magnakai" power="wpnmstry" bonus="[magnakai] >= 8 ? 4 : 3" shot="[magnakai] >= 7 ? 5 : 3" inheritsAll="true"/>
  <weaponSkill group="kai" power="wepnskll" bonus="2"/>
  <combat unarmed="![magnakai.wpnmstry] || [magnakai] &lt; 5 ? -4 : [magnakai] &lt; 8 ? -2 : -1"
          missile="[magnakai.wpnmstry] &amp;&amp; [magnakai] >= 7 ? 2 : 0"/>
  <missile type="bow" ammunition="arrow"/>
  <!-- A house rule, which the books do not print. -->
  <table id="extended">
    <ratios>        13   15   17   19   21   23   25   27   29</ratios>
    <row roll="1">10/2 11/2 12/1 14/1 16/1 18/0 20/0 22/0  K/0</row>
    <row roll="2">11/2 12/1 14/1 16/1 18/0 20/0 22/0  K/0  K/0</row>
    <row roll="3">12/1 14/1 16/1 18/0 20/0 22/0  K/0  K/0  K/0</row>
    <row roll="4">14/1 16/1 18/0 20/0  K/0  K/0  K/0  K/0  K/0</row>
    <row roll="5">16/1 18/0 20/0  K/0  K/0  K/0  K/0  K/0  K/0</row>
    <row roll="6">18/0 20/0  K/0  K/0  K/0  K/0  K/0  K/0  K/0</row>
    <row roll="7">20/0  K/0  K/0  K/0  K/0  K/0  K/0  K/0  K/0</row>
    <row roll="8"> K/0  K/0  K/0  K/0  K/0  K/0  K/0  K/0  K/0</row>
    <row roll="9"> K/0  K/0  K/0  K/0  K/0  K/0  K/0  K/0  K/0</row>
    <row roll="0"> K/0  K/0  K/0  K/0  K/0  K/0  K/0  K/0  K/0</row>
  </table>

  <bonus id="circleFire" group="magnakai" needs="wpnmstry|hntmstry" combatSkill="1" endurance="2" name="Circle of Fire" es-name="Círculo de Fuego"/>
  <bonus id="circleLight" group="magnakai" needs="anmlctrl|curing" endurance="3" name="Circle of Light" es-name="Círculo de Luz"/>
  <bonus id="circleSolaris" group="magnakai" needs="invsblty|hntmstry|pthmnshp" combatSkill="1" endurance="3" name="Circle of Solaris" es-name="Círculo de Solaris"/>
  <bonus id="circleSpirit" group="magnakai" needs="psisurge|psiscrn|nexus|dvnation" combatSkill="3" endurance="3" name="Circle of the Spirit" es-name="Círculo del Espíritu"/>

  <healing when="[kai.healing] || [magnakai.curing] || [grandMaster.deliver]"/>
  <need id="meal" counter="meal" loss="3" hunt="[kai.hunting] || [magnakai.hntmstry] || [grandMaster.hntmstry] || [newOrder.hntmstry]" name="You must eat" es-name="Tienes que comer"/>
  <counter id="arrow" keyword="ARROWS" name="Arrows" one="Arrow" es-name="Flechas" es-one="Flecha"/>
  <currency id="crown" keyword="CROWNS" name="Gold Crowns" one="Gold Crown" es-name="Coronas de Oro" es-one="Corona de Oro"/>
  <currency id="lune" per="4" keyword="LUNE" name="Lune" one="Lune" es-name="Lunas" es-one="Luna"/>
  <currency id="kika" per="10" keyword="KIKA" name="Kika" one="Kika" es-name="Kikas" es-one="Kika"/>
  <currency id="noble" keyword="NOBLES" name="Nobles" one="Noble" es-name="Nobles" es-one="Noble"/>
  <currency id="ren" per="10" keyword="REN" name="Ren" one="Ren" es-name="Ren" es-one="Ren"/>
  <currency id="sheasutorq" per="4" keyword="SHEASUTORQS" name="Sheasu Torqs" one="Sheasu Torq" es-name="Torqs de Sheasu" es-one="Torq de Sheasu"/>
  <currency id="orla" per="2" name="Orla" one="Orla" es-name="Orlas" es-one="Orla"/>
  <currency id="ain" name="Ain" one="Ain" es-name="Ain" es-one="Ain"/>
  <store name="Kai Monastery" es-name="Monasterio del Kai"/>

  <!-- The Spanish editions of the first twelve books have a 0 rolled again. -->
  <roll score="combatSkill" value="10 + [RANDOM]" rerollZero="[SPANISH] &amp;&amp; [BOOK]"/>
  <roll score="endurance" value="20 + [RANDOM]" rerollZero="[SPANISH] &amp;&amp; [BOOK]"/>
  <heroName starts="Swift|Sun|True|Bold|Moon|Sword|Wise|Storm|Rune|Brave"
            ends="Blade|Fire|Hawk|Heart|Friend|Star|Dancer|Helm|Strider|Shield"/>
  <set id="weaponTypes" objects="dagger|spear|mace|shortsword|warhammer|bow|axe|sword|quarterstaff|broadsword"/>
  <set id="kaiweapon" objects="spawnsmite|alema|magnara|sunstrike|kaistar|valiance|ulnarias|raumas|illuminatus|firefall"/>
  <set id="grandMasterItems" objects="crystalstar|sommerswerd|silverhelm|daggerofvashna|silverbracers|jewelledmace|silverbowduadon|helshezag|kagonitechainmail|korliniumscabbard"/>

  <chart name="Action Chart" es-name="Carta de Acción">
    <panel show="combatSkill|endurance"/>
    <panel show="powers"/>
    <panel show="bonuses" hideEmpty="true" name="Lore-circles" es-name="Círculos de la Ciencia"/>
    <panel show="purse"/>
    <panel show="weapons"/>
    <panel show="backpack"/>
    <panel show="special|arrow" hideEmpty="true"/>
  </chart>

  <weapons>
    <weapon id="bow"><name lang="en">Bow</name><name lang="es">Arco</name></weapon>
  </weapons>
  <specials>
    <special id="quiver" holds="arrow" capacity="6"><name lang="en">Quiver</name><name lang="es">Carcaj</name></special>
    <special id="quiver29" holds="arrow" capacity="12"><name lang="en">Large Quiver</name><name lang="es">Carcaj grande</name></special>
    <special id="fireseed" stacks="true"><name lang="en">Fireseed</name><name lang="es">Semilla de fuego</name></special>
  </specials>
</system>
