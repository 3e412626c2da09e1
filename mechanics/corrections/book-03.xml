<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect12" in2021="d58b9c39" in2026="d58b9c39" reason="This Rope takes one place in the Backpack, and one of the three Meals is eaten that evening.">
    <replace>
      <pick objectId="meal" index="0"/>
      <pick objectId="meal" index="1"/>
      <pick objectId="sleepingfurs"/>
      <pick objectId="rope"/>
    </replace>
  </correction>

  <correction section="sect15" in2021="d7d61392" in2026="c531d80f" reason="Any Dagger or a Bone Sword will do for the lock, whether or not the hero has Mind Over Matter.">
    <replace>
      <choiceState section="sect185" set="disabled"/>
      <choiceState section="sect86" set="disabled"/>
      <test hasDiscipline="mindomtr">
        <choiceState section="sect185" set="enabled"/>
        <choiceState section="sect323" set="disabled"/>
      </test>
      <test hasWeaponType="dagger" hasObject="bonesword">
        <choiceState section="sect86" set="enabled"/>
        <choiceState section="sect323" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect16" in2021="c324c06c" in2026="c324c06c" reason="Two separate things are crushed, however many places each takes.">
    <replace>
      <forfeit of="backpack" count="2"/>
    </replace>
  </correction>

  <correction section="sect25" in2026="afba6e81" in2021="afba6e81" reason="The section is entered twice in the pack, but there is one Blue Stone Triangle.">
    <merge/>
  </correction>

  <correction section="sect26" in2026="ae83a33b" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect187" set="disabled"/>
      <choiceState section="sect63" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect29" in2026="0fd1db22" reason="A hero with both the Sommerswerd and Mind Over Matter may use either.">
    <after>
      <test hasDiscipline="mindomtr">
        <choiceState section="sect121" set="enabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect32" in2021="b848f21b" in2026="b848f21b" reason="The Kalkoth keep their earlier wounds, and after 138 there are only two.">
    <before>
      <test sectionVisited="sect138">
        <carryWounds section="sect138"/>
        <endurance enemy="true" index="2" count="-30" toast="false"/>
      </test>
      <test sectionVisited="sect263">
        <carryWounds section="sect263"/>
      </test>
    </before>
  </correction>

  <correction section="sect33" in2026="6d76a71c" reason="Tracking or Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect27" set="disabled"/>
      <choiceState section="sect314" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect40" in2026="fdc6aeef" reason="Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect125" set="disabled"/>
      <choiceState section="sect184" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect49" in2026="f7da5243" reason="Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect284" set="disabled"/>
      <choiceState section="sect199" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect69" in2026="af1c0ec0" reason="Camouflage opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect108" set="disabled"/>
      <choiceState section="sect198" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect76" in2026="cd048a36" reason="Any hero may back away down the stairs.">
    <omit>
      <choiceState section="sect261" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect82" in2026="2a8c6658" reason="Animal Kinship opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect138" set="disabled"/>
      <choiceState section="sect107" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect83" in2026="c62f9311" in2021="c62f9311" reason="The Mindforce takes 2 ENDURANCE once, not in every round.">
    <amend>
      <combat noMindblast="true" mindforceEP="-2"/>
      <test not="true" hasDiscipline="mindshld">
        <endurance count="-2"/>
      </test>
      <combat noMindblast="true"/>
    </amend>
  </correction>

  <correction section="sect85" in2026="53ecea8c" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect49" set="disabled"/>
      <choiceState section="sect212" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect86" in2021="6fcd9150" in2026="5e42e3f5" reason="The bonus is for skill with the blade in the lock: a Dagger or a Bone Sword.">
    <amend>
      <test weaponskillActive="true"/>
      <test hasWeaponType="dagger">
        <test hasWeaponskillWith="dagger">
          <randomTableIncrement increment="+3"/>
        </test>
      </test>
      <test hasObject="bonesword">
        <test hasWeaponskillWith="sword">
          <randomTableIncrement increment="reset"/>
          <randomTableIncrement increment="+3"/>
        </test>
      </test>
    </amend>
  </correction>

  <correction section="sect99" in2021="bb4dc948" in2026="bb4dc948" reason="The hero draws the Sommerswerd, and 328 allows no potion before this fight.">
    <before>
      <currentWeapon objectId="sommerswerd"/>
      <combat allowPotions="false"/>
    </before>
  </correction>

  <correction section="sect105" in2026="068168b1" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect321" set="disabled"/>
      <choiceState section="sect275" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect107" in2026="54893217" reason="Any hero who wishes may attack.">
    <omit>
      <choiceState section="sect138" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect114" in2026="acf17cec" reason="Hunting opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect23" set="disabled"/>
      <choiceState section="sect101" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect116" in2021="0dde868c" in2026="0dde868c" reason="The Red Potion of Laumspur is used up.">
    <after>
      <drop objectId="redpotionlaumspur"/>
    </after>
  </correction>

  <correction section="sect125" in2026="a55da1ea" reason="Camouflage opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect322" set="disabled"/>
      <choiceState section="sect207" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect132" in2021="c55ecfbb" in2026="c55ecfbb" reason="Nothing can be hunted in Kalte.">
    <amend>
      <meal/>
      <meal huntDisabled="true"/>
    </amend>
  </correction>

  <correction section="sect146" in2026="b6e525bd" reason="A hero with both the Sommerswerd and Mind Over Matter may use either.">
    <after>
      <test hasDiscipline="mindomtr">
        <choiceState section="sect121" set="enabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect150" in2021="d5b3d94f" in2026="cbc068a3" reason="Only the Sommerswerd leaves no choice, and an attack needs a weapon in hand.">
    <replace>
      <test not="true" hasObject="baknaroil">
        <endurance count="-2"/>
      </test>
      <choiceState section="sect120" set="disabled"/>
      <test not="true" hasObject="firesphere">
        <choiceState section="sect310" set="disabled"/>
      </test>
      <test hasCurrentWeapon="false">
        <choiceState section="sect18" set="disabled"/>
      </test>
      <test hasObject="sommerswerd">
        <choiceState section="all" set="disabled"/>
        <choiceState section="sect120" set="enabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect155" in2021="c3800052" in2026="2b4dfdd3" reason="Nothing can be hunted in Kalte.">
    <amend>
      <meal/>
      <meal huntDisabled="true"/>
    </amend>
  </correction>

  <correction section="sect182" in2026="aed0df55" reason="Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect114" set="disabled"/>
      <choiceState section="sect235" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect190" in2026="dd3619b6" reason="Any hero may search to the south.">
    <omit>
      <choiceState section="sect314" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect194" in2026="2c91bf43" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect308" set="disabled"/>
      <choiceState section="sect323" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect206" in2026="44842ca5" reason="Any hero may attack.">
    <omit>
      <choiceState section="sect161" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect210" in2026="fa1f36f6" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect236" set="disabled"/>
      <choiceState section="sect215" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect237" in2021="2ee07de1" in2026="2ee07de1" reason="Nothing can be hunted in Kalte.">
    <amend>
      <meal/>
      <meal huntDisabled="true"/>
    </amend>
  </correction>

  <correction section="sect274" in2026="9ee79d36" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect227" set="disabled"/>
      <choiceState section="sect306" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect276" in2026="63883ed5" reason="Hunting or Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect349" set="disabled"/>
      <choiceState section="sect50" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect294" in2021="f9e5c834" in2026="f9e5c834" reason="Nothing can be hunted in Kalte.">
    <replace>
      <meal index="0" huntDisabled="true"/>
      <meal index="1" huntDisabled="true"/>
    </replace>
  </correction>

  <correction section="sect303" in2026="346ed35d" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect308" set="disabled"/>
      <choiceState section="sect323" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect304" in2021="bb4dc948" in2026="bb4dc948" reason="The hero draws the Sommerswerd, and 170 allows no potion before this fight.">
    <before>
      <currentWeapon objectId="sommerswerd"/>
      <combat allowPotions="false"/>
    </before>
  </correction>

  <correction section="sect326" in2026="a8fc4ca0" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect308" set="disabled"/>
      <choiceState section="sect323" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect329" in2026="54893217" reason="Any hero who wishes may attack.">
    <omit>
      <choiceState section="sect138" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect332" in2026="fd488393" reason="Sixth Sense or Hunting opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect104" set="disabled"/>
      <choiceState section="sect69" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect343" in2021="0ace7e5a" in2026="0ace7e5a" reason="Only the Ice Barbarian is immune to Mindblast.">
    <omit>
      <combat noMindblast="true" index="0"/>
      <combat noMindblast="true" index="1"/>
      <combat noMindblast="true" index="2"/>
    </omit>
  </correction>
</corrections>
