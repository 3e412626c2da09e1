<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect151" in2021="d5f08d48" reason="Every total from 5 up leads to 175.">
    <amend>
      <case from="5" to="9"/>
      <case from="5"/>
    </amend>
  </correction>

  <correction section="sect198" in2026="f6ae2089" in2021="f6ae2089" reason="A Meal is owed, unless the hero can hunt.">
    <before>
      <meal/>
    </before>
  </correction>

  <correction section="sect221" in2026="6db28e29" in2021="6db28e29" reason="Without Kai-screen, COMBAT SKILL falls by 3.">
    <after>
      <combat mindforceCS="-3"/>
    </after>
  </correction>

  <correction section="sect243" in2026="c9e0265e" in2021="c9e0265e" reason="The bite costs 4 ENDURANCE before the fight.">
    <before>
      <endurance count="-4"/>
    </before>
  </correction>

  <correction section="sect245" in2026="d3196cfc" reason="The totals part between 6 and 7, and the bonus needs more than 16 ENDURANCE.">
    <amend>
      <case to="3"/>
      <case to="6"/>
    </amend>
    <amend>
      <case from="4"/>
      <case from="7"/>
    </amend>
    <amend>
      <test expression="[ENDURANCE] >= 16"/>
      <test expression="[ENDURANCE] > 16"/>
    </amend>
  </correction>

  <correction section="sect245" in2021="d0c71b64" reason="The totals part between 6 and 7, and the bonus needs more than 16 ENDURANCE.">
    <amend>
      <case from="0" to="3"/>
      <case to="6"/>
    </amend>
    <amend>
      <case from="4" to="17"/>
      <case from="7"/>
    </amend>
    <amend>
      <test expression="[ENDURANCE] >= 16"/>
      <test expression="[ENDURANCE] > 16"/>
    </amend>
  </correction>

  <correction section="sect289" in2021="c6fc59d1" reason="The choices lead to 107 and 272.">
    <amend>
      <choiceState section="sect324" set="disabled"/>
      <choiceState section="sect107" set="disabled"/>
    </amend>
    <amend>
      <choiceState section="sect324" set="enabled"/>
      <choiceState section="sect107" set="enabled"/>
    </amend>
    <amend>
      <choiceState section="sect22" set="disabled"/>
      <choiceState section="sect272" set="disabled"/>
    </amend>
  </correction>

  <correction section="sect313" in2021="ed0042d2" reason="The roll leads to 192 or 346.">
    <amend>
      <choiceState section="sect328" set="enabled"/>
      <choiceState section="sect192" set="enabled"/>
    </amend>
    <amend>
      <choiceState section="sect141" set="enabled"/>
      <choiceState section="sect346" set="enabled"/>
    </amend>
  </correction>
</corrections>
