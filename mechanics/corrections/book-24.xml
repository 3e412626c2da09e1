<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect42" in2026="none" reason="The text ends in death.">
    <after>
      <death/>
    </after>
  </correction>

  <correction section="sect67" in2026="c7344f92" reason="A hero with only the Kai Clothes has no Backpack Item to lose.">
    <after>
      <onInventoryEvent>
        <test hasObject="kaiclothes">
          <test expression="[BACKPACK-ITEMS-ON-ACTIONCHART] == 1">
            <message id="msg-drop-object" op="hide"/>
            <choiceState section="all" set="enabled"/>
          </test>
        </test>
      </onInventoryEvent>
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

  <correction section="sect284" in2026="adc81445" reason="A hero with only the Kai Clothes has no Backpack Item to lose.">
    <after>
      <onInventoryEvent>
        <test hasObject="kaiclothes">
          <test expression="[BACKPACK-ITEMS-ON-ACTIONCHART] == 1">
            <message id="msg-drop-item" op="hide"/>
            <choiceState section="all" set="enabled"/>
          </test>
        </test>
      </onInventoryEvent>
    </after>
  </correction>
</corrections>
