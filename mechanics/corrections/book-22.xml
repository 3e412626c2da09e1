<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="equipmnt" in2026="92a14e80" reason="Gold Crowns may be changed into Ren before the adventure begins.">
    <after>
      <numberPicker money="true" currency="crown" min="1" text="You may change Gold Crowns into Ren, ten to the Crown. How many Crowns?" es-text="Puedes cambiar Coronas de Oro por Ren, a diez por Corona. ¿Cuántas Coronas?" actionButton="Exchange" es-actionButton="Cambiar"/>
      <numberPickerChoosed>
        <pick class="money" count="-[NUMBERPICKER]"/>
        <pick class="money" count="[NUMBERPICKER] * 10" currency="ren"/>
        <numberPicker enabled="false"/>
      </numberPickerChoosed>
    </after>
  </correction>

  <correction section="sect7" in2026="1d42032f" reason="The thugs leave six Daggers and two Swords.">
    <amend>
      <object objectId="dagger" count="6"/>
      <object objectId="dagger" index="0"/>
      <object objectId="dagger" index="1"/>
      <object objectId="dagger" index="2"/>
      <object objectId="dagger" index="3"/>
      <object objectId="dagger" index="4"/>
      <object objectId="dagger" index="5"/>
    </amend>
    <amend>
      <object objectId="sword" count="2"/>
      <object objectId="sword" index="0"/>
      <object objectId="sword" index="1"/>
    </amend>
  </correction>

  <correction section="sect20" in2026="8a13658a" reason="The villagers take all that the hero carries, until 308.">
    <before>
      <drop objectId="kaiweapon" restorePoint="book22villageKaiWeapon"/>
      <saveInventoryState restorePoint="book22villageGear" objectsType="all"/>
      <drop objectId="all"/>
    </before>
  </correction>

  <correction section="sect23" in2026="none" reason="The food and ale cost 2 Nobles in the next section.">
    <after>
      <test expression="[MONEY] &lt; 2">
        <choiceState section="sect201" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect30" in2026="none" reason="The ale costs 1 Gold Crown or Noble.">
    <after>
      <test expression="[MONEY] &lt; 1">
        <choiceState section="sect264" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect33" in2026="none" reason="The confiscated Weapons are given back.">
    <after>
      <restoreInventoryState restorePoint="book22suhnKaiWeapon"/>
      <restoreInventoryState restorePoint="book22suhnGear"/>
    </after>
  </correction>

  <correction section="sect54" in2026="420ae317" reason="The Kai Weapon cannot be the Weapon that is lost, nor can another Special Item.">
    <replace>
      <drop backpackItemSlots="1"/>
      <forfeit of="weapon"/>
    </replace>
  </correction>

  <correction section="sect66" in2026="f5eb7654" reason="Only a hero who cannot pay the fare goes to 287.">
    <after>
      <test expression="[MONEY] >= 2">
        <choiceState section="sect287" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect86" in2026="eddc0e69" reason="The fight is in a cave, which favours Illuminatus.">
    <after>
      <test currentWeapon="illuminatus">
        <combat combatSkillModifierIncrement="+2"/>
      </test>
    </after>
  </correction>

  <correction section="sect94" in2026="3eaa7b96" reason="The fire destroys two Backpack Items, and Arrows are none.">
    <replace>
      <forfeit count="2" of="backpack"/>
    </replace>
  </correction>

  <correction section="sect106" in2026="bcaa21f4" reason="The Arrow was already spent in 274, and the morning sun favours Sunstrike.">
    <omit>
      <pick class="arrow" count="-1"/>
    </omit>
    <after>
      <test currentWeapon="sunstrike">
        <combat combatSkillModifierIncrement="+1"/>
      </test>
    </after>
  </correction>

  <correction section="sect126" in2026="none" reason="The doll costs 10 Gold Crowns, or 7 after haggling.">
    <after>
      <test expression="[MONEY] &lt; 10">
        <choiceState section="sect21" set="disabled"/>
      </test>
      <test expression="[MONEY] &lt; 7">
        <choiceState section="sect99" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect156" in2026="cef7bbb4" reason="The Bow costs 3 Nobles.">
    <amend>
      <object objectId="bow" price="2"/>
      <object objectId="bow" price="3"/>
    </amend>
  </correction>

  <correction section="sect164" in2026="d3c90c31" reason="A Meal is a Backpack Item, and can be sold like one.">
    <after>
      <sell objectId="meal" price="1" currency="noble"/>
    </after>
  </correction>

  <correction section="sect167" in2026="942a5e63" reason="The three gifts are to be recorded, not merely offered.">
    <replace>
      <pick objectId="seotadust"/>
      <pick objectId="defiancetalisman"/>
      <pick objectId="eyeoflhaz"/>
    </replace>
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

  <correction section="sect216" in2026="none" reason="The Blanket is given to Melchar.">
    <after>
      <drop objectId="blanket"/>
    </after>
  </correction>

  <correction section="sect221" in2026="fffe89e3" reason="The guards take every Weapon, the Kai Weapon too, until 33 or 279.">
    <before>
      <drop objectId="kaiweapon" restorePoint="book22suhnKaiWeapon"/>
      <saveInventoryState restorePoint="book22suhnGear" objectsType="weaponlike"/>
      <drop objectId="allweaponlike"/>
    </before>
  </correction>

  <correction section="sect223" in2026="67bf7807" reason="The thief takes all the money and one Special Item, if there is any besides the Moonstone and the Kai Weapon.">
    <replace>
      <pick class="money" count="-[MONEY]"/>
      <forfeit of="special"/>
    </replace>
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

  <correction section="sect232" in2026="none" reason="The ale costs 1 Gold Crown or Noble.">
    <after>
      <test expression="[MONEY] &lt; 1">
        <choiceState section="sect264" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect245" in2026="5d265740" reason="The morning sun favours Sunstrike, and a hero who wins before the last round has survived it too.">
    <after>
      <test currentWeapon="sunstrike">
        <combat combatSkillModifierIncrement="+1"/>
      </test>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect247" in2026="none" reason="Two Arrows are shot at the bandits.">
    <after>
      <pick class="arrow" count="-2"/>
    </after>
  </correction>

  <correction section="sect254" in2026="6d666dcc" reason="A Superior with Assimilance may not take the way for those who lack it.">
    <after>
      <test hasDiscipline="assimila">
        <test expression="[KAILEVEL] >= 6">
          <choiceState section="sect154" set="disabled"/>
        </test>
      </test>
    </after>
  </correction>

  <correction section="sect269" in2026="eddc0e69" reason="The fight is in a cave, which favours Illuminatus.">
    <after>
      <test currentWeapon="illuminatus">
        <combat combatSkillModifierIncrement="+2"/>
      </test>
    </after>
  </correction>

  <correction section="sect278" in2026="49c58acd" reason="Only a hero with something to sell may go to 232, and one who has sold must.">
    <after>
      <test not="true" hasObject="nhangdoll|crystalprism|scavabottle">
        <choiceState section="sect232" set="disabled"/>
      </test>
      <test soldSomethingOnSection="sect278">
        <choiceState section="sect232" set="enabled"/>
        <choiceState section="sect320" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect279" in2026="none" reason="The confiscated Weapons are given back.">
    <after>
      <restoreInventoryState restorePoint="book22suhnKaiWeapon"/>
      <restoreInventoryState restorePoint="book22suhnGear"/>
    </after>
  </correction>

  <correction section="sect287" in2026="d2ee24cc" reason="The fare is one Backpack Item, and Arrows are none.">
    <replace>
      <forfeit of="backpack"/>
    </replace>
  </correction>

  <correction section="sect295" in2026="d2ee24cc" reason="The fare is one Backpack Item, and Arrows are none.">
    <replace>
      <forfeit of="backpack"/>
    </replace>
  </correction>

  <correction section="sect306" in2026="none" reason="An Arrow is shot at the dragon.">
    <after>
      <pick class="arrow" count="-1"/>
    </after>
  </correction>

  <correction section="sect308" in2026="918e471b" reason="The hero finds all that was taken from him in 20.">
    <before>
      <restoreInventoryState restorePoint="book22villageKaiWeapon"/>
      <restoreInventoryState restorePoint="book22villageGear"/>
    </before>
  </correction>
</corrections>
