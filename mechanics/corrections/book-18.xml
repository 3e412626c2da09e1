<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect14" in2026="26c1f622" reason="The graze costs 1 ENDURANCE.">
    <before>
      <endurance count="-1"/>
    </before>
  </correction>

  <correction section="sect28" in2026="47f741d3" reason="The pilgrims take 5 Crowns, or one Backpack Item from a hero who has less.">
    <replace>
      <test once="true" expression="[MONEY] &lt; 5">
        <forfeit of="backpack"/>
      </test>
      <test expression="[MONEY] >= 5">
        <pick class="money" count="-5"/>
      </test>
    </replace>
  </correction>

  <correction section="sect39" in2026="6ae68ea3" reason="A ghost is no living foe, so the Sommerswerd and the Dessi Stone of book 17 double its wounds.">
    <after>
      <test currentWeapon="sommerswerd" hasDessiStone="true">
        <combat damageMultiplier="2"/>
      </test>
    </after>
  </correction>

  <correction section="sect65" in2026="8ab4ab3f" reason="The Jadin Amulet of book 15 adds 1 to a roll to escape ordinary missiles.">
    <after>
      <test hasObject="jadinamulet">
        <randomTableIncrement increment="+1"/>
      </test>
    </after>
  </correction>

  <correction section="sect98" in2026="9dc467f4" reason="All lost ENDURANCE comes back before the fight, and the 4 points belong to the Sommerswerd.">
    <before>
      <endurance count="[MAXENDURANCE]"/>
    </before>
    <after>
      <test not="true" currentWeapon="sommerswerd">
        <combat combatSkillModifier="0"/>
      </test>
    </after>
  </correction>

  <correction section="sect109" in2026="a06810c8" reason="The search also turns up five Daggers, and more Swords, Axes and Backpacks than the pack lays out.">
    <after>
      <object objectId="dagger"/>
      <object objectId="dagger"/>
    </after>
  </correction>

  <correction section="sect110" in2026="26c1f622" reason="The psychic blast costs 1 ENDURANCE.">
    <before>
      <endurance count="-1"/>
    </before>
  </correction>

  <correction section="sect160" in2026="85e015e4" reason="The Jadin Amulet of book 15 adds 1 to a roll to escape ordinary missiles.">
    <after>
      <test hasObject="jadinamulet">
        <randomTableIncrement increment="+1"/>
      </test>
    </after>
  </correction>

  <correction section="sect202" in2026="1fd57fb8" reason="The three Arrows stay with the Quiver if the hero has no room for it.">
    <amend>
      <pick class="arrow" count="3"/>
      <test not="true" objectOnSection="quiver">
        <pick class="arrow" count="3"/>
      </test>
      <test objectOnSection="quiver">
        <object objectId="arrow" count="3"/>
      </test>
    </amend>
  </correction>

  <correction section="sect234" in2026="fc9e5dff" reason="The smith takes 5 Crowns or their worth in Lune.">
    <amend>
      <pick class="money" count="-20" currency="lune"/>
      <pick class="money" count="-5"/>
    </amend>
  </correction>

  <correction section="sect240" in2026="b78a56ae" reason="The tag that the Isle of Ghosts leaves is isleofghosts.">
    <amend>
      <test hasTag="isleofghost|stornlands"/>
      <test hasTag="isleofghosts|stornlands"/>
    </amend>
  </correction>

  <correction section="sect248" in2026="cef3779c" reason="The Jadin Amulet of book 15 adds 1 to a roll to escape ordinary missiles.">
    <after>
      <test hasObject="jadinamulet">
        <randomTableIncrement increment="+1"/>
      </test>
    </after>
  </correction>

  <correction section="sect253" in2026="2a6be6be" reason="A ghost is no living foe, so the Sommerswerd and the Dessi Stone of book 17 double its wounds.">
    <after>
      <test currentWeapon="sommerswerd" hasDessiStone="true">
        <combat damageMultiplier="2"/>
      </test>
    </after>
  </correction>

  <correction section="sect270" in2026="b75d0ce2" reason="The coins in the saddle-bags are 8 Lune.">
    <amend>
      <pick class="money" count="2"/>
      <pick class="money" count="8" currency="lune"/>
    </amend>
  </correction>

  <correction section="sect277" in2026="426f9f39" reason="The officer also has 12 Gold Crowns.">
    <after>
      <object objectId="money" count="12"/>
    </after>
  </correction>

  <correction section="sect293" in2026="9aacb5a3" reason="The shot needs a Bow and an Arrow.">
    <amend>
      <choiceState section="sect336" set="enabled"/>
      <choiceState section="sect336" set="disabled"/>
    </amend>
  </correction>

  <correction section="sect296" in2026="3e5e29a5" reason="The only choice opens once the roll is made.">
    <amend>
      <choiceState section="sect43" set="disabled"/>
      <choiceState section="sect43" set="enabled"/>
    </amend>
  </correction>

  <correction section="sect297" in2026="edb084d6" reason="The shot gets every bonus with a bow, not mastery's alone.">
    <omit>
      <test hasWeaponskillWith="bow"/>
    </omit>
    <after>
      <randomTableIncrement increment="[BOWBONUS]"/>
    </after>
  </correction>

  <correction section="sect300" in2026="bf86c027" reason="The Sommerswerd and Kai-alchemy are used only if the hero wishes, so they leave the last way open.">
    <amend>
      <test hasObject="sommerswerd"/>
      <test hasObject="sommerswerd">
        <choiceState section="sect267" set="enabled"/>
      </test>
    </amend>
    <amend>
      <test hasDiscipline="alchemy"/>
      <test hasDiscipline="alchemy">
        <choiceState section="sect306" set="enabled"/>
      </test>
    </amend>
  </correction>

  <correction section="sect316" in2026="f8ca58e6" reason="The second choice is for a hero without the Sommerswerd, and the first only for one with it.">
    <replace>
      <test hasObject="sommerswerd">
        <choiceState section="sect239" set="disabled"/>
      </test>
      <test not="true" hasObject="sommerswerd">
        <choiceState section="sect98" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect317" in2026="2e597f38" reason="The bribe is 20 Crowns; only a hero who has less gives half his Backpack Items, rounded down, and a Special Item.">
    <replace>
      <test once="true" expression="[MONEY] &lt; 20">
        <test once="true" expression="Math.floor([BACKPACK-ITEMS-ON-ACTIONCHART] / 2) == 1">
          <forfeit of="backpack" count="1"/>
        </test>
        <test once="true" expression="Math.floor([BACKPACK-ITEMS-ON-ACTIONCHART] / 2) == 2">
          <forfeit of="backpack" count="2"/>
        </test>
        <test once="true" expression="Math.floor([BACKPACK-ITEMS-ON-ACTIONCHART] / 2) == 3">
          <forfeit of="backpack" count="3"/>
        </test>
        <test once="true" expression="Math.floor([BACKPACK-ITEMS-ON-ACTIONCHART] / 2) == 4">
          <forfeit of="backpack" count="4"/>
        </test>
        <test once="true" expression="Math.floor([BACKPACK-ITEMS-ON-ACTIONCHART] / 2) >= 5">
          <forfeit of="backpack" count="5"/>
        </test>
        <forfeit of="special"/>
      </test>
      <test expression="[MONEY] >= 20">
        <pick class="money" count="-20"/>
      </test>
    </replace>
  </correction>

  <correction section="sect323" in2026="139f5ae9" reason="Passing the gate for money costs 4 Crowns.">
    <after>
      <choiceSelected section="sect74">
        <pick class="money" count="-4"/>
      </choiceSelected>
    </after>
  </correction>

  <correction section="sect331" in2026="7be4df7d" reason="The toll is any Special Item but the Sun-crystal; a hero with no other pays nothing.">
    <replace>
      <test objectOnSection="suncrystal">
        <message text="The Sun-crystal cannot be the toll. Pick it up." es-text="El Cristal Solar no sirve de peaje. Recógelo."/>
        <choiceState section="all" set="disabled"/>
      </test>
      <test hasObject="suncrystal">
        <test not="true" expression="[SPECIAL-ITEMS-ON-SECTION] > 0 || [SPECIAL-ITEMS-ON-ACTIONCHART] == 1">
          <message text="Drop a Special Item to pay the gateman." es-text="Deja un objeto especial para pagar al portero."/>
          <choiceState section="all" set="disabled"/>
        </test>
      </test>
      <test not="true" hasObject="suncrystal">
        <test not="true" expression="[SPECIAL-ITEMS-ON-SECTION] > 0 || [SPECIAL-ITEMS-ON-ACTIONCHART] == 0">
          <message text="Drop a Special Item to pay the gateman." es-text="Deja un objeto especial para pagar al portero."/>
          <choiceState section="all" set="disabled"/>
        </test>
      </test>
    </replace>
  </correction>

  <correction section="sect334" in2026="a615d71c" reason="The roll is for a shot, so it gets the bonuses with a bow.">
    <after>
      <randomTableIncrement increment="[BOWBONUS]"/>
    </after>
  </correction>

  <correction section="sect339" in2026="e149e980" reason="The shop pays half a Crown for an Arrow, 3 Crowns for a Helmet or a Breastplate, and 1 for any Dagger, Lutha's too.">
    <amend>
      <sell objectId="arrow" price="1"/>
      <sell objectId="arrow" count="2" price="1"/>
    </amend>
    <amend>
      <sell objectId="helmet" price="2"/>
      <sell objectId="helmet" price="3"/>
    </amend>
    <amend>
      <sell objectId="breastplate" price="2"/>
      <sell objectId="breastplate" price="3"/>
    </amend>
    <after>
      <sell objectId="luthadagger" price="1"/>
    </after>
  </correction>
</corrections>
