<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect213" in2026="01ac33be" reason="The lock's number is 20; 10 opens the lock of section 69.">
    <amend>
      <numberPickerChoosed/>
      <numberPickerChoosed>
        <test expression="[NUMBERPICKER] == 20">
          <goToSection section="sect20"/>
        </test>
        <goToSection section="sect199"/>
      </numberPickerChoosed>
    </amend>
  </correction>

  <correction section="sect312" in2026="1d6d6caa" reason="The lightning does a Sun Thane no harm.">
    <omit>
      <endurance count="-5"/>
    </omit>
  </correction>
</corrections>
