<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect21" in2021="0dd0a4e6" in2026="8dfddc8f" reason="The Crown for the room comes out of the winnings, so the roll is made first.">
    <replace>
      <choiceState section="all" set="disabled"/>
      <randomTable zeroAsTen="true">
        <pick class="money" count="[RANDOM] * 3"/>
        <pick class="money" count="-1"/>
        <choiceState section="all" set="enabled"/>
      </randomTable>
      <object objectId="dagger"/>
    </replace>
  </correction>

  <correction section="sect35" in2026="73d53ddb" reason="Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect155" set="disabled"/>
      <choiceState section="sect293" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect40" in2021="4d41f60a" in2026="4d41f60a" reason="The potion is handed over and goes on the Action Chart.">
    <amend>
      <object objectId="laumspurpotion"/>
      <pick objectId="laumspurpotion"/>
    </amend>
  </correction>

  <correction section="sect63" in2026="b4a48efd" reason="Animal Kinship opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect188" set="disabled"/>
      <choiceState section="sect201" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect64" in2026="af4ab7e8" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect134" set="disabled"/>
      <choiceState section="sect208" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect86" in2021="3bb24175" in2026="3bb24175" reason="The hero takes the Mace along with the Crowns.">
    <amend>
      <object objectId="mace"/>
      <pick objectId="mace"/>
    </amend>
  </correction>

  <correction section="sect88" in2026="1cb8aefe" reason="Camouflage opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect150" set="disabled"/>
      <choiceState section="sect71" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect91" in2021="3b1de67e" in2026="3b1de67e" reason="The merchant gives two things, and each Meal is one of them.">
    <after>
      <pickLimit count="2"/>
    </after>
  </correction>

  <correction section="sect102" in2021="58b85c73" in2026="496e8bc7" reason="Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect64" set="disabled"/>
      <choiceState section="sect164" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect117" in2021="9d045c0f" in2026="9d045c0f" reason="Only a hero without the fare has to walk.">
    <after>
      <test expression="[MONEY] >= 1">
        <choiceState section="sect292" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect118" in2026="2be5d48a" reason="Animal Kinship opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect23" set="disabled"/>
      <choiceState section="sect340" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect128" in2021="f83a0947" in2026="f83a0947" reason="These zombies are not said to be immune to Mindblast.">
    <omit>
      <combat noMindblast="true"/>
    </omit>
  </correction>

  <correction section="sect131" in2026="45bb4556" in2021="45bb4556" reason="The thieves are fought bare-handed.">
    <after>
      <combat index="0" noWeapon="true"/>
      <combat index="1" noWeapon="true"/>
      <combat index="2" noWeapon="true"/>
    </after>
  </correction>

  <correction section="sect142" in2021="none" in2026="none" reason="Every pass is paid for, and the boy in 327 then asks no more than the hero has left.">
    <after>
      <resetSectionState sectionId="sect75"/>
      <test not="true" hasObject="portbaxpapers">
        <resetSectionState sectionId="sect327"/>
      </test>
    </after>
  </correction>

  <correction section="sect160" in2021="884e478a" in2026="884e478a" reason="Weaponskill can be shown only with a Weapon.">
    <after>
      <test expression="[WEAPONLIKE-CNT-ON-ACTIONCHART] == 0">
        <choiceState section="sect255" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect164" in2026="08f782aa" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect52" set="disabled"/>
      <choiceState section="sect256" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect176" in2026="6d2cfbfe" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect45" set="disabled"/>
      <choiceState section="sect277" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect231" in2026="ca7c086b" reason="Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect177" set="disabled"/>
      <choiceState section="sect24" set="disabled"/>
      <choiceState section="sect253" set="disabled"/>
      <choiceState section="sect319" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect232" in2021="af22f56a" in2026="bbf27877" reason="Sixth Sense opens one more way and shuts none; a bribe needs gold.">
    <replace>
      <test not="true" hasDiscipline="sixthsns">
        <choiceState section="sect149" set="disabled"/>
      </test>
      <test not="true" hasObject="sealofhammerdal">
        <choiceState section="sect223" set="disabled"/>
      </test>
      <test expression="[MONEY] &lt; 1">
        <choiceState section="sect68" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect233" in2021="9d045c0f" in2026="9d045c0f" reason="Only a hero without the fare has to walk.">
    <after>
      <test expression="[MONEY] >= 1">
        <choiceState section="sect292" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect240" in2021="7dc519ca" in2026="7dc519ca" reason="Half of an odd loss is rounded in the hero's favour.">
    <amend>
      <endurance count="([MAXENDURANCE] - [ENDURANCE]) / 2"/>
      <endurance count="([MAXENDURANCE] - [ENDURANCE] + 1) / 2"/>
    </amend>
  </correction>

  <correction section="sect244" in2026="b492becd" reason="Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect47" set="disabled"/>
      <choiceState section="sect207" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect250" in2021="6bd58881" in2026="6bd58881" reason="A bribe needs gold.">
    <after>
      <test expression="[MONEY] &lt; 1">
        <choiceState section="sect68" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect254" in2026="4fa63a31" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect69" set="disabled"/>
      <choiceState section="sect183" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect258" in2026="01b06068" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect17" set="disabled"/>
      <choiceState section="sect5" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect265" in2026="bf629618" reason="Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect84" set="disabled"/>
      <choiceState section="sect191" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect271" in2026="bcd5a076" reason="Camouflage opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect157" set="disabled"/>
      <choiceState section="sect65" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect290" in2021="73573e4d" in2026="2ee07de1" reason="Gorn Cove lies in the Wildlands, where 346 rules out hunting.">
    <amend>
      <meal/>
      <meal huntDisabled="true"/>
    </amend>
  </correction>

  <correction section="sect307" in2021="f6f92ba8" in2026="f6f92ba8" reason="A bribe needs gold.">
    <after>
      <test expression="[MONEY] &lt; 1">
        <choiceState section="sect57" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect314" in2026="498ab26e" in2021="2848ef16" reason="Any hero may eat the food or refuse it; one who refuses eats a Meal, and loses 3 ENDURANCE only if he has none.">
    <amend>
      <endurance count="-3"/>
      <test expression="[MEALS] == 0">
        <test not="true" hasObject="laumspurmeal|meal3">
          <endurance count="-3"/>
        </test>
        <test hasObject="laumspurmeal|meal3">
          <use objectId="laumspurmeal|meal3"/>
        </test>
      </test>
      <pick class="meal" count="-1"/>
    </amend>
    <after>
      <choiceState section="sect36" set="enabled"/>
      <choiceState section="sect178" set="enabled"/>
    </after>
  </correction>

  <correction section="sect315" in2026="603a3852" reason="Mind Over Matter opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect190" set="disabled"/>
      <choiceState section="sect175" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect321" in2021="e98f5b8a" in2026="e98f5b8a" reason="A Meal of Laumspur is food too.">
    <replace>
      <test not="true" hasObject="meal|laumspurmeal">
        <endurance count="-2"/>
      </test>
    </replace>
  </correction>

  <correction section="sect328" in2026="f2b62de7" reason="Only the Pendant leaves no choice; Tracking opens one more way.">
    <replace>
      <test hasTag="crystalstar">
        <choiceState section="all" set="disabled"/>
        <choiceState section="sect113" set="enabled"/>
      </test>
      <test not="true" hasTag="crystalstar">
        <choiceState section="sect113" set="disabled"/>
        <test not="true" hasDiscipline="tracking">
          <choiceState section="sect204" set="disabled"/>
        </test>
      </test>
    </replace>
  </correction>

  <correction section="sect332" in2026="b0e41392" in2021="b0e41392" reason="The Helghast is immune to Mindblast, and by 59 only the Magic Spear wounds it.">
    <after>
      <currentWeapon objectId="magicspear"/>
      <combat noMindblast="true"/>
      <test sectionVisited="sect59">
        <combat damageMultiplier="0"/>
      </test>
      <test currentWeapon="magicspear">
        <combat damageMultiplier="1"/>
      </test>
    </after>
  </correction>

  <correction section="sect334" in2026="ba8d8dd1" reason="Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect115" set="disabled"/>
      <choiceState section="sect291" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect337" in2026="05dfde9d" reason="Hunting opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect228" set="disabled"/>
      <choiceState section="sect171" set="disabled"/>
    </omit>
  </correction>
</corrections>
