<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect131" in2026="45bb4556" in2021="45bb4556" reason="The thieves are fought bare-handed.">
    <after>
      <combat index="0" noWeapon="true"/>
      <combat index="1" noWeapon="true"/>
      <combat index="2" noWeapon="true"/>
    </after>
  </correction>

  <correction section="sect314" in2026="498ab26e" in2021="2848ef16" reason="A hero who refuses the food eats a Meal, and loses 3 ENDURANCE only if he has none.">
    <amend>
      <endurance count="-3"/>
      <test expression="[MEALS] == 0">
        <test not="true" hasObject="laumspurmeal|meal3">
          <endurance count="-3"/>
        </test>
        <test hasObject="laumspurmeal|meal3">
          <use objectId="laumspurmeal|meal3"/>
        </test>
      </test>
      <pick class="meal" count="-1"/>
    </amend>
  </correction>

  <correction section="sect332" in2026="b0e41392" in2021="b0e41392" reason="The enemy is immune to Mindblast.">
    <after>
      <combat noMindblast="true"/>
    </after>
  </correction>
</corrections>
