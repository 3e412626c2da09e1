<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="imprvdsc" in2026="?" reason="The burning blade needs Grand Weaponmastery, and adds its point only in a round that wounds the enemy.">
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

  <correction section="sect25" in2026="?" reason="The printing of 2020 swaps the two ranks; each printing is followed as it reads.">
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

  <correction section="sect280" in2026="?" reason="The second test should ask whether section 114 was visited, not whether the text holds its id.">
    <amend>
      <test sectionContainsText="sect114"/>
      <test sectionVisited="sect114"/>
    </amend>
  </correction>
</corrections>
