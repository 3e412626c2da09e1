<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="imprvdsc" in2026="c834ba9c" reason="The burning blade is a standing rule that the engine keeps, so it must not be added a second time.">
    <remove/>
  </correction>

  <correction section="equipmnt" in2026="95a8ceaa" reason="Gold Crowns may be changed into Ren before the adventure begins.">
    <after>
      <numberPicker money="true" currency="crown" min="1" text="You may change Gold Crowns into Ren, ten to the Crown. How many Crowns?" es-text="Puedes cambiar Coronas de Oro por Ren, a diez por Corona. ¿Cuántas Coronas?" actionButton="Exchange" es-actionButton="Cambiar"/>
      <numberPickerChoosed>
        <pick class="money" count="-[NUMBERPICKER]"/>
        <pick class="money" count="[NUMBERPICKER] * 10" currency="ren"/>
        <numberPicker enabled="false"/>
      </numberPickerChoosed>
    </after>
  </correction>

  <correction section="sect5" in2026="30805af6" reason="The Poghlam is drunk, and restores 4 ENDURANCE, not 5.">
    <replace>
      <drop objectId="poghlam"/>
      <endurance count="+4"/>
    </replace>
  </correction>

  <correction section="sect29" in2026="a055ac83" reason="This Arrow was already spent in 54 or 173.">
    <omit>
      <pick class="arrow" count="-1"/>
    </omit>
  </correction>

  <correction section="sect37" in2026="24a54234" reason="Night has fallen on the city, which favours Kaistar.">
    <after>
      <test currentWeapon="kaistar">
        <combat combatSkillModifierIncrement="+2"/>
      </test>
    </after>
  </correction>

  <correction section="sect38" in2026="b2474a2a" reason="Only 2 to 4 lead to the wound; the unlisted 5 is taken kindly.">
    <amend>
      <case from="2" to="5"/>
      <case from="2" to="4"/>
    </amend>
    <amend>
      <case from="6"/>
      <case from="5"/>
    </amend>
  </correction>

  <correction section="sect45" in2026="351ca3fd" reason="The robes cost a Weapon, a Backpack Item and 3 Crowns, with another item for whichever is lacking.">
    <replace>
      <forfeit of="weapon"/>
      <forfeit of="backpack"/>
      <forfeit of="weapon|backpack" count="2"/>
      <test expression="[MONEY] &lt; 3" once="true">
        <forfeit of="weapon|backpack" count="3"/>
      </test>
      <pick class="money" count="-3"/>
    </replace>
  </correction>

  <correction section="sect83" in2026="79b10c86" reason="The robes cost a Weapon, a Backpack Item and 4 Crowns, with another item for whichever is lacking.">
    <replace>
      <forfeit of="weapon"/>
      <forfeit of="backpack"/>
      <forfeit of="weapon|backpack" count="2"/>
      <test expression="[MONEY] &lt; 4" once="true">
        <forfeit of="weapon|backpack" count="3"/>
      </test>
      <pick class="money" count="-4"/>
    </replace>
  </correction>

  <correction section="sect159" in2026="8d5c1375" reason="The toll is paid in Crowns only by a hero who lacks the Ren.">
    <after>
      <test expression="[REN] >= 20">
        <choiceState section="sect133" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect175" in2026="48693ed0" reason="The Poghlam is drunk.">
    <before>
      <drop objectId="poghlam"/>
    </before>
  </correction>

  <correction section="sect197" in2026="70c9eb55" reason="Kai-alchemy need not be used.">
    <after>
      <choiceState section="sect15" set="enabled"/>
    </after>
  </correction>

  <correction section="sect207" in2026="e407f646" reason="A hero with the Gold Talisman has a pass to show.">
    <after>
      <test hasObject="goldtalisman">
        <choiceState section="sect55" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect237" in2026="cdb86a74" reason="A total of 7 opens the lock.">
    <amend>
      <case from="4" to="7"/>
      <case from="4" to="6"/>
    </amend>
    <amend>
      <case from="8"/>
      <case from="7"/>
    </amend>
  </correction>

  <correction section="sect241" in2026="none" reason="The toll of 20 Ren is paid.">
    <after>
      <pick class="money" count="-20" currency="ren"/>
    </after>
  </correction>

  <correction section="sect280" in2026="none" reason="The bribe costs 2 more Gold Crowns.">
    <after>
      <pick class="money" count="-2" currency="crown"/>
    </after>
  </correction>

  <correction section="sect284" in2026="none" reason="An Arrow is shot.">
    <after>
      <pick class="arrow" count="-1"/>
    </after>
  </correction>

  <correction section="sect326" in2026="94564079" reason="This Arrow was already spent in 54.">
    <omit>
      <pick class="arrow" count="-1"/>
    </omit>
  </correction>
</corrections>
