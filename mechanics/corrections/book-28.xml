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
</corrections>
