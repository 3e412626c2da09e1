<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect18" in2021="c1dfaad9" in2026="c1dfaad9" reason="The flask or bottle is emptied, and falls into the pit.">
    <after>
      <drop objectId="bottlewater|bottlewine"/>
    </after>
  </correction>

  <correction section="sect27" in2021="f916689c" in2026="f916689c" reason="The footnote gives the Jewelled Mace 5 points here.">
    <replace>
      <test hasDiscipline="psiscrn">
        <choiceState section="sect5" set="disabled"/>
        <disableCombats/>
      </test>
      <test not="true" hasDiscipline="psiscrn">
        <choiceState section="all" set="disabled"/>
        <combat combatSkillModifier="0"/>
        <test not="true" hasDiscipline="hntmstry">
          <test expression="[COMBATSDURATION] &lt; 3">
            <combat combatSkillModifierIncrement="-3"/>
          </test>
        </test>
        <test currentWeapon="jewelledmace">
          <combat combatSkillModifierIncrement="+5"/>
        </test>
        <afterCombats>
          <choiceState section="sect5" set="enabled"/>
        </afterCombats>
      </test>
    </replace>
  </correction>

  <correction section="sect32" in2026="0b337f60" reason="The weapon lost is the Sword or Spear that moved the lever.">
    <replace>
      <test hasWeaponType="sword|spear">
        <test not="true" objectOnSection="sword|spear|bonesword|kalkothbonesword|captaindvalsword|magicspear|sommerswerd">
          <message text="Drop the Sword or Spear that you used." es-text="Deja la espada o la lanza que has usado."/>
          <choiceState section="all" set="disabled"/>
        </test>
      </test>
    </replace>
  </correction>

  <correction section="sect43" in2021="2719e361" in2026="2719e361" reason="These are the pills found in 227, not a second vial.">
    <amend>
      <object objectId="vialbluepills"/>
      <test not="true" hasObject="vialbluepills">
        <object objectId="vialbluepills"/>
      </test>
    </amend>
  </correction>

  <correction section="sect46" in2026="172fcdcb" reason="The first choice needs one of the three disciplines; the arches are for anyone who wishes.">
    <replace>
      <test not="true" hasDiscipline="invsblty|pthmnshp|dvnation">
        <choiceState section="sect2" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect56" in2021="a1563dab" in2026="a1563dab" reason="Anyone may keep the herbs; Curing only tells what they are.">
    <after>
      <object objectId="herbpouch12"/>
    </after>
  </correction>

  <correction section="sect59" in2021="bee72a07" in2026="bee72a07" reason="A Primate with Nexus is spared the heat.">
    <amend>
      <endurance count="-3"/>
      <test not="true" hasDiscipline="nexus">
        <endurance count="-3"/>
      </test>
      <test hasDiscipline="nexus">
        <test expression="[KAILEVEL] &lt; 4">
          <endurance count="-3"/>
        </test>
      </test>
    </amend>
  </correction>

  <correction section="sect82" in2026="4795fd3a" reason="Pathsmanship opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect277" set="disabled"/>
      <choiceState section="sect30" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect111" in2026="ea869462" reason="Divination or Psi-screen opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect224" set="disabled"/>
      <choiceState section="sect298" set="disabled"/>
      <choiceState section="sect322" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect129" in2021="2e29d9ec" in2026="2e29d9ec" reason="The Adgana is the Pouch of Herbs found in 56, not a second one.">
    <replace>
      <test not="true" hasObject="herbpouch12">
        <object objectId="pouchadgana"/>
      </test>
      <test hasObject="herbpouch12">
        <drop objectId="herbpouch12"/>
        <pick objectId="pouchadgana"/>
      </test>
    </replace>
  </correction>

  <correction section="sect135" in2026="91174820" reason="Divination opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect203" set="disabled"/>
      <choiceState section="sect325" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect141" in2026="f9841802" reason="The Lore-circle opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect223" set="disabled"/>
      <choiceState section="sect308" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect150" in2021="0f2c09ef" in2026="0f2c09ef" reason="A hero need not use Nexus.">
    <after>
      <test not="true" hasObject="rope|largerope">
        <choiceState section="sect211" set="enabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect153" in2026="bb49b148" reason="Divination opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect60" set="disabled"/>
      <choiceState section="sect168" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect158" in2021="1400ffea" in2026="1400ffea" reason="The water spoils a Meal of Laumspur like any other.">
    <before>
      <drop objectId="laumspurmeal" count="99"/>
    </before>
  </correction>

  <correction section="sect161" in2026="26014915" reason="Pathsmanship opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect187" set="disabled"/>
      <choiceState section="sect101" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect162" in2026="4230186c" reason="Pathsmanship or Divination opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect29" set="disabled"/>
      <choiceState section="sect272" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect164" in2021="9d9d0cc8" in2026="9d9d0cc8" reason="A hero need not use his Bow.">
    <amend>
      <test canUseBow="true"/>
      <test canUseBow="true">
        <choiceState section="sect7" set="enabled"/>
      </test>
    </amend>
  </correction>

  <correction section="sect173" in2026="c797b96b" reason="Divination opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect243" set="disabled"/>
      <choiceState section="sect108" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect175" in2021="8db08f74" in2026="0d51a57c" reason="Every shot has the bonuses of the Bow: mastery makes up the 3 points, and Nexus spares them.">
    <omit>
      <test hasWeaponskillWith="bow"/>
      <test not="true" hasWeaponskillWith="bow"/>
    </omit>
    <after>
      <randomTableIncrement increment="[BOWBONUS]"/>
      <test not="true" hasDiscipline="nexus">
        <randomTableIncrement increment="-3"/>
      </test>
    </after>
  </correction>

  <correction section="sect186" in2021="84b9d432" in2026="84b9d432" reason="The Silver Whistle goes on the Action Chart.">
    <amend>
      <object objectId="silverwhistle"/>
      <pick objectId="silverwhistle"/>
    </amend>
  </correction>

  <correction section="sect187" in2026="c7ced400" reason="Divination opens one more way; the others are for anyone who wishes.">
    <replace>
      <test not="true" hasDiscipline="dvnation">
        <choiceState section="sect205" set="disabled"/>
      </test>
      <test canUseBow="false">
        <choiceState section="sect79" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect214" in2026="5585e56e" in2021="5585e56e" reason="The door is lifted by bare strength: no weapon or gear helps, only Nexus spares the 4 points, and the footnote allows Psi-surge.">
    <after>
      <combat noObjectBonuses="true" noPsiSurge="false"/>
    </after>
    <amend>
      <combat noWeapon="true"/>
      <combat combatSkillModifier="-4"/>
    </amend>
  </correction>

  <correction section="sect216" in2026="b732a2da" reason="The Lore-circle opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect295" set="disabled"/>
      <choiceState section="sect343" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect227" in2021="28e7b4a9" in2026="28e7b4a9" reason="Anyone may keep the pills; Curing only tells what they are.">
    <after>
      <object objectId="vialbluepills"/>
    </after>
  </correction>

  <correction section="sect228" in2026="5613cf73" reason="Pathsmanship opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect20" set="disabled"/>
      <choiceState section="sect92" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect233" in2026="61a40836" in2021="61a40836" reason="Mindblast doubles the losses too, and a hero from the Kai books still has it.">
    <amend>
      <test hasDiscipline="psisurge"/>
      <test knowsDiscipline="psisurge|mndblst"/>
    </amend>
  </correction>

  <correction section="sect236" in2026="26014915" reason="Pathsmanship opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect187" set="disabled"/>
      <choiceState section="sect101" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect239" in2026="8848af32" reason="Pathsmanship opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect82" set="disabled"/>
      <choiceState section="sect30" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect241" in2021="c8324d81" reason="A 0 does not count as 10 here.">
    <replace>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="1">
          <endurance count="-[RANDOM]"/>
        </case>
        <choiceState section="all" set="enabled"/>
      </randomTable>
      <test hasDiscipline="curing">
        <randomTableIncrement increment="-1"/>
      </test>
    </replace>
  </correction>

  <correction section="sect248" in2026="c942a257" reason="Pathsmanship or Divination opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect29" set="disabled"/>
      <choiceState section="sect272" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect250" in2026="397b3f7c" reason="Pathsmanship or Divination opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect300" set="disabled"/>
      <choiceState section="sect315" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect257" in2021="96ed2c51" in2026="96ed2c51" reason="A Towel guards the arm as well as a Blanket or the Red Robe.">
    <replace>
      <endurance count="-2"/>
      <choiceState section="all" set="disabled"/>
      <combat eludeTurn="3" combatSkillModifier="0"/>
      <test not="true" hasDiscipline="hntmstry">
        <combat combatSkillModifierIncrement="-2"/>
      </test>
      <test hasObject="blanket|redrobe|towel">
        <combat combatSkillModifierIncrement="+1"/>
      </test>
      <afterCombats>
        <choiceState section="sect186" set="enabled"/>
      </afterCombats>
      <afterElude>
        <choiceState section="sect64" set="enabled"/>
      </afterElude>
    </replace>
  </correction>

  <correction section="sect259" in2021="none" in2026="none" reason="Cutting through the bubbles needs the sword.">
    <after>
      <test not="true" hasWeaponType="sword">
        <choiceState section="sect151" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect287" in2021="none" in2026="none" reason="Cutting through the bubbles needs the sword.">
    <after>
      <test not="true" hasWeaponType="sword">
        <choiceState section="sect218" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect294" in2026="958ad425" reason="Pathsmanship opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect92" set="disabled"/>
      <choiceState section="sect20" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect308" in2026="b70f1bf3" reason="Nexus opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect59" set="disabled"/>
      <choiceState section="sect323" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect328" in2021="15e936a7" reason="The lowest totals lead to 232, however low.">
    <amend>
      <case from="0" to="4"/>
      <case to="4"/>
    </amend>
  </correction>

  <correction section="sect333" in2026="ea603295" reason="Pathsmanship opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect187" set="disabled"/>
      <choiceState section="sect101" set="disabled"/>
    </omit>
  </correction>
</corrections>
