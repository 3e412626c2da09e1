<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect15" in2026="bc197c75" reason="It is Deliverance that softens the wounds, not Assimilance.">
    <amend>
      <test hasDiscipline="assimila"/>
      <test hasDiscipline="deliver"/>
    </amend>
    <amend>
      <test not="true" hasDiscipline="assimila"/>
      <test not="true" hasDiscipline="deliver"/>
    </amend>
  </correction>

  <correction section="sect83" in2026="bc197c75" reason="It is Deliverance that softens the wounds, not Assimilance.">
    <amend>
      <test hasDiscipline="assimila"/>
      <test hasDiscipline="deliver"/>
    </amend>
    <amend>
      <test not="true" hasDiscipline="assimila"/>
      <test not="true" hasDiscipline="deliver"/>
    </amend>
  </correction>

  <correction section="sect106" in2026="d6e2bc7e" reason="The shock costs 4 ENDURANCE.">
    <before>
      <endurance count="-4"/>
    </before>
  </correction>

  <correction section="sect259" in2026="81ec0d76" reason="The first choice asks for Animal Mastery, not Kai-surge.">
    <replace>
      <choiceState section="sect264" set="disabled"/>
      <choiceState section="sect66" set="disabled"/>
      <test hasDiscipline="anmlmstr">
        <test expression="[KAILEVEL] >= 10">
          <choiceState section="sect264" set="enabled"/>
          <choiceState section="sect142" set="disabled"/>
        </test>
      </test>
      <test hasDiscipline="kaisurge">
        <test expression="[KAILEVEL] >= 9">
          <choiceState section="sect66" set="enabled"/>
          <choiceState section="sect142" set="disabled"/>
        </test>
      </test>
    </replace>
  </correction>
</corrections>
