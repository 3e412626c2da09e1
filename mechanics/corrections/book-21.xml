<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect51" in2026="?" reason="ENDURANCE is staked before the roll; rolling first stakes none.">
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

  <correction section="137" in2026="?" reason="The id lacks its prefix, so the entry matches no section.">
    <remove/>
  </correction>

  <correction section="sect137" in2026="?" reason="A Meal is owed, unless the hero can hunt.">
    <after>
      <meal/>
    </after>
  </correction>
</corrections>
