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

  <correction section="sect5" in2026="30805af6" reason="The text restores 4 ENDURANCE, not 5.">
    <replace>
      <endurance count="+4"/>
    </replace>
  </correction>
</corrections>
