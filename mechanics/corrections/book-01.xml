<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect9" in2021="2f9710a0" in2026="2f9710a0" reason="The bearer of a Vordak Gem cannot take the way of one who has none.">
    <after>
      <test hasObject="vordakgem">
        <choiceState section="sect292" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect19" in2026="fd9b3049" reason="Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect272" set="disabled"/>
      <choiceState section="sect119" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect23" in2026="8caac76a" reason="Mind Over Matter opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect337" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect37" in2021="941cffda" in2026="941cffda" reason="The hero has to stop for a Meal.">
    <before>
      <meal/>
    </before>
  </correction>

  <correction section="sect46" in2026="6cc3be48" reason="Sixth Sense opens one more way; the ferry and the shore are for anyone who wishes.">
    <replace>
      <test not="true" hasDiscipline="sixthsns">
        <choiceState section="sect296" set="disabled"/>
      </test>
      <test expression="[MONEY] &lt; 2">
        <choiceState section="sect246" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect62" in2021="bf1e9ab7" in2026="bf1e9ab7" reason="Only one of the three Swords may be kept.">
    <after>
      <pickLimit count="1" objectId="sword"/>
    </after>
  </correction>

  <correction section="sect83" in2026="9c073fe0" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect205" set="disabled"/>
      <choiceState section="sect180" set="disabled"/>
      <choiceState section="sect232" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect88" in2026="2aa38886" reason="The Spear has a capital letter, which marks it as a thing that can be taken.">
    <before>
      <object objectId="spear"/>
    </before>
  </correction>

  <correction section="sect91" in2026="e259fbda" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect152" set="disabled"/>
      <choiceState section="sect7" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect113" in2021="26376144" in2026="26376144" reason="The hero packs both Meals of Laumspur.">
    <replace>
      <pick objectId="laumspurmeal" index="0"/>
      <pick objectId="laumspurmeal" index="1"/>
    </replace>
  </correction>

  <correction section="sect125" in2026="04527c52" reason="Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect27" set="disabled"/>
      <choiceState section="sect214" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect144" in2021="0af127ae" in2026="0af127ae" reason="The thief takes a Backpack Item, and a Weapon only from a hero who has none.">
    <replace>
      <forfeit of="backpack" otherwise="weapon"/>
      <endurance count="-2"/>
    </replace>
  </correction>

  <correction section="sect175" in2026="f3631ca3" reason="Camouflage opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect41" set="disabled"/>
      <choiceState section="sect116" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect203" in2026="09c2d51c" in2021="09c2d51c" reason="The blast decides the way on; a potion drunk afterwards does not.">
    <replace>
      <endurance count="-10"/>
      <test once="true" expression="[ENDURANCE] &lt; 10">
        <choiceState section="sect80" set="disabled"/>
      </test>
      <test once="true" expression="[ENDURANCE] >= 10">
        <choiceState section="sect344" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect211" in2026="d943d519" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect173" set="disabled"/>
      <choiceState section="sect106" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect272" in2021="0407f5ca" in2026="0407f5ca" reason="A hero with Tracking need not use it.">
    <after>
      <choiceState section="sect305" set="enabled"/>
    </after>
  </correction>

  <correction section="sect291" in2021="6a417e7b" in2026="6a417e7b" reason="The hero takes the Dagger or a Spear, not both.">
    <after>
      <pickLimit count="1" objectId="dagger|spear"/>
    </after>
  </correction>

  <correction section="sect311" in2026="20c4863c" reason="Camouflage opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect279" set="disabled"/>
      <choiceState section="sect47" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect326" in2021="b58d121a" in2026="b58d121a" reason="Nothing in the text takes the Golden Key away.">
    <remove/>
  </correction>

  <correction section="sect347" in2021="d857f5ef" in2026="d857f5ef" reason="By the footnote, any number of Torches may be taken.">
    <amend>
      <object objectId="torch"/>
      <object objectId="torch" unlimited="true"/>
    </amend>
  </correction>
</corrections>
