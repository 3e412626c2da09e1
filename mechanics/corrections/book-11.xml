<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="tssf" in2026="57db68a0" in2021="57db68a0" reason="All lost ENDURANCE returns between adventures.">
    <before>
      <endurance count="+[MAXENDURANCE]"/>
    </before>
  </correction>

  <correction section="sect34" in2026="71b4d8ac" in2021="71b4d8ac" reason="The poison adds 2 only to a round in which the hero is wounded.">
    <amend>
      <combat turnLoss="-2"/>
      <combat turnLossIfWounded="-2"/>
    </amend>
    <amend>
      <combat turnLoss="0"/>
      <combat turnLossIfWounded="0"/>
    </amend>
  </correction>

  <correction section="sect62" in2026="bbf8a860" in2021="3ff1970c" reason="The footnote leaves it open that the Platinum Amulet stands in for Nexus.">
    <after>
      <test hasObject="kazanoudamulet">
        <test not="true" hasDiscipline="nexus|hntmstry">
          <randomTableIncrement increment="+4"/>
        </test>
      </test>
    </after>
  </correction>

  <correction section="sect73" in2026="b34b39ef" in2021="b34b39ef" reason="Half the Meals and two Backpack Items fall out, and no Special Item.">
    <replace>
      <pick class="meal" count="-Math.floor([MEALS] / 2)"/>
      <drop backpackItemSlots="2|4"/>
    </replace>
  </correction>

  <correction section="sect78" in2026="9b245cdb" in2021="9b245cdb" reason="Any food in the Backpack serves as the Meal, and a hunter needs none.">
    <replace>
      <test not="true" hasObject="meal|laumspurmeal|meal3|meallaumwort" knowsDiscipline="hunting|hntmstry">
        <choiceState section="sect231" set="disabled"/>
      </test>
      <choiceSelected section="sect231">
        <test not="true" knowsDiscipline="hunting|hntmstry">
          <test expression="[MEALS] == 0">
            <test not="true" hasObject="laumspurmeal|meal3|meallaumwort">
              <endurance count="-3"/>
            </test>
            <test hasObject="laumspurmeal|meal3|meallaumwort">
              <use objectId="laumspurmeal|meal3|meallaumwort"/>
            </test>
          </test>
          <pick class="meal" count="-1"/>
        </test>
      </choiceSelected>
    </replace>
  </correction>

  <correction section="sect95" in2026="bbf8a860" in2021="3ff1970c" reason="The footnote leaves it open that the Platinum Amulet stands in for Nexus.">
    <after>
      <test hasObject="kazanoudamulet">
        <test not="true" hasDiscipline="nexus|hntmstry">
          <randomTableIncrement increment="+4"/>
        </test>
      </test>
    </after>
  </correction>

  <correction section="sect170" in2026="b8a73b3e" in2021="6b9a6cc8" reason="Any food in the Backpack serves as the Meal, a hunter needs none, and any hero may go without.">
    <replace>
      <test not="true" hasDiscipline="curing">
        <choiceState section="sect78" set="disabled"/>
      </test>
      <test hasObject="meal|laumspurmeal|meal3|meallaumwort">
        <test not="true" knowsDiscipline="hunting|hntmstry">
          <optionalRule text="Keep your food and go hungry: lose 3 ENDURANCE and turn to 231." es-text="Guarda tu comida y pasa hambre: pierde 3 puntos de RESISTENCIA y pasa al 231.">
            <endurance count="-3"/>
            <goToSection section="sect231"/>
          </optionalRule>
        </test>
      </test>
      <choiceSelected section="sect231">
        <test not="true" knowsDiscipline="hunting|hntmstry">
          <test expression="[MEALS] == 0">
            <test not="true" hasObject="laumspurmeal|meal3|meallaumwort">
              <endurance count="-3"/>
            </test>
            <test hasObject="laumspurmeal|meal3|meallaumwort">
              <use objectId="laumspurmeal|meal3|meallaumwort"/>
            </test>
          </test>
          <pick class="meal" count="-1"/>
        </test>
      </choiceSelected>
    </replace>
  </correction>

  <correction section="sect223" in2026="none" in2021="none" reason="A fight that the hero fled on his way to the tomb can be met again, and must be fought.">
    <after>
      <resetSectionState sectionId="sect103"/>
      <resetSectionState sectionId="sect187"/>
      <resetSectionState sectionId="sect298"/>
    </after>
  </correction>

  <correction section="sect258" in2026="245b71e5" in2021="245b71e5" reason="Curing at any rank knows the flower.">
    <replace>
      <test hasDiscipline="curing">
        <choiceState section="sect143" set="disabled"/>
      </test>
      <test not="true" hasDiscipline="curing">
        <choiceState section="sect74" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect266" in2026="363f4e0d" in2021="934eb32f" reason="The brake and the leap are open to any hero who wishes.">
    <replace>
      <test not="true" hasDiscipline="anmlctrl">
        <choiceState section="sect85" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect270" in2026="ad2d519b" in2021="ad2d519b" reason="Armour gives no ENDURANCE in this combat of minds, but Lore-circles count, being part of the basic score.">
    <after>
      <combat noArmour="true"/>
      <test hasCircle="circleFire">
        <combat combatSkillModifierIncrement="+1"/>
      </test>
      <test hasCircle="circleSolaris">
        <combat combatSkillModifierIncrement="+1"/>
      </test>
      <test hasCircle="circleSpirit">
        <combat combatSkillModifierIncrement="+3"/>
      </test>
    </after>
  </correction>

  <correction section="sect298" in2026="df27d049" in2021="df27d049" reason="A hero who has already been to the door of the tomb cannot flee there again.">
    <amend>
      <test not="true" sectionVisited="sect253"/>
      <test not="true" sectionVisited="sect166"/>
    </amend>
  </correction>

  <correction section="sect338" in2026="126cf8bb" in2021="126cf8bb" reason="One Special Item of the player's choosing is lost, if he has any to lose.">
    <replace>
      <drop backpackItemSlots="1|3"/>
      <forfeit of="special"/>
    </replace>
  </correction>

  <correction section="sect349" in2026="bbf8a860" in2021="3ff1970c" reason="This is the same fiery breath as in 62 and 95, whose footnote lets the Platinum Amulet stand in for Nexus.">
    <after>
      <test hasObject="kazanoudamulet">
        <test not="true" hasDiscipline="nexus|hntmstry">
          <randomTableIncrement increment="+4"/>
        </test>
      </test>
    </after>
  </correction>
</corrections>
