<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect25" in2026="25e42005" reason="Sunstrike's daylight bonus counts once, and stays when Karvas joins in.">
    <replace>
      <choiceState section="all" set="disabled"/>
      <test currentWeapon="sunstrike">
        <combat combatSkillModifierIncrement="+1"/>
      </test>
      <afterCombatTurn turn="3">
        <combat combatSkillModifierIncrement="+5"/>
      </afterCombatTurn>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </replace>
  </correction>

  <correction section="sect32" in2026="635ba08f" reason="A hero with money may pay the fare, but the farmer also takes a Weapon or a Backpack Item.">
    <replace>
      <choiceState section="all" set="disabled"/>
      <test expression="[MONEY] >= 2">
        <optionalRule text="Pay the fare (8 Lune or 2 Gold Crowns) instead of giving an item." es-text="Paga el pasaje (8 Lunes o 2 Coronas de Oro) en vez de entregar un objeto.">
          <pick class="money" count="-2"/>
          <choiceState section="all" set="enabled"/>
        </optionalRule>
      </test>
      <test not="true" isChoiceEnabled="sect125">
        <forfeit of="weapon|backpack"/>
        <test expression="[MONEY] &lt; 2 || [WEAPON-ITEMS-CNT-ON-SECTION] + [BACKPACK-ITEMS-CNT-ON-SECTION] > 0">
          <choiceState section="all" set="enabled"/>
        </test>
      </test>
      <meal/>
    </replace>
  </correction>

  <correction section="sect66" in2026="b46bf9b8" reason="The hero need not risk his Dagger on the lock.">
    <amend>
      <test hasWeaponType="dagger"/>
      <test hasWeaponType="dagger">
        <optionalRule text="Do not use a Dagger on the lock." es-text="No uses una Daga en la cerradura.">
          <registerGlobalRule id="daggerspared">
            <test sectionVisited="sect100">
              <unregisterGlobalRule id="daggerspared"/>
            </test>
          </registerGlobalRule>
        </optionalRule>
        <test not="true" isGlobalRuleRegistered="daggerspared">
          <randomTableIncrement increment="+2"/>
        </test>
      </test>
    </amend>
  </correction>

  <correction section="sect73" in2026="46a4bc8f" reason="A Grand Sentinel with Bardsmanship does not go on to the fight.">
    <after>
      <test isChoiceEnabled="sect81">
        <choiceState section="sect25" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect83" in2026="cfcc330d" reason="Sadanzo is a sorcerer, so Valiance has its higher bonus.">
    <after>
      <test currentWeapon="valiance">
        <combat combatSkillModifierIncrement="+3"/>
      </test>
    </after>
  </correction>

  <correction section="sect107" in2026="3447c41a" reason="The first round's penalty ends without taking Kaistar's night bonus with it.">
    <amend>
      <combat combatSkillModifier="0"/>
      <combat combatSkillModifierIncrement="+5"/>
    </amend>
  </correction>

  <correction section="sect145" in2026="6eb160b8" reason="The saddlebag also holds a Blanket, 2 Meals, a Dagger and a Tinderbox.">
    <after>
      <object objectId="blanket"/>
      <object objectId="meal" index="0"/>
      <object objectId="meal" index="1"/>
      <object objectId="dagger"/>
      <object objectId="tinderbox"/>
    </after>
  </correction>

  <correction section="sect153" in2026="none" reason="The guard collects the ticket.">
    <after>
      <drop objectId="riverboatticket"/>
    </after>
  </correction>

  <correction section="sect162" in2026="none" reason="The text ends in death.">
    <after>
      <death/>
    </after>
  </correction>

  <correction section="sect166" in2026="01a8fbf1" reason="The trader will not accept Ren.">
    <after refusedCurrency="ren"/>
  </correction>

  <correction section="sect212" in2026="eb4990de" reason="The Kai Weapon cannot be the Special Item that is lost, and an odd coin stays in the purse.">
    <replace>
      <endurance count="-2"/>
      <pick class="money" count="-Math.floor([CROWNS] / 2)"/>
      <pick class="money" count="-Math.floor([LUNE] / 2)" currency="lune"/>
      <pick class="money" count="-Math.floor([NOBLES] / 2)" currency="noble"/>
      <pick class="money" count="-Math.floor([REN] / 2)" currency="ren"/>
      <pick class="money" count="-Math.floor([SHEASUTORQS] / 2)" currency="sheasutorq"/>
      <forfeit of="special"/>
      <forfeit of="weapon"/>
      <forfeit of="backpack" count="2"/>
    </replace>
  </correction>

  <correction section="sect233" in2026="350eee5a" reason="Only a Dagger that was used on the lock breaks.">
    <amend>
      <drop objectId="dagger|stonedagger"/>
      <test not="true" isGlobalRuleRegistered="daggerspared">
        <drop objectId="dagger|stonedagger"/>
      </test>
    </amend>
  </correction>

  <correction section="sect266" in2026="31d4bd5f" reason="The ale costs 2 Gold Crowns or 8 Lune, and a hero with neither must still have a way on.">
    <replace>
      <test expression="[CROWNS] >= 2 || [LUNE] >= 8">
        <test expression="[REN] &lt; 20">
          <choiceState section="sect241" set="disabled"/>
        </test>
      </test>
      <test expression="[CROWNS] &lt; 2 &amp;&amp; [LUNE] &lt; 8">
        <choiceState section="sect37" set="disabled"/>
      </test>
      <choiceSelected section="sect37">
        <pick class="money" count="[CROWNS] &lt; 2 ? -8 : 0" currency="lune"/>
        <pick class="money" count="[CROWNS] &lt; 2 ? 0 : -2"/>
      </choiceSelected>
    </replace>
  </correction>

  <correction section="sect274" in2026="2591a73e" reason="A hero with Kai-alchemy may choose not to use it.">
    <after>
      <choiceState section="sect76" set="enabled"/>
    </after>
  </correction>

  <correction section="sect311" in2026="8985ca8c" reason="A hero with Elementalism may choose not to use it.">
    <after>
      <choiceState section="sect206" set="enabled"/>
    </after>
  </correction>

  <correction section="sect335" in2026="0fa247e5" reason="A Grand Sentinel with Bardsmanship and a Flute does not go on to the fight.">
    <after>
      <test isChoiceEnabled="sect81">
        <choiceState section="sect25" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect345" in2026="none" reason="The shot costs an Arrow.">
    <after>
      <pick class="arrow" count="-1"/>
    </after>
  </correction>
</corrections>
