<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect2" in2026="9dc611df" reason="Psi-screen opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect315" set="disabled"/>
      <choiceState section="sect177" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect22" in2026="681eb1bd" reason="Pathsmanship opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect14" set="disabled"/>
      <choiceState section="sect78" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect27" in2026="42d66b7e" reason="Divination opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect47" set="disabled"/>
      <choiceState section="sect211" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect30" in2021="fb2196a9" in2026="fb2196a9" reason="The hero meets the Helghast with the Sommerswerd in hand.">
    <before>
      <currentWeapon objectId="sommerswerd"/>
    </before>
  </correction>

  <correction section="sect34" in2021="none" in2026="none" reason="A Meal is thrown to the spider.">
    <after>
      <drop objectId="meal|laumspurmeal"/>
    </after>
  </correction>

  <correction section="sect72" in2026="bfb29c73" reason="Divination or rank opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect32" set="disabled"/>
      <choiceState section="sect41" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect78" in2021="0539c6db" in2026="0539c6db" reason="A Meal of Laumspur is a Meal too.">
    <amend>
      <test not="true" expression="[MEALS] >= 1"/>
      <test not="true" hasObject="meal|laumspurmeal"/>
    </amend>
    <amend>
      <drop objectId="meal"/>
      <test expression="[MEALS] == 0">
        <use objectId="laumspurmeal"/>
      </test>
      <drop objectId="meal"/>
    </amend>
  </correction>

  <correction section="sect80" in2026="0efcd8b4" reason="Divination opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect312" set="disabled"/>
      <choiceState section="sect255" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect91" in2026="2ca947dd" reason="Divination opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect274" set="disabled"/>
      <choiceState section="sect66" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect112" in2021="ab39c7b6" in2026="ab39c7b6" reason="By the terms agreed in 280, a wrong answer means paying the toll.">
    <amend>
      <test expression="[NUMBERPICKER] != 3"/>
      <test expression="[NUMBERPICKER] != 3">
        <goToSection section="sect269"/>
      </test>
    </amend>
  </correction>

  <correction section="sect138" in2026="4341eb0d" reason="Pathsmanship opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect36" set="disabled"/>
      <choiceState section="sect300" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect168" in2026="268da5bb" reason="Arrows are also sold singly, at 2 Lune.">
    <after>
      <object objectId="arrow" count="1" price="2" currency="lune" unlimited="true"/>
    </after>
  </correction>

  <correction section="sect178" in2021="2c9bfe57" in2026="2c9bfe57" reason="The hero swallows the dose himself, so Oede also cures the korovax.">
    <before>
      <test not="true" hasObject="laumspurpotion3|laumspurmeal|laumspurpotion4|laumspurpotion|redpotionlaumspur|rendalimelixir|laumspurpotion8">
        <test hasObject="oedeherb">
          <unregisterGlobalRule id="book8sect156"/>
        </test>
      </test>
    </before>
  </correction>

  <correction section="sect187" in2026="0b337f60" in2021="0b337f60" reason="The weapon lost is the one without an edge that struck the blow.">
    <replace>
      <test hasWeaponType="mace|warhammer|quarterstaff|bow">
        <test not="true" objectOnSection="mace|warhammer|quarterstaff|bow|jakan|broninwarhammer|jewelledmace|silverbowduadon">
          <message text="Drop the Mace, Warhammer, Quarterstaff or Bow that you used." es-text="Deja la maza, el martillo de guerra, la estaca o el arco que has usado."/>
          <choiceState section="all" set="disabled"/>
        </test>
      </test>
    </replace>
  </correction>

  <correction section="sect191" in2021="8f3dcc00" in2026="b7d2bf97" reason="Paido's sword was only borrowed, and the door and the stairs are for anyone who wishes.">
    <replace>
      <drop objectId="paidosword"/>
      <pick objectId="vialofclearliquid"/>
      <choiceState section="all" set="disabled"/>
      <test hasObject="vialofclearliquid">
        <choiceState section="sect340" set="enabled"/>
        <choiceState section="sect157" set="enabled"/>
        <test hasDiscipline="dvnation|pthmnshp">
          <choiceState section="sect114" set="enabled"/>
        </test>
      </test>
    </replace>
  </correction>

  <correction section="sect204" in2026="3ed0dc2e" reason="Pathsmanship opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect14" set="disabled"/>
      <choiceState section="sect78" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect216" in2026="643188dc" reason="Divination opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect21" set="disabled"/>
      <choiceState section="sect175" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect258" in2021="17f76ae9" in2026="17f76ae9" reason="What is destroyed is a Weapon if the hero has one, and a Bow is no hand weapon to attack with.">
    <replace>
      <endurance count="-8"/>
      <forfeit of="weapon" otherwise="weaponlike"/>
      <test expression="[WEAPONLIKE-CNT-ON-ACTIONCHART] == [BOW-CNT-ON-ACTIONCHART]">
        <choiceState section="sect75" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect260" in2021="2352f3ea" in2026="2352f3ea" reason="A Meal of Laumspur is a Meal too.">
    <replace>
      <test not="true" hasObject="meal|laumspurmeal">
        <choiceState section="sect34" set="disabled"/>
      </test>
      <test not="true" hasDiscipline="psisurge">
        <choiceState section="sect250" set="disabled"/>
      </test>
      <test hasObject="meal|laumspurmeal" hasDiscipline="psisurge">
        <choiceState section="sect5" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect268" in2021="e607cf07" in2026="e607cf07" reason="Paido's sword was only borrowed for the fight.">
    <before>
      <drop objectId="paidosword"/>
    </before>
  </correction>

  <correction section="sect294" in2021="929b3e51" in2026="929b3e51" reason="The Meal given may be one of Laumspur.">
    <replace>
      <drop objectId="meal|laumspurmeal"/>
    </replace>
  </correction>

  <correction section="sect300" in2026="7dc24073" reason="Nexus opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect105" set="disabled"/>
      <choiceState section="sect123" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect301" in2026="ecf820db" reason="Huntmastery opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect290" set="disabled"/>
      <choiceState section="sect177" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect305" in2021="071579e3" in2026="071579e3" reason="The Bow is no use once the dogs have closed in.">
    <after>
      <test expression="[COMBATSDURATION] > 0">
        <choiceState section="sect164" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect308" in2021="fb2196a9" in2026="fb2196a9" reason="The hero meets the Helghast with the Sommerswerd in hand.">
    <before>
      <currentWeapon objectId="sommerswerd"/>
    </before>
  </correction>

  <correction section="sect315" in2026="d970b3e1" in2021="d970b3e1" reason="The choice asks for Psi-surge, not Psi-screen.">
    <amend>
      <test not="true" hasDiscipline="psiscrn"/>
      <test not="true" hasDiscipline="psisurge"/>
    </amend>
    <amend>
      <test hasDiscipline="psiscrn"/>
      <test hasDiscipline="psisurge"/>
    </amend>
  </correction>
</corrections>
