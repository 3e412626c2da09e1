<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect54" in2026="420ae317" reason="The Kai Weapon cannot be the Weapon that is lost.">
    <replace>
      <drop backpackItemSlots="1"/>
      <test not="true" expression="[WEAPONLIKE-CNT-ON-SECTION] > 0 || [WEAPON-ITEMS-CNT-ON-ACTIONCHART] == 0">
        <message text="Drop the Weapon that you have lost." es-text="Deja el arma que has perdido."/>
        <choiceState section="all" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect126" in2026="none" reason="The doll costs 10 Gold Crowns.">
    <after>
      <test expression="[MONEY] &lt; 10">
        <choiceState section="sect21" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect164" in2026="d3c90c31" reason="A Meal is a Backpack Item, and can be sold like one.">
    <after>
      <sell objectId="meal" price="1" currency="noble"/>
    </after>
  </correction>

  <correction section="sect202" in2026="0236b573" reason="The half-pike costs 4 ENDURANCE before the roll.">
    <before>
      <endurance count="-4"/>
    </before>
  </correction>

  <correction section="sect210" in2026="9dad71f1" reason="The Weapons and Backpack Items are confiscated. The pack leaves them, and later gives them a second time.">
    <after>
      <drop objectId="allweaponlike"/>
      <drop objectId="backpackcontent"/>
    </after>
  </correction>

  <correction section="sect223" in2026="67bf7807" reason="A hero with only the Moonstone and a Kai Weapon has no Special Item to lose.">
    <after>
      <onInventoryEvent>
        <test hasObject="moonstone">
          <test expression="[SPECIAL-ITEMS-ON-ACTIONCHART] &lt;= 2">
            <message id="msg-drop-special" op="hide"/>
            <choiceState section="all" set="enabled"/>
          </test>
        </test>
      </onInventoryEvent>
    </after>
  </correction>

  <correction section="sect229" in2026="3337d8e2" reason="The totals part between 3 and 4.">
    <amend>
      <case to="4"/>
      <case to="3"/>
    </amend>
    <amend>
      <case from="5"/>
      <case from="4"/>
    </amend>
  </correction>

  <correction section="sect245" in2026="5d265740" reason="A hero who wins before the last round has survived it too.">
    <after>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>
</corrections>
