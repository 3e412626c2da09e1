<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect203" in2026="09c2d51c" in2021="09c2d51c" reason="The blast decides the way on; a potion drunk afterwards does not.">
    <replace>
      <endurance count="-10"/>
      <test once="true" expression="[ENDURANCE] &lt; 10">
        <choiceState section="sect80" set="disabled"/>
      </test>
      <test once="true" expression="[ENDURANCE] >= 10">
        <choiceState section="sect344" set="disabled"/>
      </test>
    </replace>
  </correction>
</corrections>
