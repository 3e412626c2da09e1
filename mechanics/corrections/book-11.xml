<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect78" in2026="9b245cdb" in2021="9b245cdb" reason="Any food in the Backpack serves as the Meal.">
    <replace>
      <test not="true" hasObject="meal|laumspurmeal|meal3">
        <choiceState section="sect231" set="disabled"/>
      </test>
      <choiceSelected section="sect231">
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

  <correction section="sect170" in2026="b8a73b3e" in2021="6b9a6cc8" reason="Any food in the Backpack serves as the Meal.">
    <omit>
      <choiceSelected section="sect231"/>
    </omit>
    <after>
      <choiceSelected section="sect231">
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
    </after>
  </correction>

  <correction section="sect270" in2026="ad2d519b" in2021="ad2d519b" reason="Armour gives no ENDURANCE in this combat of minds.">
    <after>
      <combat noArmour="true"/>
    </after>
  </correction>
</corrections>
