<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect237" in2026="bb6d1eb8" reason="A win in exactly four rounds leads to 184.">
    <amend>
      <test expression="[COMBATSDURATION] > 4"/>
      <test expression="[COMBATSDURATION] >= 4"/>
    </amend>
  </correction>

  <correction section="sect346" in2026="63eeeb68" reason="The totals part at 4 and at 7.">
    <amend>
      <case to="4"/>
      <case to="3"/>
    </amend>
    <amend>
      <case from="5" to="8"/>
      <case from="4" to="6"/>
    </amend>
    <amend>
      <case from="9"/>
      <case from="7"/>
    </amend>
  </correction>
</corrections>
