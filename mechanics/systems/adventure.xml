<?xml version="1.0" encoding="UTF-8"?>
<system id="adventure" extends="kai" name="Included with Lorestone" es-name="Incluidos con Lorestone">
  <books order="letter-for-the-sea|return-of-tide"/>
  <roll score="combatSkill" value="10 + [RANDOM]"/>
  <roll score="endurance" value="20 + [RANDOM]"/>
  <currency id="crown" keyword="CROWNS" name="Crowns" one="Crown" es-name="Coronas" es-one="Corona"/>
  <store name="Storehouse" es-name="Depósito"/>
</system>
