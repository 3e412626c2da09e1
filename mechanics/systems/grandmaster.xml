<?xml version="1.0" encoding="UTF-8"?>
<system id="grandmaster" extends="lone-wolf" name="The Grand Master series" es-name="Serie del Gran Maestro">
  <books order="13|14|15|16|17|18|19|20" next="neworder"/>
  <training taught="grandMaster" loyalty="kai|magnakai"/>
  <roll score="combatSkill" value="25 + [RANDOM]"/>
  <roll score="endurance" value="30 + [RANDOM]"/>
  <choose group="grandMaster" count="[CARRIED] ? [CARRIED] + 1 : 4" onRequest="true"/>
  <train group="grandMaster" count="Math.max(Math.max(2, [CARRIED] - 1), [CARRIEDWEAPONS] + 1)"/>
  <bonus id="rank" combatSkill="Math.max(0, [grandMaster] - 4)" endurance="2 * Math.max(0, [grandMaster] - 4)" mental="true" name="Rank" es-name="Rango"/>
  <combat unarmed="[grandMaster.wpnmstry] &amp;&amp; [grandMaster] >= 10 ? 3 : 0" missile="[magnakai.wpnmstry] ? 2 : 0"/>
  <score id="burningBlade" hidden="true" value="[grandMaster.wpnmstry] &amp;&amp; [grandMaster] >= 7 &amp;&amp; (![BOOK] || [BOOK] >= 16)"/>
  <container id="backpack" limit="10" needs="backpack" name="Backpack" es-name="Mochila"/>
  <container id="special" limit="12" name="Special Items" es-name="Objetos Especiales"/>
</system>
