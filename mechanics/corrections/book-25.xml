<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect20" in2026="f8cde085" reason="Kai-alchemy is a matter of choice here, so a hero with nothing else may still creep round the hall.">
    <amend>
      <test hasDiscipline="alchemy"/>
      <test hasDiscipline="alchemy">
        <choiceState section="sect205" set="enabled"/>
      </test>
    </amend>
  </correction>

  <correction section="sect40" in2026="025970b8" reason="The Black Amulet blows up.">
    <before>
      <drop objectId="blackamulet25"/>
    </before>
  </correction>

  <correction section="sect42" in2026="none" reason="Shooting the rod needs a Bow, though no Arrow.">
    <after>
      <test not="true" hasWeaponType="bow">
        <choiceState section="sect337" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect66" in2026="f351f3a8" reason="The Lantern may be kept too.">
    <before>
      <object objectId="lantern"/>
    </before>
  </correction>

  <correction section="sect92" in2026="c5238475" reason="This Arrow was already spent in 272.">
    <omit>
      <pick class="arrow" count="-1"/>
    </omit>
  </correction>

  <correction section="sect141" in2026="fb51c1e6" reason="The Dargorse Buds are thrown away, as well as the two items that fall out.">
    <before>
      <drop objectId="dargorsebuds"/>
    </before>
  </correction>

  <correction section="sect158" in2026="e186d6a8" reason="This Arrow was already spent in 161 or 198.">
    <omit>
      <pick class="arrow" count="-1"/>
    </omit>
  </correction>

  <correction section="sect162" in2026="ab082617" reason="A hero with the Iron Key need not use it.">
    <after>
      <choiceState section="sect32" set="enabled"/>
    </after>
  </correction>

  <correction section="sect187" in2026="37d85259" reason="The fight lasts only three rounds.">
    <after>
      <afterCombatTurn turn="3">
        <disableCombats/>
        <choiceState section="all" set="enabled"/>
      </afterCombatTurn>
    </after>
  </correction>

  <correction section="sect212" in2026="c1dfaad9" reason="The Black Amulet is thrown away and blows up.">
    <before>
      <drop objectId="blackamulet25"/>
    </before>
  </correction>

  <correction section="sect237" in2026="bb6d1eb8" reason="A win in exactly four rounds leads to 184.">
    <amend>
      <test expression="[COMBATSDURATION] > 4"/>
      <test expression="[COMBATSDURATION] >= 4"/>
    </amend>
  </correction>

  <correction section="sect241" in2026="136681cf" reason="A total of 8 still leads to 316.">
    <amend>
      <case from="4" to="7"/>
      <case from="4" to="8"/>
    </amend>
    <amend>
      <case from="8"/>
      <case from="9"/>
    </amend>
  </correction>

  <correction section="sect276" in2026="d2ee74c3" reason="This Arrow was already spent in 161 or 198.">
    <omit>
      <pick class="arrow" count="-1"/>
    </omit>
  </correction>

  <correction section="sect280" in2026="f5b526a4" reason="This Arrow was already spent in 272.">
    <omit>
      <pick class="arrow" count="-1"/>
    </omit>
  </correction>

  <correction section="sect339" in2026="f351f3a8" reason="The Lantern may be kept too.">
    <before>
      <object objectId="lantern"/>
    </before>
  </correction>

  <correction section="sect346" in2026="63eeeb68" reason="The totals part at 4 and at 7, and the mastery that counts is that of the Kai Weapon's type, whatever is in hand.">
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
    <omit>
      <test weaponskillActive="true"/>
    </omit>
    <after>
      <test hasObject="spawnsmite|alema|magnara">
        <test hasWeaponskillWith="axe">
          <randomTableIncrement increment="+1"/>
        </test>
      </test>
      <test hasObject="sunstrike|kaistar|valiance|ulnarias">
        <test hasWeaponskillWith="sword">
          <randomTableIncrement increment="+1"/>
        </test>
      </test>
      <test hasObject="raumas|illuminatus|firefall">
        <test hasWeaponskillWith="broadsword">
          <randomTableIncrement increment="+1"/>
        </test>
      </test>
    </after>
  </correction>
</corrections>
