<?xml version="1.0" encoding="UTF-8"?>
<system id="dawn-of-the-darklords" extends="basic" name="Banedon the Magician" es-name="Banedon el Mago">
  <books order="dawn-of-the-darklords"/>

  <powers id="spells" name="Brotherhood Spells" es-name="Hechizos de la Hermandad">
    <power id="lightningHand" section="lightng" name="Lightning Hand" es-name="Mano Relámpago"
           text="Strikes from afar. Costs 3 ENDURANCE." es-text="Hiere a distancia. Cuesta 3 de RESISTENCIA."/>
    <power id="mindCharm" section="mndcharm" name="Mind Charm" es-name="Encanto Mental"
           text="Wins a stranger’s goodwill." es-text="Te gana la simpatía de un desconocido."/>
    <power id="invisibleShield" section="invsshld" name="Invisible Shield" es-name="Escudo Invisible"
           text="Stops arrows and blows, but not magic. Costs 2 ENDURANCE." es-text="Detiene flechas y golpes, pero no la magia. Cuesta 2 de RESISTENCIA."/>
    <power id="net" name="Net" es-name="Red"
           text="Ties up a foe, or helps you climb." es-text="Atrapa a un enemigo o te ayuda a trepar."/>
    <power id="vigour" name="Vigour" es-name="Vigor"
           text="+3 COMBAT SKILL in one fight. Costs 3 ENDURANCE, and needs 10." es-text="+3 de DESTREZA en un combate. Cuesta 3 de RESISTENCIA y exige tener 10."/>
    <power id="counterspell" section="countspl" name="Counterspell" es-name="Contrahechizo"
           text="Wards off hostile magic. Costs 2 ENDURANCE." es-text="Rechaza la magia hostil. Cuesta 2 de RESISTENCIA."/>
    <power id="levitation" section="levitn" name="Levitation" es-name="Levitación"
           text="Floats you for a short while. Costs 2 ENDURANCE." es-text="Te hace flotar un rato. Cuesta 2 de RESISTENCIA."/>
    <power id="senseEvil" section="sensevil" name="Sense Evil" es-name="Sentir el Mal"
           text="Warns of wickedness nearby." es-text="Te avisa de la maldad cercana."/>
    <power id="mend" name="Mend" es-name="Restaurar"
           text="Heals 5 ENDURANCE, in fresh water only." es-text="Cura 5 de RESISTENCIA, solo en agua dulce."/>
    <power id="silence" name="Silence" es-name="Silencio"
           text="Keeps you from being heard." es-text="Impide que te oigan."/>
  </powers>
  <choose group="spells" count="5"/>

  <currency id="crown" name="Gold Crowns" one="Gold Crown" es-name="Coronas de Oro" es-one="Corona de Oro"/>
  <!-- Every Backpack Item of the book but Meals. -->
  <set id="barterGoods" objects="blanket|healingpotion|rope|torch|tinderbox|wine"/>

  <chart name="Action Chart" es-name="Carta de Acción">
    <panel show="combatSkill|endurance"/>
    <panel show="spells"/>
    <panel show="purse"/>
    <panel show="weapons"/>
    <panel show="backpack"/>
    <panel show="special" hideEmpty="true"/>
  </chart>
</system>
