<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect6" in2026="none" reason="The least that can be given in the next section is 3 Gold Crowns.">
    <after>
      <test expression="[MONEY] &lt; 3">
        <choiceState section="sect166" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect8" in2026="b1af6cc5" reason="Paying takes a Gold Crown.">
    <after>
      <test expression="[MONEY] &lt; 1">
        <choiceState section="sect346" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect34" in2026="1d8a4455" reason="A hero with nothing left to barter is still given a room.">
    <amend>
      <test expression="[BACKPACK-ITEMS-CNT-ON-SECTION] == 0 &amp;&amp; [WEAPON-ITEMS-CNT-ON-SECTION] == 0 &amp;&amp; [SPECIAL-ITEMS-ON-SECTION] == 0"/>
      <test expression="[BACKPACK-ITEMS-CNT-ON-SECTION] + [WEAPON-ITEMS-CNT-ON-SECTION] + [SPECIAL-ITEMS-ON-SECTION] == 0 &amp;&amp; ([BACKPACK-ITEMS-ON-ACTIONCHART] + [WEAPON-ITEMS-CNT-ON-ACTIONCHART] > 0 || [SPECIAL-ITEMS-ON-ACTIONCHART] > 2)"/>
    </amend>
    <amend>
      <test expression="[BACKPACK-ITEMS-CNT-ON-SECTION] > 0 || [WEAPON-ITEMS-CNT-ON-SECTION] > 0 || [SPECIAL-ITEMS-ON-SECTION] > 0"/>
      <test expression="[BACKPACK-ITEMS-CNT-ON-SECTION] + [WEAPON-ITEMS-CNT-ON-SECTION] + [SPECIAL-ITEMS-ON-SECTION] > 0 || [BACKPACK-ITEMS-ON-ACTIONCHART] + [WEAPON-ITEMS-CNT-ON-ACTIONCHART] == 0 &amp;&amp; [SPECIAL-ITEMS-ON-ACTIONCHART] &lt;= 2"/>
    </amend>
  </correction>

  <correction section="sect43" in2026="ddece946" reason="The claws cost 2 ENDURANCE, and the way on opens only when the fight is won.">
    <before>
      <endurance count="-2"/>
      <choiceState section="all" set="disabled"/>
    </before>
    <after>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect44" in2026="f2b4dab7" reason="The way on opens only when the fight is won.">
    <before>
      <choiceState section="all" set="disabled"/>
    </before>
    <after>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect50" in2026="6f755d83" reason="The way on opens only when the fight is won.">
    <before>
      <choiceState section="all" set="disabled"/>
    </before>
    <after>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect51" in2026="611f5e95" reason="ENDURANCE is staked before the roll; rolling first stakes none.">
    <replace>
      <choiceState section="all" set="disabled"/>
      <test hasDiscipline="hntmstry">
        <randomTableIncrement increment="+3"/>
      </test>
      <numberPicker text="Before you roll: how many ENDURANCE points do you spend?" es-text="Antes de tirar: ¿cuántos puntos de RESISTENCIA gastas?" actionButton="Spend" es-actionButton="Gastar" min="0"/>
      <numberPickerChoosed executeAtStart="true">
        <numberPicker enabled="false"/>
        <endurance count="-[NUMBERPICKER]"/>
        <randomTableIncrement increment="[NUMBERPICKER]"/>
      </numberPickerChoosed>
      <randomTable>
        <numberPicker enabled="false"/>
        <case to="1">
          <choiceState section="sect342" set="enabled"/>
        </case>
        <case from="2" to="7">
          <choiceState section="sect15" set="enabled"/>
        </case>
        <case from="8">
          <choiceState section="sect203" set="enabled"/>
        </case>
      </randomTable>
    </replace>
  </correction>

  <correction section="sect60" in2026="ddece946" reason="The way on opens only when the fight is won.">
    <before>
      <choiceState section="all" set="disabled"/>
    </before>
    <after>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect120" in2026="3713ca3f" reason="The claws cost 4 ENDURANCE before the fight.">
    <before>
      <endurance count="-4"/>
    </before>
  </correction>

  <correction section="137" in2026="2ee07de1" reason="The id lacks its prefix, so the entry matches no section.">
    <remove/>
  </correction>

  <correction section="sect137" in2026="none" reason="A Meal is owed, unless the hero can hunt.">
    <after>
      <meal/>
    </after>
  </correction>

  <correction section="sect143" in2026="c00d802c" reason="A hero who cannot pay in full gives what he has; the Kai Weapon and the Moonstone stay with him.">
    <replace>
      <test not="true" expression="[BACKPACK-ITEMS-CNT-ON-SECTION] >= 2 || [WEAPON-ITEMS-CNT-ON-SECTION] + [SPECIAL-ITEMS-ON-SECTION] > 0 || [BACKPACK-ITEMS-ON-ACTIONCHART] == 0 &amp;&amp; [WEAPON-ITEMS-CNT-ON-ACTIONCHART] == 0 &amp;&amp; [SPECIAL-ITEMS-ON-ACTIONCHART] &lt;= 2">
        <message text="Drop two Backpack Items or a Weapon; failing those, a Special Item." es-text="Deja dos objetos de la mochila o un arma; a falta de ellos, un objeto especial."/>
        <choiceState section="all" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect155" in2026="44795c1c" reason="A Meal is a Backpack Item, and can be sold like one.">
    <after>
      <sell objectId="meal" price="1"/>
    </after>
  </correction>

  <correction section="sect164" in2026="9d128ad9" reason="A hero who cannot pay the fare in full gives what he has.">
    <replace>
      <test not="true" expression="[BACKPACK-ITEMS-CNT-ON-SECTION] >= 2 || [WEAPON-ITEMS-CNT-ON-SECTION] > 0 || [BACKPACK-ITEMS-ON-ACTIONCHART] == 0 &amp;&amp; [WEAPON-ITEMS-CNT-ON-ACTIONCHART] == 0">
        <message text="Drop a Weapon or two Backpack Items to pay the fare." es-text="Deja un arma o dos objetos de la mochila para pagar el pasaje."/>
        <choiceState section="all" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect208" in2026="1b908c01" reason="A hero with neither a Backpack Item nor a Weapon has nothing to give.">
    <replace>
      <test not="true" expression="[BACKPACK-ITEMS-CNT-ON-SECTION] > 0 || [BACKPACK-ITEMS-ON-ACTIONCHART] == 0 &amp;&amp; ([WEAPON-ITEMS-CNT-ON-SECTION] > 0 || [WEAPON-ITEMS-CNT-ON-ACTIONCHART] == 0)">
        <message text="Drop a Backpack Item, or a Weapon if you have none." es-text="Deja un objeto de la mochila o, si no tienes ninguno, un arma."/>
        <choiceState section="all" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect251" in2026="6db52c88" reason="The words that lead to 321 are in a footnote, and the Kai Weapon and the Moonstone are no offering.">
    <omit>
      <test expression="[MONEY] == 0 &amp;&amp; [BACKPACK-ITEMS-CNT-ON-ACTIONCHART] == 0 &amp;&amp; [SPECIAL-ITEMS-ON-ACTIONCHART] == 0"/>
    </omit>
    <after>
      <test expression="[MONEY] == 0 &amp;&amp; [BACKPACK-ITEMS-ON-ACTIONCHART] == 0 &amp;&amp; [SPECIAL-ITEMS-ON-ACTIONCHART] &lt;= 2">
        <textToChoice text="your hands are empty" section="sect321"/>
      </test>
    </after>
  </correction>

  <correction section="sect321" in2026="1d8a4455" reason="A hero with nothing left to barter is still given a room.">
    <amend>
      <test expression="[BACKPACK-ITEMS-CNT-ON-SECTION] == 0 &amp;&amp; [WEAPON-ITEMS-CNT-ON-SECTION] == 0 &amp;&amp; [SPECIAL-ITEMS-ON-SECTION] == 0"/>
      <test expression="[BACKPACK-ITEMS-CNT-ON-SECTION] + [WEAPON-ITEMS-CNT-ON-SECTION] + [SPECIAL-ITEMS-ON-SECTION] == 0 &amp;&amp; ([BACKPACK-ITEMS-ON-ACTIONCHART] + [WEAPON-ITEMS-CNT-ON-ACTIONCHART] > 0 || [SPECIAL-ITEMS-ON-ACTIONCHART] > 2)"/>
    </amend>
    <amend>
      <test expression="[BACKPACK-ITEMS-CNT-ON-SECTION] > 0 || [WEAPON-ITEMS-CNT-ON-SECTION] > 0 || [SPECIAL-ITEMS-ON-SECTION] > 0"/>
      <test expression="[BACKPACK-ITEMS-CNT-ON-SECTION] + [WEAPON-ITEMS-CNT-ON-SECTION] + [SPECIAL-ITEMS-ON-SECTION] > 0 || [BACKPACK-ITEMS-ON-ACTIONCHART] + [WEAPON-ITEMS-CNT-ON-ACTIONCHART] == 0 &amp;&amp; [SPECIAL-ITEMS-ON-ACTIONCHART] &lt;= 2"/>
    </amend>
  </correction>

  <correction section="sect332" in2026="none" reason="The heat costs 2 ENDURANCE.">
    <after>
      <endurance count="-2"/>
    </after>
  </correction>

  <correction section="sect338" in2026="ec5eb8a9" reason="A hero with neither money nor a Backpack Item has nothing to give.">
    <amend>
      <test expression="[BACKPACK-ITEMS-CNT-ON-SECTION] > 0"/>
      <test expression="[BACKPACK-ITEMS-CNT-ON-SECTION] > 0 || [BACKPACK-ITEMS-ON-ACTIONCHART] == 0"/>
    </amend>
    <amend>
      <test expression="[BACKPACK-ITEMS-CNT-ON-SECTION] == 0"/>
      <test expression="[BACKPACK-ITEMS-CNT-ON-SECTION] == 0 &amp;&amp; [BACKPACK-ITEMS-ON-ACTIONCHART] > 0"/>
    </amend>
  </correction>
</corrections>
