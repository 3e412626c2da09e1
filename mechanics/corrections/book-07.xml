<?xml version="1.0" encoding="UTF-8"?>
<corrections>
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

  <correction section="sect46" in2026="172fcdcb" reason="Only a hero with one of the three disciplines may take the first choice.">
    <after>
      <test not="true" hasDiscipline="invsblty|pthmnshp|dvnation">
        <choiceState section="sect2" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect214" in2026="5585e56e" in2021="5585e56e" reason="The door is lifted by bare strength: no weapon or gear helps, and only Nexus spares the 4 points.">
    <after>
      <combat noObjectBonuses="true"/>
    </after>
    <amend>
      <combat noWeapon="true"/>
      <combat combatSkillModifier="-4"/>
    </amend>
  </correction>

  <correction section="sect233" in2026="61a40836" in2021="61a40836" reason="Mindblast doubles the losses too, and a hero from the Kai books still has it.">
    <amend>
      <test hasDiscipline="psisurge"/>
      <test knowsDiscipline="psisurge|mndblst"/>
    </amend>
  </correction>

  <correction section="sect328" in2021="15e936a7" reason="The lowest totals lead to 232, however low.">
    <amend>
      <case from="0" to="4"/>
      <case to="4"/>
    </amend>
  </correction>
</corrections>
