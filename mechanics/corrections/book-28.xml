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

  <correction section="sect48" in2026="none" reason="The branch costs 4 ENDURANCE.">
    <after>
      <endurance count="-4"/>
    </after>
  </correction>

  <correction section="sect146" in2026="aaa186a7" reason="Kai-surge adds 1 to the roll.">
    <after>
      <test hasDiscipline="kaisurge">
        <randomTableIncrement increment="+1"/>
      </test>
    </after>
  </correction>
</corrections>
