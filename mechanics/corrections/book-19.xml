<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect3" in2026="da44a7ee" reason="The bonus is the Sommerswerd's; another weapon does not get it.">
    <amend>
      <combat combatSkillModifier="+4"/>
      <test currentWeapon="sommerswerd">
        <combat combatSkillModifier="+4"/>
      </test>
    </amend>
  </correction>

  <correction section="sect14" in2026="0e1b490a" reason="No psychic attack works on this enemy, so neither does a Kai-ray.">
    <after>
      <combat noKaiRay="true"/>
    </after>
  </correction>

  <correction section="sect37" in2026="474b3695" reason="The spell is optional, so Kai-alchemy alone does not shut the last choice.">
    <amend>
      <test hasDiscipline="alchemy"/>
      <test hasDiscipline="alchemy">
        <choiceState section="sect233" set="enabled"/>
      </test>
    </amend>
  </correction>

  <correction section="sect44" in2026="0b7bdf92" reason="No psychic attack works on this enemy, so neither does a Kai-ray.">
    <after>
      <combat noKaiRay="true"/>
    </after>
  </correction>

  <correction section="sect62" in2026="3b63c133" reason="The shot needs the rank of Kai Grand Guardian, and the last choice is for those who cannot make it.">
    <amend>
      <choiceState section="sect138" set="enabled"/>
      <choiceState section="sect138" set="disabled"/>
    </amend>
    <after>
      <test isChoiceEnabled="sect138">
        <choiceState section="sect121" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect72" in2026="d3c42efd" reason="The blast costs 5 ENDURANCE more than the number picked.">
    <amend>
      <endurance count="-[RANDOM]"/>
      <endurance count="-[RANDOM] - 5"/>
    </amend>
  </correction>

  <correction section="sect83" in2026="5b7cca06" reason="The Jadin Amulet of book 15 adds 1 to a roll to escape ordinary missiles.">
    <after>
      <test hasObject="jadinamulet">
        <randomTableIncrement increment="+1"/>
      </test>
    </after>
  </correction>

  <correction section="sect87" in2026="f63771a7" reason="The shot gains every bonus of the bow, not that of Grand Weaponmastery alone.">
    <omit>
      <test hasWeaponskillWith="bow"/>
    </omit>
    <after>
      <randomTableIncrement increment="[BOWBONUS]"/>
    </after>
  </correction>

  <correction section="sect94" in2026="94b321f9" reason="The Jadin Amulet of book 15 adds 1 to a roll to escape ordinary missiles.">
    <after>
      <test hasObject="jadinamulet">
        <randomTableIncrement increment="+1"/>
      </test>
    </after>
  </correction>

  <correction section="sect105" in2026="f19aa9e0" reason="The bonus needs Assimilance as well. The Jadin Amulet of book 15 adds 1 to a roll to escape ordinary missiles.">
    <amend>
      <randomTableIncrement increment="2"/>
      <test hasDiscipline="assimila">
        <randomTableIncrement increment="+2"/>
      </test>
    </amend>
    <after>
      <test hasObject="jadinamulet">
        <randomTableIncrement increment="+1"/>
      </test>
    </after>
  </correction>

  <correction section="sect106" in2026="none" reason="The shot spends an Arrow.">
    <after>
      <pick class="arrow" count="-1"/>
    </after>
  </correction>

  <correction section="sect114" in2026="3cf8b4b5" reason="The bonus needs Assimilance as well.">
    <amend>
      <randomTableIncrement increment="3"/>
      <test hasDiscipline="assimila">
        <randomTableIncrement increment="+3"/>
      </test>
    </amend>
  </correction>

  <correction section="sect121" in2026="3bf1b6b3" reason="The hero may choose not to use the Discipline.">
    <omit>
      <choiceState section="sect314" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect126" in2026="20e7c526" reason="The arrow costs 2 ENDURANCE besides the 4 of the spell.">
    <before>
      <endurance count="-2"/>
    </before>
  </correction>

  <correction section="sect127" in2026="0e1b490a" reason="No psychic attack works on this enemy, so neither does a Kai-ray.">
    <after>
      <combat noKaiRay="true"/>
    </after>
  </correction>

  <correction section="sect132" in2026="none" reason="The hero draws the Sommerswerd for the fight that follows.">
    <after>
      <currentWeapon objectId="sommerswerd"/>
    </after>
  </correction>

  <correction section="sect135" in2026="97ff8333" reason="The hero may choose not to use the Discipline.">
    <omit>
      <choiceState section="sect311" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect141" in2026="62841391" reason="No psychic attack works on this enemy, so neither does a Kai-ray.">
    <after>
      <combat noKaiRay="true"/>
    </after>
  </correction>

  <correction section="sect154" in2026="04ac1d30" reason="The ring is the one from the urn, as in section 99.">
    <amend>
      <object objectId="rubyring"/>
      <object objectId="rubyring19"/>
    </amend>
  </correction>

  <correction section="sect207" in2026="6d89dbd7" reason="Room for the disc must be made with a Special Item that is not a weapon.">
    <replace>
      <pick objectId="bronzedisc"/>
      <test not="true" hasObject="bronzedisc">
        <choiceState section="sect308" set="disabled"/>
      </test>
      <test objectOnSection="bronzedisc" once="true">
        <message text="To make room for the Bronze Disc, put down a Special Item other than a weapon." es-text="Para hacer sitio al disco de bronce, deja un objeto especial que no sea un arma."/>
        <test expression="[WEAPONLIKE-CNT-ON-SECTION] > [WEAPON-ITEMS-CNT-ON-SECTION]">
          <choiceState section="sect308" set="disabled"/>
        </test>
      </test>
    </replace>
  </correction>

  <correction section="sect220" in2026="3b63c133" reason="The shot needs the rank of Kai Grand Guardian; the pack opens it to those below.">
    <amend>
      <choiceState section="sect138" set="enabled"/>
      <choiceState section="sect138" set="disabled"/>
    </amend>
  </correction>

  <correction section="sect232" in2026="f636bf55" reason="The Jadin Amulet of book 15 adds 1 to a roll to escape ordinary missiles.">
    <after>
      <test hasObject="jadinamulet">
        <randomTableIncrement increment="+1"/>
      </test>
    </after>
  </correction>

  <correction section="sect275" in2026="f39eb727" reason="The hero may choose not to use the Discipline.">
    <omit>
      <choiceState section="sect247" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect276" in2026="175ca993" reason="The hero has no time to draw a weapon, and the footnote takes the fight as an unarmed one.">
    <after>
      <combat noWeapon="true"/>
    </after>
  </correction>

  <correction section="sect288" in2026="none" reason="The bomb is thrown.">
    <after>
      <drop objectId="naphthabomb"/>
    </after>
  </correction>

  <correction section="sect299" in2026="0b7bdf92" reason="No psychic attack works on this enemy, so neither does a Kai-ray.">
    <after>
      <combat noKaiRay="true"/>
    </after>
  </correction>

  <correction section="sect304" in2026="5363bcf8" reason="The duel stops as soon as the double is down to 10 ENDURANCE, even before the first round.">
    <after>
      <test expression="[ENEMYENDURANCE] &lt;= 10">
        <disableCombats/>
        <choiceState section="sect151" set="enabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect305" in2026="35529db1" reason="Three Backpack Items are ruined, and Arrows cannot stand in for them.">
    <replace>
      <forfeit count="3" of="backpack"/>
    </replace>
  </correction>

  <correction section="sect321" in2026="d92e4b24" reason="One Special Item and one Backpack Item are lost, and an Arrow cannot stand in for either.">
    <replace>
      <endurance count="-8"/>
      <forfeit of="special"/>
      <forfeit of="backpack"/>
    </replace>
  </correction>

  <correction section="sect322" in2026="0b7bdf92" reason="No psychic attack works on this enemy, so neither does a Kai-ray.">
    <after>
      <combat noKaiRay="true"/>
    </after>
  </correction>

  <correction section="sect334" in2026="8d06bc1c" reason="The rank asked for is Grand Crown, which is ten disciplines.">
    <amend>
      <test expression="[KAILEVEL] >= 6"/>
      <test expression="[KAILEVEL] >= 10"/>
    </amend>
    <amend>
      <test not="true" expression="[KAILEVEL] >= 6"/>
      <test not="true" expression="[KAILEVEL] >= 10"/>
    </amend>
  </correction>

  <correction section="sect338" in2026="3b63c133" reason="The warrior's Sword may be taken, and the shot needs the rank of Kai Grand Guardian.">
    <amend>
      <choiceState section="sect138" set="enabled"/>
      <choiceState section="sect138" set="disabled"/>
    </amend>
    <after>
      <object objectId="sword"/>
    </after>
  </correction>

  <correction section="sect345" in2026="e43b1641" reason="The ring is the one from the urn, as in section 99.">
    <amend>
      <object objectId="rubyring"/>
      <object objectId="rubyring19"/>
    </amend>
  </correction>
</corrections>
