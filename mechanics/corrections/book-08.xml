<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect187" in2026="0b337f60" in2021="0b337f60" reason="The weapon lost is the one without an edge that struck the blow.">
    <replace>
      <test hasWeaponType="mace|warhammer|quarterstaff|bow">
        <test not="true" objectOnSection="mace|warhammer|quarterstaff|bow|jakan|broninwarhammer|jewelledmace|silverbowduadon">
          <message text="Drop the Mace, Warhammer, Quarterstaff or Bow that you used." es-text="Deja la maza, el martillo de guerra, la estaca o el arco que has usado."/>
          <choiceState section="all" set="disabled"/>
        </test>
      </test>
    </replace>
  </correction>

  <correction section="sect315" in2026="d970b3e1" in2021="d970b3e1" reason="The choice asks for Psi-surge, not Psi-screen.">
    <amend>
      <test not="true" hasDiscipline="psiscrn"/>
      <test not="true" hasDiscipline="psisurge"/>
    </amend>
    <amend>
      <test hasDiscipline="psiscrn"/>
      <test hasDiscipline="psisurge"/>
    </amend>
  </correction>
</corrections>
