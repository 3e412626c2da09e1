<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect25" in2026="afba6e81" in2021="afba6e81" reason="The section is entered twice in the pack, but there is one Blue Stone Triangle.">
    <merge/>
  </correction>

  <correction section="sect83" in2026="c62f9311" in2021="c62f9311" reason="The Mindforce takes 2 ENDURANCE once, not in every round.">
    <amend>
      <combat noMindblast="true" mindforceEP="-2"/>
      <test not="true" hasDiscipline="mindshld">
        <endurance count="-2"/>
      </test>
      <combat noMindblast="true"/>
    </amend>
  </correction>
</corrections>
