<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect209" in2026="?" reason="The wounds decide the way on; a potion drunk afterwards does not.">
    <replace>
      <endurance count="-8"/>
      <test once="true" expression="[ENDURANCE] > 15">
        <choiceState section="sect181" set="disabled"/>
      </test>
      <test once="true" expression="[ENDURANCE] &lt;= 15">
        <choiceState section="sect301" set="disabled"/>
      </test>
    </replace>
  </correction>
</corrections>
