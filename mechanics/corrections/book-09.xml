<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect3" in2021="7b745cfc" in2026="7b745cfc" reason="Only a fight of more than three rounds brings the patrol.">
    <replace>
      <choiceState section="all" set="disabled"/>
      <afterCombats>
        <test expression="[COMBATSDURATION] &lt;= 3">
          <choiceState section="sect117" set="enabled"/>
        </test>
        <test expression="[COMBATSDURATION] > 3">
          <choiceState section="sect276" set="enabled"/>
        </test>
      </afterCombats>
    </replace>
  </correction>

  <correction section="sect10" in2026="e84a947d" in2021="e84a947d" reason="A hero who no longer has the Dagger of Vashna must still be able to fight.">
    <amend>
      <test currentWeapon="daggerofvashna"/>
      <test currentWeapon="daggerofvashna">
        <disableCombats disabled="false"/>
      </test>
      <test not="true" hasObject="daggerofvashna" objectOnSection="daggerofvashna">
        <disableCombats disabled="false"/>
      </test>
    </amend>
  </correction>

  <correction section="sect11" in2021="4fe4cf98" reason="Huntmastery finds food in Zaaryx.">
    <omit>
      <meal index="0" huntDisabled="true"/>
      <meal index="1" huntDisabled="true"/>
    </omit>
    <before>
      <test hasDiscipline="hntmstry">
        <meal index="0"/>
        <meal index="1"/>
      </test>
      <test not="true" hasDiscipline="hntmstry">
        <meal index="0" huntDisabled="true"/>
        <meal index="1" huntDisabled="true"/>
      </test>
    </before>
  </correction>

  <correction section="sect18" in2026="aa14bd7f" reason="Divination opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect265" set="disabled"/>
      <choiceState section="sect123" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect24" in2021="0b337f60" in2026="0b337f60" reason="What is lost is one Weapon, never a Special Item.">
    <replace>
      <forfeit of="weapon"/>
    </replace>
  </correction>

  <correction section="sect29" in2021="530a02c1" in2026="530a02c1" reason="These are the pills found in 155, not a second vial.">
    <amend>
      <object objectId="vialbluepills3"/>
      <test not="true" hasObject="vialbluepills3">
        <object objectId="vialbluepills3"/>
      </test>
    </amend>
  </correction>

  <correction section="sect40" in2026="94e9248e" reason="Divination opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect103" set="disabled"/>
      <choiceState section="sect111" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect52" in2026="c257b896" reason="Pathsmanship opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect187" set="disabled"/>
      <choiceState section="sect252" set="disabled"/>
      <choiceState section="sect318" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect104" in2021="ae30487d" in2026="ae30487d" reason="The penalty for being taken from behind is 3.">
    <amend>
      <combat combatSkillModifier="-2"/>
      <combat combatSkillModifier="-3"/>
    </amend>
  </correction>

  <correction section="sect108" in2026="0a6bc914" reason="Divination opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect230" set="disabled"/>
      <choiceState section="sect340" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect111" in2026="f47ba367" reason="Divination opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect45" set="disabled"/>
      <choiceState section="sect63" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect115" in2021="c0437635" in2026="c0437635" reason="A wrong answer loses the wager.">
    <amend>
      <test expression="[NUMBERPICKER] != 5"/>
      <test expression="[NUMBERPICKER] != 5">
        <goToSection section="sect204"/>
      </test>
    </amend>
  </correction>

  <correction section="sect155" in2021="58dfe0a0" in2026="16c580cc" reason="Anyone may keep the pills; Curing only tells what they are.">
    <after>
      <object objectId="vialbluepills3"/>
    </after>
  </correction>

  <correction section="sect163" in2021="0332b34b" reason="A hero with nothing to give must be able to go on.">
    <after>
      <test once="true" expression="[MONEY] &lt; 1">
        <choiceState section="sect235" set="enabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect172" in2021="a5bd9dcb" in2026="a5bd9dcb" reason="This whistle goes in the Backpack.">
    <amend>
      <object objectId="brasswhistle"/>
      <object objectId="brasswhistle9"/>
    </amend>
  </correction>

  <correction section="sect175" in2021="5fc1ef2a" reason="Huntmastery finds food in Zaaryx.">
    <omit>
      <meal huntDisabled="true"/>
    </omit>
    <before>
      <test hasDiscipline="hntmstry">
        <meal/>
      </test>
      <test not="true" hasDiscipline="hntmstry">
        <meal huntDisabled="true"/>
      </test>
    </before>
  </correction>

  <correction section="sect189" in2026="92af9884" reason="The bribe in gold comes to 2 Crowns.">
    <amend>
      <test not="true" expression="[CROWNS] >= 1"/>
      <test not="true" expression="[CROWNS] >= 2"/>
    </amend>
  </correction>

  <correction section="sect204" in2021="59a2921a" in2026="59a2921a" reason="The right answer wins the stake back, so it must not be left lying here.">
    <amend>
      <test expression="[NUMBERPICKER] == 50"/>
      <test expression="[NUMBERPICKER] == 50 &amp;&amp; [BACKPACK-ITEMS-CNT-ON-SECTION] + [SPECIAL-ITEMS-ON-SECTION] > 0">
        <toast text="Right! Pick up your stake, then give the answer again." es-text="¡Correcto! Recoge lo que apostaste y vuelve a dar la respuesta."/>
      </test>
      <test expression="[NUMBERPICKER] == 50 &amp;&amp; [BACKPACK-ITEMS-CNT-ON-SECTION] + [SPECIAL-ITEMS-ON-SECTION] == 0"/>
    </amend>
  </correction>

  <correction section="sect206" in2021="971a37f1" in2026="971a37f1" reason="A Meal of Laumspur is a Meal too.">
    <replace>
      <test not="true" hasObject="meal|laumspurmeal">
        <choiceState section="sect271" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect212" in2021="f6c1859e" in2026="f6c1859e" reason="The question is whether the hero got out of the tower, not whether he met Sogh there.">
    <amend>
      <test sectionVisited="sect316"/>
      <test sectionVisited="sect139"/>
    </amend>
  </correction>

  <correction section="sect215" in2021="832dc76f" in2026="5ca8a758" reason="The Dagger is thrown, and does not come back.">
    <after>
      <drop objectId="dagger"/>
      <randomTableIncrement increment="[THROWBONUS]"/>
    </after>
  </correction>

  <correction section="sect218" in2021="066bbfa0" reason="Huntmastery finds food in Zaaryx.">
    <omit>
      <meal huntDisabled="true"/>
    </omit>
    <before>
      <test hasDiscipline="hntmstry">
        <meal/>
      </test>
      <test not="true" hasDiscipline="hntmstry">
        <meal huntDisabled="true"/>
      </test>
    </before>
  </correction>

  <correction section="sect229" in2021="2f483462" in2026="429ecacb" reason="The roll is for a shot, so skill with the Bow counts.">
    <after>
      <randomTableIncrement increment="[BOWBONUS]"/>
    </after>
  </correction>

  <correction section="sect239" in2021="c3eb8c31" in2026="70a76e57" reason="The roll is for a thrown weapon.">
    <after>
      <randomTableIncrement increment="[THROWBONUS]"/>
    </after>
  </correction>

  <correction section="sect248" in2021="98e181eb" in2026="170f7dd4" reason="Psi-surge does not bar the other attacks, and a throw needs a Dagger.">
    <after>
      <choiceState section="sect3" set="enabled"/>
      <choiceState section="sect215" set="enabled"/>
      <test not="true" hasWeaponType="dagger">
        <choiceState section="sect215" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect261" in2021="61906139" in2026="61906139" reason="A single Lune is enough to drop.">
    <amend>
      <test expression="( [MONEY-ON-SECTION] > 0 || [BACKPACK-ITEMS-CNT-ON-SECTION] > 0 || [SPECIAL-ITEMS-ON-SECTION] > 0 || [WEAPON-ITEMS-CNT-ON-SECTION] > 0 )"/>
      <test expression="( [MONEY-ON-SECTION] > 0 || [BACKPACK-ITEMS-CNT-ON-SECTION] > 0 || [SPECIAL-ITEMS-ON-SECTION] > 0 || [WEAPON-ITEMS-CNT-ON-SECTION] > 0 )" objectOnSection="money"/>
    </amend>
  </correction>

  <correction section="sect267" in2021="none" in2026="none" reason="The guards take the weapons found since the cell; they come back with the rest.">
    <after>
      <saveInventoryState objectsType="weaponlike" restorePoint="book9InventoryLost"/>
      <drop objectId="allweaponlike"/>
    </after>
  </correction>

  <correction section="sect271" in2021="6792a44a" in2026="6792a44a" reason="The Meal given may be one of Laumspur.">
    <amend>
      <drop objectId="meal"/>
      <drop objectId="meal|laumspurmeal"/>
    </amend>
  </correction>

  <correction section="sect314" in2021="2067c352" in2026="19248e34" reason="To roll is to have chosen flight.">
    <replace>
      <test canUseBow="false">
        <choiceState section="sect183" set="disabled"/>
      </test>
      <choiceState section="sect293" set="disabled"/>
      <choiceState section="sect257" set="disabled"/>
      <randomTable>
        <choiceState section="sect183" set="disabled"/>
        <choiceState section="sect244" set="disabled"/>
        <case to="3">
          <choiceState section="sect293" set="enabled"/>
        </case>
        <case from="4">
          <choiceState section="sect257" set="enabled"/>
        </case>
      </randomTable>
    </replace>
  </correction>

  <correction section="sect339" in2021="none" in2026="none" reason="The wager needs a Special Item or three Backpack Items.">
    <after>
      <test expression="[SPECIAL-ITEMS-ON-ACTIONCHART] &lt; 1 &amp;&amp; [BACKPACK-ITEMS-ON-ACTIONCHART] &lt; 3">
        <choiceState section="sect115" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect342" in2021="f89b78e4" in2026="f89b78e4" reason="The footnote leaves it open whether the Platinum Amulet serves for Nexus, so its bearer may take either way.">
    <after>
      <test hasObject="kazanoudamulet">
        <choiceState section="sect159" set="enabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect346" in2021="0e009da8" in2026="0e009da8" reason="The Backpack itself sinks with its contents.">
    <amend>
      <drop objectId="backpackcontent"/>
      <drop objectId="backpack"/>
    </amend>
  </correction>
</corrections>
