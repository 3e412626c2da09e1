<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect198" in2026="f6ae2089" reason="A Meal is owed, unless the hero can hunt.">
    <before>
      <meal/>
    </before>
  </correction>

  <correction section="sect221" in2026="6db28e29" reason="Without Kai-screen, COMBAT SKILL falls by 3.">
    <after>
      <combat mindforceCS="-3"/>
    </after>
  </correction>

  <correction section="sect243" in2026="c9e0265e" reason="The bite costs 4 ENDURANCE before the fight.">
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
</corrections>
