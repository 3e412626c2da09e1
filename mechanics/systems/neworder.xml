<?xml version="1.0" encoding="UTF-8"?>
<system id="neworder" extends="grandmaster" name="The New Order series" es-name="Serie de la Nueva Orden">
  <books order="21|22|23|24|25|26|27|28|29" welcomes="nothing"/>
  <!-- Of the earlier disciplines, only Curing has figures of its own. -->
  <training taught="newOrder" granted="kai|magnakai"/>
  <healing when="1" limit="10"/>
  <choose group="newOrder" count="[CARRIED] ? [CARRIED] + 1 : 5" onRequest="true"/>
  <train group="newOrder" count="[CARRIEDWEAPONS] + 1"/>
  <bonus id="rank" combatSkill="Math.max(0, [newOrder] - 5)" endurance="2 * Math.max(0, [newOrder] - 5)" mental="true" name="Rank" es-name="Rango"/>
  <combat unarmed="[newOrder.wpnmstry] &amp;&amp; [newOrder] >= 14 ? 3 : 0"/>
  <score id="burningBlade" hidden="true" value="[newOrder.wpnmstry] &amp;&amp; [newOrder] >= 11 &amp;&amp; (![BOOK] || [BOOK] >= 27)"/>
</system>
