<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect18" in2026="9a1f7e66" in2021="9a1f7e66" reason="The choice asks for Kai-alchemy, not Grand Pathsmanship.">
    <amend>
      <test hasDiscipline="pthmnshp"/>
      <test hasDiscipline="alchemy"/>
    </amend>
  </correction>

  <correction section="sect75" in2021="71a544ec" reason="The fall takes 2 ENDURANCE.">
    <before>
      <endurance count="-2"/>
    </before>
  </correction>

  <correction section="sect121" in2026="612a015f" in2021="612a015f" reason="A Sun Knight has six disciplines, not five.">
    <amend>
      <test expression="[KAILEVEL] >= 5"/>
      <test expression="[KAILEVEL] >= 6"/>
    </amend>
  </correction>

  <correction section="sect186" in2021="bee72a07" reason="The cure costs 2 ENDURANCE, not 3.">
    <amend>
      <endurance count="-3"/>
      <endurance count="-2"/>
    </amend>
  </correction>

  <correction section="sect209" in2026="de64927d" in2021="de64927d" reason="The wounds decide the way on; a potion drunk afterwards does not.">
    <replace>
      <endurance count="-8"/>
      <test once="true" expression="[ENDURANCE] > 15">
        <choiceState section="sect181" set="disabled"/>
      </test>
      <test once="true" expression="[ENDURANCE] &lt;= 15">
        <choiceState section="sect301" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect297" in2026="612a015f" in2021="612a015f" reason="A Sun Knight has six disciplines, not five.">
    <amend>
      <test expression="[KAILEVEL] >= 5"/>
      <test expression="[KAILEVEL] >= 6"/>
    </amend>
  </correction>

  <correction section="sect320" in2026="0142c75d" in2021="0142c75d" reason="The choice asks for Animal Mastery, not Grand Huntmastery.">
    <amend>
      <test hasDiscipline="hntmstry"/>
      <test hasDiscipline="anmlmstr"/>
    </amend>
  </correction>
</corrections>
