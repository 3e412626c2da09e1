<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect11" in2026="d42a7faf" in2021="d42a7faf" reason="The choice asks for Magi-magic, not Animal Mastery.">
    <amend>
      <test hasDiscipline="anmlmstr"/>
      <test hasDiscipline="magi"/>
    </amend>
  </correction>

  <correction section="sect115" in2026="6ba34e65" in2021="6ba34e65" reason="A Meal is owed before the roll, unless the hero can hunt.">
    <before>
      <meal/>
    </before>
  </correction>

  <correction section="sect126" in2026="ec6eae21" in2021="ec6eae21" reason="The Plaak are immune to every psychic attack.">
    <after>
      <combat noMindblast="true" noPsiSurge="true" noKaiSurge="true" noKaiBlast="true" noKaiRay="true"/>
    </after>
  </correction>

  <correction section="sect168" in2021="fdc7bd1f" reason="The roll leads to 27 or 262.">
    <amend>
      <choiceState section="sect198" set="enabled"/>
      <choiceState section="sect27" set="enabled"/>
    </amend>
    <amend>
      <choiceState section="sect63" set="enabled"/>
      <choiceState section="sect262" set="enabled"/>
    </amend>
  </correction>

  <correction section="sect288" in2021="71a544ec" reason="The thorns take 10 ENDURANCE.">
    <before>
      <endurance count="-10"/>
    </before>
  </correction>

  <correction section="sect299" in2021="768e917c" reason="The shock takes 3 ENDURANCE before the tusks take 5.">
    <before>
      <endurance count="-3"/>
    </before>
  </correction>
</corrections>
