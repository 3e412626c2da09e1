<?xml version="1.0" encoding="UTF-8"?>
<system id="magnakai" extends="lone-wolf" name="The Magnakai series" es-name="Serie del Magnakai">
  <books order="6|7|8|9|10|11|12" next="grandmaster"/>
  <training taught="magnakai" loyalty="kai"/>
  <choose group="magnakai" count="[CARRIED] ? [CARRIED] + 1 : 3" onRequest="true"/>
  <train group="magnakai" count="Math.max(Math.max(3, [CARRIED] + 1), [CARRIEDWEAPONS] + 1)"/>
  <container id="special" limit="[BOOK] >= 8 ? 12 : -1" name="Special Items" es-name="Objetos Especiales"/>
</system>
