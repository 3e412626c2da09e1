<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect23" in2026="abfe646b" reason="The enemies are undead, so a weapon with the Dessi Stone does double damage.">
    <after>
      <test hasDessiStone="true">
        <combat damageMultiplier="2"/>
      </test>
    </after>
  </correction>

  <correction section="sect45" in2026="ca2fda5c" reason="Tagazin loses twice the number rolled in section 123 before the first round.">
    <replace>
      <choiceState section="all" set="disabled"/>
      <endurance enemy="true" count="-2 * Math.max([RANDOM], 1)"/>
      <combat noMindblast="true" noPsiSurge="true"/>
      <afterCombatTurn turn="1">
        <test expression="[ENEMYENDURANCE] &lt;= 25">
          <disableCombats/>
          <choiceState section="all" set="enabled"/>
        </test>
      </afterCombatTurn>
    </replace>
  </correction>

  <correction section="sect50" in2026="59688d9d" reason="The enemies are undead, so a weapon with the Dessi Stone does double damage.">
    <after>
      <test hasDessiStone="true">
        <combat damageMultiplier="2"/>
      </test>
    </after>
  </correction>

  <correction section="sect63" in2026="483ce32c" reason="The confiscated gear comes back, less the Gold Crowns and two Backpack Items; other coins are not named.">
    <amend>
      <pick class="money" count="-[MONEY]"/>
      <restoreInventoryState restorePoint="book17cell"/>
      <pick class="money" count="-[CROWNS]"/>
    </amend>
  </correction>

  <correction section="sect77" in2026="493979e1" reason="The Deathlord is undead, so a weapon with the Dessi Stone does double damage.">
    <after>
      <test hasDessiStone="true">
        <combat damageMultiplier="2"/>
      </test>
    </after>
  </correction>

  <correction section="sect89" in2026="185236f6" reason="This fight is the one without the Sommerswerd, and the Dessi Stone does double damage to the undead beast.">
    <after>
      <combat disabledObjects="sommerswerd"/>
      <test hasDessiStone="true">
        <combat damageMultiplier="2"/>
      </test>
    </after>
  </correction>

  <correction section="sect96" in2026="039d1204" reason="The Kajarda are undead, so the Dessi Stone and the Sommerswerd do double damage.">
    <after>
      <test currentWeapon="sommerswerd" hasDessiStone="true">
        <combat damageMultiplier="2"/>
      </test>
    </after>
  </correction>

  <correction section="sect110" in2026="2b36ac03" reason="The double damage is the Sommerswerd's; another weapon does not get it.">
    <after>
      <test not="true" currentWeapon="sommerswerd" hasDessiStone="true">
        <combat damageMultiplier="1"/>
      </test>
    </after>
  </correction>

  <correction section="sect125" in2026="92c0a1fa" reason="The enemies are undead, so a weapon with the Dessi Stone does double damage.">
    <after>
      <test hasDessiStone="true">
        <combat damageMultiplier="2"/>
      </test>
    </after>
  </correction>

  <correction section="sect130" in2026="eeaad2f0" reason="The enemies are undead, so a weapon with the Dessi Stone does double damage.">
    <after>
      <test hasDessiStone="true">
        <combat damageMultiplier="2"/>
      </test>
    </after>
  </correction>

  <correction section="sect167" in2026="a00d6878" reason="The double damage is the Sommerswerd's; another weapon does not get it.">
    <after>
      <test not="true" currentWeapon="sommerswerd" hasDessiStone="true">
        <combat damageMultiplier="1"/>
      </test>
    </after>
  </correction>

  <correction section="sect171" in2026="e22e23fa" reason="The hero wakes in the cell with nothing but the Platinum Amulet.">
    <before>
      <drop objectId="platinumamulet" restorePoint="book17amulet"/>
      <saveInventoryState restorePoint="book17cell" objectsType="all"/>
      <drop objectId="all"/>
      <restoreInventoryState restorePoint="book17amulet"/>
    </before>
  </correction>

  <correction section="sect184" in2026="7ee415b7" reason="The lightning costs 5 ENDURANCE and three Backpack Items of the player's choosing, Meals among them.">
    <replace>
      <endurance count="-5"/>
      <forfeit of="backpack" count="3"/>
    </replace>
  </correction>

  <correction section="sect196" in2026="1eaf4275" reason="A Sun Lord with Telegnosis may take the second way whether or not he also has Kai-alchemy.">
    <amend>
      <test not="true" hasDiscipline="alchemy"/>
      <test hasDiscipline="gnosis">
        <test expression="[KAILEVEL] >= 7">
          <choiceState section="sect326" set="enabled"/>
          <choiceState section="sect225" set="disabled"/>
        </test>
      </test>
    </amend>
  </correction>

  <correction section="sect213" in2026="01ac33be" reason="The lock's number is 20; 10 opens the lock of section 69.">
    <amend>
      <numberPickerChoosed/>
      <numberPickerChoosed>
        <test expression="[NUMBERPICKER] == 20">
          <goToSection section="sect20"/>
        </test>
        <goToSection section="sect199"/>
      </numberPickerChoosed>
    </amend>
  </correction>

  <correction section="sect214" in2026="d583b593" reason="The double damage is the Sommerswerd's; another weapon does not get it.">
    <after>
      <test not="true" currentWeapon="sommerswerd" hasDessiStone="true">
        <combat damageMultiplier="1"/>
      </test>
    </after>
  </correction>

  <correction section="sect220" in2026="723ef95e" reason="A hero who arrives with his hands empty gets the Dessi Stone in the weapon that he then takes up.">
    <replace>
      <onInventoryEvent>
        <test hasCurrentWeapon="true">
          <applyDessiStone/>
        </test>
      </onInventoryEvent>
    </replace>
  </correction>

  <correction section="sect239" in2026="abfe646b" reason="The enemies are undead, so a weapon with the Dessi Stone does double damage.">
    <after>
      <test hasDessiStone="true">
        <combat damageMultiplier="2"/>
      </test>
    </after>
  </correction>

  <correction section="sect242" in2026="abfe646b" reason="The enemies are undead, so a weapon with the Dessi Stone does double damage.">
    <after>
      <test hasDessiStone="true">
        <combat damageMultiplier="2"/>
      </test>
    </after>
  </correction>

  <correction section="sect246" in2026="e00b5895" reason="The Rope stays tied to the pillar when the hero lets go of it.">
    <before>
      <drop objectId="rope|oiledrope|largerope"/>
    </before>
  </correction>

  <correction section="sect277" in2026="4ed83584" reason="The hero meets this enemy with the Sommerswerd drawn.">
    <before>
      <currentWeapon objectId="sommerswerd"/>
    </before>
  </correction>

  <correction section="sect287" in2026="bde8eab3" reason="The Kajarda are undead, so the Dessi Stone and the Sommerswerd do double damage.">
    <after>
      <test currentWeapon="sommerswerd" hasDessiStone="true">
        <combat damageMultiplier="2"/>
      </test>
    </after>
  </correction>

  <correction section="sect312" in2026="1d6d6caa" reason="The lightning does a Sun Thane no harm, but destroys two Backpack Items of the player's choosing, Meals among them.">
    <replace>
      <forfeit of="backpack" count="2"/>
    </replace>
  </correction>

  <correction section="sect341" in2026="55690dbe" reason="The hero meets this enemy with the Sommerswerd drawn.">
    <before>
      <currentWeapon objectId="sommerswerd"/>
    </before>
  </correction>
</corrections>
