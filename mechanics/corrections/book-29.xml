<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="imprvdsc" in2026="c834ba9c" reason="The burning blade needs Grand Weaponmastery, and adds its point only in a round that wounds the enemy.">
    <replace>
      <registerGlobalRule id="sunLordWpnmstryBonus">
        <test combatsActive="true">
          <test hasDiscipline="wpnmstry">
            <test expression="[KAILEVEL] >= 11">
              <test currentWeapon="sword|shortsword|broadsword|dagger|axe|spear|mace|warhammer">
                <test currentWeaponMagical="false">
                  <combat index="0" enemyTurnLossIfWounded="-1"/>
                </test>
              </test>
            </test>
          </test>
        </test>
      </registerGlobalRule>
    </replace>
  </correction>

  <correction section="sect11" in2026="none" reason="The rowing costs 2 ENDURANCE.">
    <after>
      <endurance count="-2"/>
    </after>
  </correction>

  <correction section="sect25" in2026="b72d19a8" reason="The printing of 2020 swaps the two ranks; each printing is followed as it reads.">
    <after>
      <test sectionContainsText="Sun Thane, turn to 319">
        <test expression="[KAILEVEL] >= 12">
          <choiceState section="sect319" set="enabled"/>
          <choiceState section="sect51" set="disabled"/>
        </test>
        <test expression="[KAILEVEL] >= 13">
          <choiceState section="sect51" set="enabled"/>
        </test>
      </test>
    </after>
  </correction>

  <correction section="sect50" in2026="a880891f" reason="The way on opens when the fight is won.">
    <after>
      <afterCombats>
        <choiceState section="sect276" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect85" in2026="2c9907ce" reason="The rank asked for is Grand Thane, which is thirteen disciplines.">
    <amend>
      <test expression="[KAILEVEL] >= 12"/>
      <test expression="[KAILEVEL] >= 13"/>
    </amend>
  </correction>

  <correction section="sect90" in2026="2c9907ce" reason="The rank asked for is Grand Thane, which is thirteen disciplines.">
    <amend>
      <test expression="[KAILEVEL] >= 12"/>
      <test expression="[KAILEVEL] >= 13"/>
    </amend>
  </correction>

  <correction section="sect114" in2026="eafd843a" reason="A hero without a Gold Crown is lent 30 Ren to wager.">
    <before>
      <test once="true" expression="[MONEY] &lt; 1">
        <pick class="money" count="30" currency="ren"/>
      </test>
    </before>
  </correction>

  <correction section="sect280" in2026="6525466b" reason="The second test should ask whether section 114 was visited, not whether the text holds its id.">
    <amend>
      <test sectionContainsText="sect114"/>
      <test sectionVisited="sect114"/>
    </amend>
  </correction>

  <correction section="sect291" in2026="4f89f54a" reason="A hero without a Gold Crown cannot wager, but must not be held at the table.">
    <after>
      <test once="true" expression="[MONEY] &lt; 1">
        <choiceState section="sect187" set="enabled"/>
      </test>
    </after>
  </correction>
</corrections>
