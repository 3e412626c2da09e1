<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect11" in2026="d42a7faf" reason="The choice asks for Magi-magic, not Animal Mastery.">
    <amend>
      <test hasDiscipline="anmlmstr"/>
      <test hasDiscipline="magi"/>
    </amend>
  </correction>

  <correction section="sect115" in2026="6ba34e65" reason="A Meal is owed before the roll, unless the hero can hunt.">
    <before>
      <meal/>
    </before>
  </correction>

  <correction section="sect126" in2026="ec6eae21" reason="The Plaak are immune to every psychic attack.">
    <after>
      <combat noMindblast="true" noPsiSurge="true" noKaiSurge="true" noKaiBlast="true" noKaiRay="true"/>
    </after>
  </correction>
</corrections>
