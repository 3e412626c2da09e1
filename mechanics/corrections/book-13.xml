<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect8" in2021="bb4db63f" in2026="bb4db63f" reason="Animal Mastery is used only at will, so it does not shut the way to 36.">
    <after>
      <test not="true" hasDiscipline="assimila">
        <choiceState section="sect36" set="enabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect47" in2026="b590ee37" in2021="03a2f198" reason="No psychic attack harms the Plaghatar, and only a blunt weapon costs 4 COMBAT SKILL, not bare hands.">
    <replace>
      <choiceState section="all" set="disabled"/>
      <combat noMindblast="true" noPsiSurge="true" noKaiSurge="true" noKaiBlast="true" noKaiRay="true" combatSkillModifier="0"/>
      <test currentWeapon="mace|quarterstaff|warhammer">
        <combat combatSkillModifier="-4"/>
      </test>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </replace>
  </correction>

  <correction section="sect56" in2021="afb3a6af" in2026="afb3a6af" reason="No psychic attack harms the Stragnah.">
    <after>
      <combat noKaiBlast="true" noKaiRay="true"/>
    </after>
  </correction>

  <correction section="sect58" in2021="ff1b4878" in2026="ff1b4878" reason="This is the jar of 253, not a second one.">
    <replace>
      <test not="true" hasObject="blackberriesjar">
        <object objectId="blackberriesjar"/>
      </test>
    </replace>
  </correction>

  <correction section="sect81" in2026="244da696" in2021="877437c9" reason="The Sommerswerd adds 4 if it is carried, in hand or not.">
    <amend>
      <test currentWeapon="sommerswerd"/>
      <test hasObject="sommerswerd"/>
    </amend>
  </correction>

  <correction section="sect146" in2021="0ded428a" in2026="0ded428a" reason="The hero keeps the map, which takes no room.">
    <amend>
      <object objectId="mapofmogaruith"/>
      <pick objectId="mapofmogaruith"/>
    </amend>
  </correction>

  <correction section="sect147" in2021="d0eeb5ad" in2026="d0eeb5ad" reason="The portcullis crushes the Backpack itself.">
    <after>
      <drop objectId="backpack"/>
    </after>
  </correction>

  <correction section="sect151" in2021="d5f08d48" reason="Every total from 5 up leads to 175.">
    <amend>
      <case from="5" to="9"/>
      <case from="5"/>
    </amend>
  </correction>

  <correction section="sect159" in2021="4cf535da" in2026="4cf535da" reason="The choice asks whether the Sommerswerd is carried, not whether it is in hand.">
    <amend>
      <test currentWeapon="sommerswerd"/>
      <test hasObject="sommerswerd"/>
    </amend>
  </correction>

  <correction section="sect184" in2021="6d697b27" in2026="6d697b27" reason="A hero with a Bow may decline to shoot.">
    <after>
      <choiceState section="sect251" set="enabled"/>
    </after>
  </correction>

  <correction section="sect198" in2026="f6ae2089" in2021="f6ae2089" reason="A Meal is owed, unless the hero can hunt.">
    <before>
      <meal/>
    </before>
  </correction>

  <correction section="sect202" in2021="afb3a6af" in2026="afb3a6af" reason="No psychic attack harms the Stragnah.">
    <after>
      <combat noKaiBlast="true" noKaiRay="true"/>
    </after>
  </correction>

  <correction section="sect221" in2026="6db28e29" in2021="6db28e29" reason="Without Kai-screen, COMBAT SKILL falls by 3.">
    <after>
      <combat mindforceCS="-3"/>
    </after>
  </correction>

  <correction section="sect226" in2026="40eacc6e" in2021="93d01864" reason="The roll loses 2 only at 15 ENDURANCE or less.">
    <amend>
      <test not="true" expression="[ENDURANCE] > 16"/>
      <test not="true" expression="[ENDURANCE] > 15"/>
    </amend>
  </correction>

  <correction section="sect234" in2021="8a59ec21" in2026="8a59ec21" reason="Nothing takes the Gold Key from the hero.">
    <omit>
      <drop objectId="goldkey"/>
    </omit>
  </correction>

  <correction section="sect243" in2021="c9e0265e" in2026="c9e0265e" reason="The bite costs 4 ENDURANCE before the fight, and the Sommerswerd is not one of the long weapons.">
    <before>
      <endurance count="-4"/>
    </before>
    <after>
      <test currentWeapon="sommerswerd">
        <combat combatSkillModifier="-6"/>
      </test>
    </after>
  </correction>

  <correction section="sect245" in2026="d3196cfc" reason="The totals part between 6 and 7, and the bonus needs more than 16 ENDURANCE.">
    <amend>
      <case to="3"/>
      <case to="6"/>
    </amend>
    <amend>
      <case from="4"/>
      <case from="7"/>
    </amend>
    <amend>
      <test expression="[ENDURANCE] >= 16"/>
      <test expression="[ENDURANCE] > 16"/>
    </amend>
  </correction>

  <correction section="sect245" in2021="d0c71b64" reason="The totals part between 6 and 7, and the bonus needs more than 16 ENDURANCE.">
    <amend>
      <case from="0" to="3"/>
      <case to="6"/>
    </amend>
    <amend>
      <case from="4" to="17"/>
      <case from="7"/>
    </amend>
    <amend>
      <test expression="[ENDURANCE] >= 16"/>
      <test expression="[ENDURANCE] > 16"/>
    </amend>
  </correction>

  <correction section="sect251" in2026="db98a586" reason="A Mentora adds 2 to a throw.">
    <after>
      <randomTableIncrement increment="[THROWBONUS]"/>
    </after>
  </correction>

  <correction section="sect251" in2021="1b4e0dd3" reason="A Mentora adds 2 to a throw.">
    <amend>
      <case from="7" to="13"/>
      <case from="7"/>
    </amend>
    <after>
      <randomTableIncrement increment="[THROWBONUS]"/>
    </after>
  </correction>

  <correction section="sect289" in2021="c6fc59d1" reason="The choices lead to 107 and 272.">
    <amend>
      <choiceState section="sect324" set="disabled"/>
      <choiceState section="sect107" set="disabled"/>
    </amend>
    <amend>
      <choiceState section="sect324" set="enabled"/>
      <choiceState section="sect107" set="enabled"/>
    </amend>
    <amend>
      <choiceState section="sect22" set="disabled"/>
      <choiceState section="sect272" set="disabled"/>
    </amend>
  </correction>

  <correction section="sect291" in2021="1bfce9c2" in2026="1bfce9c2" reason="No psychic attack harms the Stragnah.">
    <after>
      <combat noKaiBlast="true" noKaiRay="true"/>
    </after>
  </correction>

  <correction section="sect295" in2021="67cef476" in2026="67cef476" reason="The Sommerswerd is not one of the long weapons.">
    <after>
      <test currentWeapon="sommerswerd">
        <combat combatSkillModifier="-5"/>
      </test>
    </after>
  </correction>

  <correction section="sect313" in2021="ed0042d2" reason="The roll leads to 192 or 346.">
    <amend>
      <choiceState section="sect328" set="enabled"/>
      <choiceState section="sect192" set="enabled"/>
    </amend>
    <amend>
      <choiceState section="sect141" set="enabled"/>
      <choiceState section="sect346" set="enabled"/>
    </amend>
  </correction>

  <correction section="sect339" in2021="7a239ce3" in2026="7a239ce3" reason="No psychic attack harms the Plaghatar.">
    <after>
      <combat noKaiBlast="true" noKaiRay="true"/>
    </after>
  </correction>
</corrections>
