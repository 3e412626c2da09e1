<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect22" in2026="6c53eae2" in2021="6c53eae2" reason="One Backpack Item is lost, or a Weapon by a hero who has nothing but his Torch.">
    <replace>
      <test not="true" hasObject="torch">
        <test not="true" expression="[BACKPACK-ITEMS-CNT-ON-SECTION] > 0 || [BACKPACK-ITEMS-ON-ACTIONCHART] == 0 &amp;&amp; ([WEAPON-ITEMS-CNT-ON-SECTION] > 0 || [WEAPON-ITEMS-CNT-ON-ACTIONCHART] == 0)">
          <message text="Drop a Backpack Item, or a Weapon if you have none." es-text="Deja un objeto de la mochila o, si no tienes ninguno, un arma."/>
          <choiceState section="all" set="disabled"/>
        </test>
      </test>
      <test hasObject="torch">
        <test not="true" expression="[BACKPACK-ITEMS-CNT-ON-SECTION] > 0 || [BACKPACK-ITEMS-ON-ACTIONCHART] == 1 &amp;&amp; ([WEAPON-ITEMS-CNT-ON-SECTION] > 0 || [WEAPON-ITEMS-CNT-ON-ACTIONCHART] == 0)">
          <message text="Drop a Backpack Item other than your Torch, or a Weapon if you have none." es-text="Deja un objeto de la mochila que no sea tu antorcha o, si no tienes ninguno, un arma."/>
          <choiceState section="all" set="disabled"/>
        </test>
      </test>
    </replace>
  </correction>

  <correction section="sect54" in2026="292b3a10" reason="The choice asks for Healing and the rank of Warmarn, which is eight disciplines.">
    <amend>
      <test hasDiscipline="tracking"/>
      <test hasDiscipline="healing"/>
    </amend>
    <amend>
      <test expression="[KAILEVEL] >= 6"/>
      <test expression="[KAILEVEL] >= 8"/>
    </amend>
  </correction>

  <correction section="sect165" in2026="7af68733" in2021="7af68733" reason="Any food in the Backpack serves as the Meal.">
    <replace>
      <choiceSelected section="sect13">
        <test expression="[MEALS] == 0">
          <test not="true" hasObject="laumspurmeal|meal3">
            <endurance count="-3"/>
          </test>
          <test hasObject="laumspurmeal|meal3">
            <use objectId="laumspurmeal|meal3"/>
          </test>
        </test>
        <pick class="meal" count="-1"/>
      </choiceSelected>
    </replace>
  </correction>

  <correction section="sect258" in2026="8f6c06ac" reason="Camouflage serves only from the rank of Guardian, which is seven disciplines.">
    <after>
      <test not="true" hasObject="onyxmedallion">
        <test expression="[KAILEVEL] &lt; 7">
          <choiceState section="sect49" set="disabled"/>
          <choiceState section="sect159" set="enabled"/>
        </test>
      </test>
    </after>
  </correction>
</corrections>
