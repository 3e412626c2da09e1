<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect19" in2026="f36db307" in2021="f36db307" reason="The guards take any two Backpack Items except Meals.">
    <replace>
      <test expression="[BACKPACK-ITEMS-CNT-ON-SECTION] - [MEALS-CNT-ON-SECTION] >= 2">
        <choiceState section="sect49" set="disabled"/>
      </test>
      <test not="true" expression="[BACKPACK-ITEMS-CNT-ON-SECTION] - [MEALS-CNT-ON-SECTION] >= 2">
        <message text="To pay the guards, drop two Backpack Items that are not Meals." es-text="Para pagar a los guardias, deja dos objetos de la mochila que no sean comidas."/>
        <choiceState section="sect137" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect128" in2026="fbcf1ea7" in2021="fbcf1ea7" reason="The section is entered twice in the pack, with the same harmless rule.">
    <merge/>
  </correction>

  <correction section="sect270" in2026="a2328463" in2021="a2328463" reason="A hero with no Backpack Items loses a Weapon and a Special Item instead.">
    <replace>
      <test expression="[BACKPACK-ITEMS-ON-ACTIONCHART] + [BACKPACK-ITEMS-CNT-ON-SECTION] > 0">
        <test not="true" expression="[BACKPACK-ITEMS-CNT-ON-SECTION] >= 2 || [BACKPACK-ITEMS-ON-ACTIONCHART] == 0">
          <message text="Drop two Backpack Items." es-text="Deja dos objetos de la mochila."/>
          <choiceState section="all" set="disabled"/>
        </test>
      </test>
      <test expression="[BACKPACK-ITEMS-ON-ACTIONCHART] + [BACKPACK-ITEMS-CNT-ON-SECTION] == 0">
        <test not="true" expression="([WEAPON-ITEMS-CNT-ON-SECTION] > 0 || [WEAPON-ITEMS-CNT-ON-ACTIONCHART] == 0) &amp;&amp; ([SPECIAL-ITEMS-ON-SECTION] > 0 || [SPECIAL-ITEMS-ON-ACTIONCHART] == 0)">
          <message text="Drop a Weapon and a Special Item." es-text="Deja un arma y un objeto especial."/>
          <choiceState section="all" set="disabled"/>
        </test>
      </test>
    </replace>
  </correction>

  <correction section="sect299" in2026="1b254c11" in2021="1b254c11" reason="The enemy is immune to Mindblast.">
    <after>
      <combat noMindblast="true"/>
    </after>
  </correction>

  <correction section="sect355" in2026="98d2b466" in2021="98d2b466" reason="The enemy is immune to Mindblast.">
    <after>
      <combat noMindblast="true"/>
    </after>
  </correction>
</corrections>
