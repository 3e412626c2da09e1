<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect42" in2026="none" reason="The text ends in death.">
    <after>
      <death/>
    </after>
  </correction>

  <correction section="sect75" in2026="da49ad34" reason="A hero who wins before the last round has survived it too.">
    <after>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect136" in2026="6ffd0272" reason="A hero who wins before the last round has survived it too.">
    <after>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect154" in2026="420bdb44" reason="A hero who wins before the last round has survived it too.">
    <after>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect160" in2026="c4b9c27a" reason="A win in exactly six rounds leads to 35.">
    <amend>
      <test expression="[COMBATSDURATION] > 6"/>
      <test expression="[COMBATSDURATION] >= 6"/>
    </amend>
  </correction>

  <correction section="sect182" in2026="d46be2c3" reason="A hero who wins before the last round has survived it too.">
    <after>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>
</corrections>
