<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect23" in2026="1292aee2" reason="A Grand Defender with Bardsmanship talks his way out.">
    <after>
      <test isChoiceEnabled="sect86">
        <choiceState section="sect127" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect30" in2026="67099356" reason="A hero with Kai-alchemy levitates and does not jump.">
    <after>
      <test isChoiceEnabled="sect331">
        <choiceState section="sect105" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect42" in2026="none" reason="The text ends in death.">
    <after>
      <death/>
    </after>
  </correction>

  <correction section="sect67" in2026="c7344f92" reason="Two Backpack Items are lost, but never the Kai Clothes.">
    <replace>
      <endurance count="-6"/>
      <forfeit of="backpack" count="2"/>
    </replace>
  </correction>

  <correction section="sect70" in2026="4368d1c5" reason="A Grand Master Superior with Animal Mastery repels the Vorka.">
    <after>
      <test isChoiceEnabled="sect63">
        <choiceState section="sect299" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect75" in2026="da49ad34" reason="A hero who wins before the last round has survived it too.">
    <after>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect136" in2026="6ffd0272" reason="The Blue Vial is drunk, and a hero who wins before the last round has survived it too.">
    <after>
      <drop objectId="bluevial"/>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect141" in2026="8761a46b" reason="Using Kai-alchemy is a choice.">
    <after>
      <test not="true" isChoiceEnabled="sect86">
        <choiceState section="sect127" set="enabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect154" in2026="420bdb44" reason="The Yellow Vial is drunk, and a hero who wins before the last round has survived it too.">
    <after>
      <drop objectId="yellowvial"/>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect160" in2026="c4b9c27a" reason="A win in exactly six rounds leads to 35.">
    <amend>
      <test expression="[COMBATSDURATION] > 6"/>
      <test expression="[COMBATSDURATION] >= 6"/>
    </amend>
  </correction>

  <correction section="sect178" in2026="0fb0c73e" reason="The blow is struck with the Kai Weapon, whichever weapon was in hand before.">
    <omit>
      <test weaponskillActive="true"/>
    </omit>
    <after>
      <test hasObject="spawnsmite|alema|magnara">
        <test hasWeaponskillWith="axe">
          <randomTableIncrement increment="+2"/>
        </test>
      </test>
      <test hasObject="sunstrike|kaistar|valiance|ulnarias">
        <test hasWeaponskillWith="sword">
          <randomTableIncrement increment="+2"/>
        </test>
      </test>
      <test hasObject="raumas|illuminatus|firefall">
        <test hasWeaponskillWith="broadsword">
          <randomTableIncrement increment="+2"/>
        </test>
      </test>
    </after>
  </correction>

  <correction section="sect182" in2026="d46be2c3" reason="The Red Vial is drunk, and a hero who wins before the last round has survived it too.">
    <after>
      <drop objectId="redvial"/>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect264" in2026="17bfa4c6" reason="Zorkaan is open to every psychic attack in this fight.">
    <omit>
      <combat noKaiBlast="true" noKaiRay="true" noKaiSurge="true" noMindblast="true" noPsiSurge="true"/>
    </omit>
  </correction>

  <correction section="sect284" in2026="adc81445" reason="A hero with only the Kai Clothes has no Backpack Item to lose.">
    <replace>
      <endurance count="-3"/>
      <forfeit of="backpack"/>
    </replace>
  </correction>

  <correction section="sect297" in2026="ed602fb5" reason="A wrong answer sets off the alarm in 248.">
    <amend>
      <toast text="Wrong number!"/>
      <goToSection section="sect248"/>
    </amend>
  </correction>

  <correction section="sect320" in2026="126a3b80" reason="Any kind of Dagger helps with the lock.">
    <amend>
      <test hasObject="dagger|spike"/>
      <test hasObject="spike" hasWeaponType="dagger"/>
    </amend>
  </correction>
</corrections>
