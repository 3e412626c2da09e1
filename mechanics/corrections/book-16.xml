<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect18" in2026="7747b47c" reason="The second Backpack Item, or the only one, is lost, and Meals count.">
    <replace>
      <executeOnce>
        <test expression="[BACKPACK-ITEMS-ON-ACTIONCHART] == 1">
          <drop backpackItemSlots="1"/>
        </test>
        <drop backpackItemSlots="2"/>
      </executeOnce>
    </replace>
  </correction>

  <correction section="sect21" in2026="d6724386" reason="Offering a Backpack Item needs one, unless no other way is open.">
    <after>
      <test expression="[BACKPACK-ITEMS-ON-ACTIONCHART] == 0">
        <test expression="[MONEY] > 0" hasDiscipline="alchemy">
          <choiceState section="sect108" set="disabled"/>
        </test>
      </test>
    </after>
  </correction>

  <correction section="sect23" in2026="72a6a58c" reason="The bonus counts the ranks above Grand Guardian, which is the fifth.">
    <amend>
      <randomTableIncrement increment="[KAILEVEL] - 4"/>
      <randomTableIncrement increment="Math.max(0, [KAILEVEL] - 5)"/>
    </amend>
  </correction>

  <correction section="sect26" in2026="68452622" reason="The second entry for this section, an Arrow spent, belongs to section 27.">
    <omit>
      <pick class="arrow" count="-1"/>
    </omit>
    <merge/>
  </correction>

  <correction section="sect27" in2026="none" reason="The shot spends an Arrow.">
    <after>
      <pick class="arrow" count="-1"/>
    </after>
  </correction>

  <correction section="sect29" in2026="7fcc09f7" reason="Carrying the Sommerswerd does not bar the other ways of facing Cadak.">
    <replace>
      <test not="true" hasObject="sommerswerd">
        <choiceState section="sect135" set="disabled"/>
      </test>
      <test not="true" hasObject="deathstaff">
        <choiceState section="sect213" set="disabled"/>
      </test>
      <test canUseBow="false">
        <choiceState section="sect109" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect36" in2026="f0f55b59" reason="The way on opens only when the fight is won.">
    <before>
      <choiceState section="all" set="disabled"/>
    </before>
    <after>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect37" in2026="none" reason="A roll decides the way on.">
    <after>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="4">
          <choiceState section="sect333" set="enabled"/>
        </case>
        <case from="5">
          <choiceState section="sect134" set="enabled"/>
        </case>
      </randomTable>
    </after>
  </correction>

  <correction section="sect39" in2026="4aa1c4a6" reason="The penalty lasts for three rounds only.">
    <after>
      <afterCombatTurn turn="3">
        <combat combatSkillModifier="0"/>
      </afterCombatTurn>
    </after>
  </correction>

  <correction section="sect69" in2026="cd2e0670" reason="The Jadin Amulet of book 15 adds 1 to a roll to dodge a bolt.">
    <after>
      <test hasObject="jadinamulet">
        <randomTableIncrement increment="+1"/>
      </test>
    </after>
  </correction>

  <correction section="sect83" in2026="3c59f243" reason="A hero with both disciplines may use either.">
    <after>
      <test hasDiscipline="kaiscrn">
        <test expression="[KAILEVEL] >= 5">
          <choiceState section="sect36" set="enabled"/>
        </test>
      </test>
    </after>
  </correction>

  <correction section="sect92" in2026="387e5362" reason="Two Backpack Items are lost; putting down more does not bar the way.">
    <amend>
      <onInventoryEvent/>
      <forfeit count="2" of="backpack"/>
      <onInventoryEvent>
        <test hasObject="deathstaff">
          <choiceState section="sect270" set="enabled"/>
        </test>
      </onInventoryEvent>
    </amend>
  </correction>

  <correction section="sect93" in2026="96340d94" reason="The footnote lets a master of Magnakai Pathsmanship understand the Elder too.">
    <after>
      <test knowsDiscipline="pthmnshp">
        <choiceState section="sect243" set="enabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect97" in2026="7531c604" reason="The way on opens only when the fight is won.">
    <before>
      <choiceState section="all" set="disabled"/>
    </before>
    <after>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect109" in2026="c1dfaad9" reason="The Bow and the Arrow on its string burn up.">
    <after>
      <pick class="arrow" count="-1"/>
      <drop objectId="bow|jakan|silverbowduadon"/>
    </after>
  </correction>

  <correction section="sect121" in2026="16601fe5" reason="The wound decides the way on; a potion drunk afterwards does not.">
    <replace>
      <choiceState section="all" set="disabled"/>
      <randomTable zeroAsTen="true">
        <endurance count="-[RANDOM]"/>
        <test once="true" expression="[ENDURANCE] &lt;= 20">
          <choiceState section="sect265" set="enabled"/>
        </test>
        <test once="true" expression="[ENDURANCE] > 20">
          <choiceState section="sect114" set="enabled"/>
        </test>
      </randomTable>
    </replace>
  </correction>

  <correction section="sect132" in2026="7531c604" reason="The way on opens only when the fight is won.">
    <before>
      <choiceState section="all" set="disabled"/>
    </before>
    <after>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect164" in2026="cf0eb9e4" reason="Every wrong answer leads on to the second puzzle, 10 included.">
    <amend>
      <test expression="[NUMBERPICKER] != 10"/>
      <test expression="[NUMBERPICKER] != 6"/>
    </amend>
  </correction>

  <correction section="sect169" in2026="a3814026" reason="A hero short of 5 Crowns adds one Backpack Item; putting down more does not bar the way.">
    <replace>
      <test once="true" expression="[MONEY] &lt; 5">
        <forfeit of="backpack"/>
      </test>
      <pick class="money" count="-5"/>
    </replace>
  </correction>

  <correction section="sect204" in2026="c17e32ef" reason="A hero with both weapons may turn to the section of either.">
    <after>
      <test hasObject="helshezag">
        <choiceState section="sect81" set="enabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect207" in2026="d006fc07" reason="The night's rest heals after the meal, so it can make good the loss from going hungry.">
    <replace>
      <meal/>
      <test once="true" expression="[ENDURANCE] + 3 > [MAXENDURANCE]">
        <choiceSelected section="all">
          <endurance count="3"/>
        </choiceSelected>
      </test>
      <test expression="[ENDURANCE] + 3 &lt;= [MAXENDURANCE]">
        <endurance count="3"/>
      </test>
    </replace>
  </correction>

  <correction section="sect210" in2026="7747b47c" reason="The second Backpack Item, or the only one, is lost, and Meals count.">
    <replace>
      <executeOnce>
        <test expression="[BACKPACK-ITEMS-ON-ACTIONCHART] == 1">
          <drop backpackItemSlots="1"/>
        </test>
        <drop backpackItemSlots="2"/>
      </executeOnce>
    </replace>
  </correction>

  <correction section="sect226" in2026="ef24f4e1" reason="The directions cost 5 Crowns unless a fur is bought, and any number of furs are for sale.">
    <replace>
      <object objectId="coneyskinmitts" price="5" unlimited="true"/>
      <object objectId="wolfskincloaks" price="12" unlimited="true"/>
      <object objectId="wildcatpelts" price="12" unlimited="true"/>
      <object objectId="bearskincloaks" price="16" unlimited="true"/>
      <object objectId="whitewolfpelts" price="18" unlimited="true"/>
      <object objectId="kalkothhides" price="20" unlimited="true"/>
      <object objectId="blackcorvaylcloaks" price="35" unlimited="true"/>
      <test hasObject="coneyskinmitts|wolfskincloaks|wildcatpelts|bearskincloaks|whitewolfpelts|kalkothhides|blackcorvaylcloaks">
        <choiceState section="sect77" set="disabled"/>
      </test>
      <test not="true" hasObject="coneyskinmitts|wolfskincloaks|wildcatpelts|bearskincloaks|whitewolfpelts|kalkothhides|blackcorvaylcloaks" expression="[MONEY] >= 5">
        <choiceState section="sect174" set="disabled"/>
      </test>
      <choiceSelected section="sect174">
        <test not="true" hasObject="coneyskinmitts|wolfskincloaks|wildcatpelts|bearskincloaks|whitewolfpelts|kalkothhides|blackcorvaylcloaks">
          <pick class="money" count="-5"/>
        </test>
      </choiceSelected>
    </replace>
  </correction>

  <correction section="sect236" in2026="4f93fd12" reason="A hero who carries a Bow may be wielding his other weapon instead.">
    <after>
      <test hasCurrentWeapon="true">
        <test not="true" currentWeapon="quarterstaff">
          <choiceState section="sect131" set="enabled"/>
        </test>
      </test>
    </after>
  </correction>

  <correction section="sect247" in2026="97da6627" reason="This Ruby Ring is not called a Special Item, so it goes in the Backpack.">
    <amend>
      <object objectId="rubyring"/>
      <object objectId="rubyring16"/>
    </amend>
  </correction>

  <correction section="sect272" in2026="8eaa95ff" reason="The second Backpack Item, or the only one, is lost, and Meals count.">
    <replace>
      <pick class="arrow" count="-1"/>
      <executeOnce>
        <test expression="[BACKPACK-ITEMS-ON-ACTIONCHART] == 1">
          <drop backpackItemSlots="1"/>
        </test>
        <drop backpackItemSlots="2"/>
      </executeOnce>
    </replace>
  </correction>

  <correction section="sect287" in2026="ed65e93c" reason="A hero who has 10 Crowns may pay them for the directions.">
    <replace>
      <test expression="[MONEY] &lt; 10">
        <choiceState section="sect62" set="disabled"/>
      </test>
      <choiceSelected section="sect62">
        <pick class="money" count="-10"/>
      </choiceSelected>
    </replace>
  </correction>

  <correction section="sect290" in2026="2005a0a3" reason="The thief leaves 2, 3 or 5 Gold Crowns, whatever other coins are in the pouch.">
    <replace>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="3">
          <pick class="money" count="Math.min(0, 2 - [CROWNS])"/>
        </case>
        <case from="4" to="7">
          <pick class="money" count="Math.min(0, 3 - [CROWNS])"/>
        </case>
        <case from="8">
          <pick class="money" count="Math.min(0, 5 - [CROWNS])"/>
        </case>
        <choiceState section="all" set="enabled"/>
      </randomTable>
    </replace>
  </correction>

  <correction section="sect330" in2026="d6e80dcd" reason="The roll is the number of Arrows fired; it does not always empty the Quiver.">
    <replace>
      <choiceState section="all" set="disabled"/>
      <randomTable zeroAsTen="true">
        <pick class="arrow" count="-[RANDOM]"/>
        <test once="true" expression="[ARROWS] == 0">
          <choiceState section="sect268" set="enabled"/>
        </test>
        <test once="true" expression="[ARROWS] > 0">
          <choiceState section="sect167" set="enabled"/>
        </test>
      </randomTable>
    </replace>
  </correction>

  <correction section="sect332" in2026="add0a08b" reason="By the footnote, a hero without a Crown pays with a Backpack Item of his choice.">
    <replace>
      <test once="true" expression="[MONEY] &lt; 1">
        <forfeit of="backpack"/>
      </test>
      <test expression="[MONEY] >= 1">
        <pick class="money" count="-1"/>
      </test>
    </replace>
  </correction>

  <correction section="sect334" in2026="6194dd40" reason="Of the psychic attacks, only Kai-blast harms the automatons.">
    <after>
      <combat noKaiRay="true"/>
    </after>
  </correction>

  <correction section="sect345" in2026="3892000d" reason="The Deathstaff adds 10, and fighting with it in any round decides the way on.">
    <replace>
      <unregisterGlobalRule id="planeofdarkness"/>
      <choiceState section="all" set="disabled"/>
      <test currentWeapon="deathstaff">
        <combat combatSkillModifier="+10"/>
      </test>
      <afterCombatTurn turn="any">
        <test currentWeapon="deathstaff">
          <tag id="foughtwithdeathstaff"/>
        </test>
      </afterCombatTurn>
      <afterCombats>
        <choiceState section="sect324" set="enabled"/>
        <test hasTag="foughtwithdeathstaff">
          <choiceState section="sect26" set="enabled"/>
          <choiceState section="sect324" set="disabled"/>
        </test>
      </afterCombats>
    </replace>
  </correction>
</corrections>
