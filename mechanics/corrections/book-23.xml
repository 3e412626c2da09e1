<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect162" in2026="none" reason="The text ends in death.">
    <after>
      <death/>
    </after>
  </correction>

  <correction section="sect166" in2026="01a8fbf1" reason="The trader will not accept Ren.">
    <after refusedCurrency="ren"/>
  </correction>

  <correction section="sect212" in2026="eb4990de" reason="The Kai Weapon cannot be the Special Item that is lost.">
    <amend>
      <test expression="([BACKPACK-ITEMS-CNT-ON-ACTIONCHART] == 0 || [BACKPACK-ITEMS-CNT-ON-SECTION] >= 2) &amp;&amp; ([WEAPON-ITEMS-CNT-ON-ACTIONCHART] == 0 || [WEAPON-ITEMS-CNT-ON-SECTION] >= 1) &amp;&amp; ([SPECIAL-ITEMS-ON-ACTIONCHART] == 0 || [SPECIAL-ITEMS-ON-SECTION] >= 1)"/>
      <test expression="([BACKPACK-ITEMS-CNT-ON-ACTIONCHART] == 0 || [BACKPACK-ITEMS-CNT-ON-SECTION] >= 2) &amp;&amp; ([WEAPON-ITEMS-CNT-ON-ACTIONCHART] == 0 || [WEAPON-ITEMS-CNT-ON-SECTION] >= 1) &amp;&amp; ([SPECIAL-ITEMS-ON-ACTIONCHART] &lt;= 1 || [SPECIAL-ITEMS-ON-SECTION] >= 1)"/>
    </amend>
    <amend>
      <test not="true" expression="([BACKPACK-ITEMS-CNT-ON-ACTIONCHART] == 0 || [BACKPACK-ITEMS-CNT-ON-SECTION] >= 2) &amp;&amp; ([WEAPON-ITEMS-CNT-ON-ACTIONCHART] == 0 || [WEAPON-ITEMS-CNT-ON-SECTION] >= 1) &amp;&amp; ([SPECIAL-ITEMS-ON-ACTIONCHART] == 0 || [SPECIAL-ITEMS-ON-SECTION] >= 1)"/>
      <test not="true" expression="([BACKPACK-ITEMS-CNT-ON-ACTIONCHART] == 0 || [BACKPACK-ITEMS-CNT-ON-SECTION] >= 2) &amp;&amp; ([WEAPON-ITEMS-CNT-ON-ACTIONCHART] == 0 || [WEAPON-ITEMS-CNT-ON-SECTION] >= 1) &amp;&amp; ([SPECIAL-ITEMS-ON-ACTIONCHART] &lt;= 1 || [SPECIAL-ITEMS-ON-SECTION] >= 1)"/>
    </amend>
  </correction>
</corrections>
