<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect10" in2026="e84a947d" in2021="e84a947d" reason="A hero who no longer has the Dagger of Vashna must still be able to fight.">
    <amend>
      <test currentWeapon="daggerofvashna"/>
      <test currentWeapon="daggerofvashna">
        <disableCombats disabled="false"/>
      </test>
      <test not="true" hasObject="daggerofvashna" objectOnSection="daggerofvashna">
        <disableCombats disabled="false"/>
      </test>
    </amend>
  </correction>
</corrections>
