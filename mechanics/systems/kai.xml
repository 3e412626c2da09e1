<?xml version="1.0" encoding="UTF-8"?>
<system id="kai" extends="lone-wolf" name="The Kai series" es-name="Serie del Kai">
  <books order="1|2|3|4|5" next="magnakai"/>
  <training taught="kai"/>
  <choose group="kai" count="[CARRIED] ? [CARRIED] + 1 : 5" onRequest="true"/>
  <train group="kai" count="1" byRoll="dagger|spear|mace|shortsword|warhammer|sword|axe|sword|quarterstaff|broadsword"/>
</system>
