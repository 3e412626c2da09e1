<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect62" in2026="3b63c133" reason="The shot needs the rank of Kai Grand Guardian; the pack opens it to those below.">
    <amend>
      <choiceState section="sect138" set="enabled"/>
      <choiceState section="sect138" set="disabled"/>
    </amend>
  </correction>

  <correction section="sect105" in2026="f19aa9e0" reason="The bonus needs Assimilance as well.">
    <amend>
      <randomTableIncrement increment="2"/>
      <test hasDiscipline="assimila">
        <randomTableIncrement increment="+2"/>
      </test>
    </amend>
  </correction>

  <correction section="sect114" in2026="3cf8b4b5" reason="The bonus needs Assimilance as well.">
    <amend>
      <randomTableIncrement increment="3"/>
      <test hasDiscipline="assimila">
        <randomTableIncrement increment="+3"/>
      </test>
    </amend>
  </correction>

  <correction section="sect126" in2026="20e7c526" reason="The arrow costs 2 ENDURANCE besides the 4 of the spell.">
    <before>
      <endurance count="-2"/>
    </before>
  </correction>

  <correction section="sect220" in2026="3b63c133" reason="The shot needs the rank of Kai Grand Guardian; the pack opens it to those below.">
    <amend>
      <choiceState section="sect138" set="enabled"/>
      <choiceState section="sect138" set="disabled"/>
    </amend>
  </correction>

  <correction section="sect334" in2026="8d06bc1c" reason="The rank asked for is Grand Crown, which is ten disciplines.">
    <amend>
      <test expression="[KAILEVEL] >= 6"/>
      <test expression="[KAILEVEL] >= 10"/>
    </amend>
    <amend>
      <test not="true" expression="[KAILEVEL] >= 6"/>
      <test not="true" expression="[KAILEVEL] >= 10"/>
    </amend>
  </correction>

  <correction section="sect338" in2026="3b63c133" reason="The shot needs the rank of Kai Grand Guardian; the pack opens it to those below.">
    <amend>
      <choiceState section="sect138" set="enabled"/>
      <choiceState section="sect138" set="disabled"/>
    </amend>
  </correction>
</corrections>
