<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction object="aletherberries29" in2026="78bec21b" reason="In 29:226 the berries go in a pocket, so they are not on the Backpack list.">
    <special id="aletherberries29" itemCount="0">
      <usage class="combatSkill" increment="2"/>
    </special>
  </correction>

  <correction object="badgeofrank" in2021="none" in2026="none" reason="Given with the equipment of book 4, and worn on the sleeve.">
    <special id="badgeofrank">
      <name lang="en">Badge of Rank</name>
      <name lang="es">Insignia de rango</name>
    </special>
  </correction>

  <correction object="bonedagger" in2021="cee4d008" in2026="cee4d008" reason="A blade of bone has no metal edge for a Sun Lord to set alight.">
    <weapon id="bonedagger" weaponType="dagger" grdWpnmstryBonus="false"/>
  </correction>

  <correction object="bonesword" in2021="03801a08" in2026="03801a08" reason="A blade of bone has no metal edge for a Sun Lord to set alight.">
    <weapon id="bonesword" weaponType="sword" grdWpnmstryBonus="false"/>
  </correction>

  <correction object="brasswhistle9" in2021="none" in2026="none" reason="Found in 9:172, where it is a Backpack Item.">
    <object id="brasswhistle9">
      <name lang="en">Brass Whistle</name>
      <name lang="es">Silbato de latón</name>
    </object>
  </correction>

  <correction object="breastplate" in2026="8f276b55" reason="Only one Breastplate can be worn, though 18:339 sells any number.">
    <special id="breastplate" incompatibleWith="breastplate|chainmail|broninvest">
      <effect class="endurance" increment="4"/>
    </special>
  </correction>

  <correction object="goldnecklace29" in2021="none" in2026="none" reason="Found in 29:267.">
    <object id="goldnecklace29">
      <name lang="en">Gold Necklace</name>
      <name lang="es">Collar de oro</name>
    </object>
  </correction>

  <correction object="greenkeyspecial14" in2021="none" in2026="none" reason="The Green Key of 14:276 is a Special Item, unlike that of 14:76.">
    <special id="greenkeyspecial14">
      <name lang="en">Green Key</name>
      <name lang="es">Llave verde</name>
    </special>
  </correction>

  <correction object="halberd" in2026="d7a29c84" reason="In 25:101 and 25:330 the Halberd counts as a Spear.">
    <weapon id="halberd" weaponType="spear"/>
  </correction>

  <correction object="helmet" in2021="3e575cc9" in2026="3e575cc9" reason="Only one Helmet can be worn, though 18:339 sells any number.">
    <special id="helmet" incompatibleWith="helmet|silverhelm">
      <effect class="endurance" increment="2"/>
    </special>
  </correction>

  <correction object="herbpouch12" in2021="none" in2026="none" reason="Found in 12:317.">
    <object id="herbpouch12">
      <name lang="en">Pouch of Herbs</name>
      <name lang="es">Bolsa de hierbas</name>
    </object>
  </correction>

  <correction object="ironheartbroadsword" in2021="7495e2f6" in2026="7495e2f6" reason="11:204 shows it to be magical, and a Sun Lord cannot set such a weapon alight.">
    <special id="ironheartbroadsword" weaponType="broadsword" grdWpnmstryBonus="false"/>
  </correction>

  <correction object="jewelledmace" in2021="50ac3c7c" in2026="50ac3c7c" reason="5:253 shows it to be enchanted, and a Sun Lord cannot set a magical weapon alight.">
    <special id="jewelledmace" weaponType="mace" grdWpnmstryBonus="false"/>
  </correction>

  <correction object="kalkothbonesword" in2026="f2b6e80e" reason="A blade of bone has no metal edge for a Sun Lord to set alight.">
    <special id="kalkothbonesword" weaponType="sword" grdWpnmstryBonus="false"/>
  </correction>

  <correction object="kunaering" in2026="2ac55da6" reason="20:100 does not exempt it from the limit of twelve Special Items.">
    <special id="kunaering"/>
  </correction>

  <correction object="laumspur14" in2021="none" in2026="none" reason="Found in 14:76, as one Backpack Item of three doses.">
    <object id="laumspur14" usageCount="3">
      <name lang="en">Laumspur</name>
      <name lang="es">Laumspur</name>
      <description lang="en">Each dose gives back 4 ENDURANCE once a fight is over.</description>
      <description lang="es">Cada dosis devuelve 4 puntos de RESISTENCIA al acabar un combate.</description>
      <usage class="endurance" increment="4"/>
    </object>
  </correction>

  <correction object="laumwortpotion" in2026="38e51c23" reason="In 29:185 and 29:199 it may be drunk at any time, so before a fight too.">
    <object id="laumwortpotion">
      <usage class="endurance" increment="+2" priorCombat="true"/>
    </object>
  </correction>

  <correction object="meallaumwort" in2021="38e51c23" in2026="38e51c23" reason="10:276 counts the leaves in Meals, so they can be eaten as one.">
    <object id="meallaumwort" isMeal="true">
      <usage class="endurance" increment="2"/>
    </object>
  </correction>

  <correction object="nzapokamulet" in2026="2ac55da6" reason="20:139 does not exempt it from the limit of twelve Special Items.">
    <special id="nzapokamulet"/>
  </correction>

  <correction object="onyxkey" in2026="2ac55da6" reason="Book 17 makes the key an ordinary Special Item, which counts among the twelve.">
    <special id="onyxkey"/>
  </correction>

  <correction object="oxydinepotion" in2026="ed5135b5" reason="The potion restores 2 ENDURANCE whenever it is swallowed, before a fight too; it does not raise the maximum while carried.">
    <object id="oxydinepotion">
      <usage class="endurance" increment="+2" priorCombat="true"/>
    </object>
  </correction>

  <correction object="pick26" in2021="none" in2026="none" reason="Found in 26:139, where it takes one place in the Backpack like any other item.">
    <object id="pick26">
      <name lang="en">Pick</name>
      <name lang="es">Pico</name>
    </object>
  </correction>

  <correction object="rubyring16" in2021="none" in2026="none" reason="Found in 16:247, where it is a Backpack Item.">
    <object id="rubyring16">
      <name lang="en">Ruby Ring</name>
      <name lang="es">Anillo de rubí</name>
    </object>
  </correction>

  <correction object="scarabwinglessdragon" in2026="2ac55da6" reason="20:155 does not exempt it from the limit of twelve Special Items.">
    <special id="scarabwinglessdragon"/>
  </correction>

  <correction object="shovel26" in2021="none" in2026="none" reason="Found in 26:139, where it takes one place in the Backpack like any other item.">
    <object id="shovel26">
      <name lang="en">Shovel</name>
      <name lang="es">Pala</name>
    </object>
  </correction>

  <correction object="steelflask" in2026="1ec03fa0" reason="The thing on sale in 22:57 is a flask; the pack misspells it.">
    <object id="steelflask">
      <name lang="en">Steel Flask</name>
      <name lang="es">Frasco de acero</name>
    </object>
  </correction>

  <correction object="stonedagger" in2026="9c163b46" reason="A blade of stone has no metal edge for a Sun Lord to set alight.">
    <special id="stonedagger" weaponType="dagger" grdWpnmstryBonus="false"/>
  </correction>

  <correction object="tombguardiangems" in2021="2e4d0687" in2026="2e4d0687" reason="In 1:137 the gems are one Backpack Item, not a Special Item.">
    <object id="tombguardiangems"/>
  </correction>
</corrections>
