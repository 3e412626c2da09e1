<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect11" in2021="d42a7faf" in2026="d42a7faf" reason="The choice asks for Magi-magic, not Animal Mastery, and the Arrow is spent where it lands.">
    <omit>
      <pick class="arrow" count="-1"/>
    </omit>
    <amend>
      <test hasDiscipline="anmlmstr"/>
      <test hasDiscipline="magi"/>
    </amend>
  </correction>

  <correction section="sect14" in2021="afb3a6af" in2026="afb3a6af" reason="No psychic attack harms the Korozon.">
    <after>
      <combat noKaiBlast="true" noKaiRay="true"/>
    </after>
  </correction>

  <correction section="sect18" in2021="e9550c00" in2026="e9550c00" reason="A hero with Telegnosis may decline to use it.">
    <after>
      <choiceState section="sect146" set="enabled"/>
    </after>
  </correction>

  <correction section="sect23" in2021="c4335cd7" in2026="c4335cd7" reason="The spell is optional, and another shot has its own roll and Arrow.">
    <after>
      <choiceState section="sect338" set="enabled"/>
      <resetSectionState sectionId="sect245"/>
      <resetSectionState sectionId="sect131"/>
    </after>
  </correction>

  <correction section="sect50" in2021="c1ec6f83" in2026="c1ec6f83" reason="Any hero who does not want to shoot may throw his weapon.">
    <after>
      <choiceState section="sect338" set="enabled"/>
    </after>
  </correction>

  <correction section="sect52" in2026="cdb1ae10" in2021="cdb1ae10" reason="Lightning Hand spends no Arrow; the Flameshaft's is spent in 243.">
    <remove/>
  </correction>

  <correction section="sect58" in2021="71a544ec" in2026="71a544ec" reason="Vordaks are undead, so the Sommerswerd doubles their losses.">
    <after>
      <combat damageMultiplier="1"/>
      <test currentWeapon="sommerswerd">
        <combat damageMultiplier="2"/>
      </test>
    </after>
  </correction>

  <correction section="sect74" in2021="27375937" in2026="27375937" reason="A 0 counts as 10.">
    <amend>
      <randomTable/>
      <randomTable zeroAsTen="true"/>
    </amend>
  </correction>

  <correction section="sect76" in2021="fdd1f8ca" in2026="fdd1f8ca" reason="The Laumspur is one item of three doses, and the Copper Key is a Backpack Item.">
    <replace>
      <object objectId="tinderbox"/>
      <object objectId="laumspur14"/>
      <object objectId="vialgolddust"/>
      <object objectId="conchshell"/>
      <object objectId="silverflaskempty"/>
      <object objectId="greenkey"/>
      <object objectId="brasskeybook14"/>
      <object objectId="copperkeybook13"/>
      <object objectId="rope"/>
      <object objectId="comb"/>
    </replace>
  </correction>

  <correction section="sect97" in2021="e917da96" in2026="e917da96" reason="A Mentora adds 2 to a throw.">
    <after>
      <randomTableIncrement increment="[THROWBONUS]"/>
    </after>
  </correction>

  <correction section="sect99" in2021="75bdfeaf" in2026="75bdfeaf" reason="The roll is for a shot, so skill with the Bow counts.">
    <after>
      <randomTableIncrement increment="[BOWBONUS]"/>
    </after>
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

  <correction section="sect128" in2021="a61811a5" in2026="a61811a5" reason="Below 12 ENDURANCE the fight is broken off for good, and only 105 is open.">
    <replace>
      <choiceState section="all" set="disabled"/>
      <combat/>
      <test once="true" expression="[ENDURANCE] &lt; 12">
        <disableCombats/>
        <choiceState section="sect105" set="enabled"/>
      </test>
      <afterCombatTurn turn="any">
        <test once="true" expression="[ENDURANCE] &lt; 12">
          <disableCombats/>
          <choiceState section="sect105" set="enabled"/>
        </test>
      </afterCombatTurn>
      <afterCombats>
        <test not="true" isChoiceEnabled="sect105">
          <choiceState section="sect248" set="enabled"/>
        </test>
      </afterCombats>
    </replace>
  </correction>

  <correction section="sect131" in2021="057fbf92" in2026="057fbf92" reason="A hero whose spells have all been tried may throw his weapon.">
    <after>
      <test sectionVisited="sect69">
        <test not="true" isChoiceEnabled="sect108">
          <choiceState section="sect338" set="enabled"/>
        </test>
      </test>
    </after>
  </correction>

  <correction section="sect135" in2021="dd77be64" in2026="dd77be64" reason="Psychic bonuses are doubled against the Akataz.">
    <after>
      <combat mindblastMultiplier="2"/>
    </after>
  </correction>

  <correction section="sect141" in2021="fc4106dc" in2026="fc4106dc" reason="Nothing takes the Brass Key from the hero.">
    <remove/>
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

  <correction section="sect219" in2021="71a544ec" in2026="71a544ec" reason="Vordaks are undead, so the Sommerswerd doubles their losses.">
    <after>
      <combat damageMultiplier="1"/>
      <test currentWeapon="sommerswerd">
        <combat damageMultiplier="2"/>
      </test>
    </after>
  </correction>

  <correction section="sect223" in2021="bb1e0b7c" in2026="bb1e0b7c" reason="A hero who could throw either light chooses which.">
    <before>
      <test hasObject="lantern">
        <test hasObject="torch">
          <test hasObject="tinderbox">
            <optionalRule text="Throw the Torch instead, and keep the Lantern." es-text="Lanza la Antorcha en su lugar y conserva la Linterna.">
              <drop objectId="torch"/>
              <pick objectId="lantern"/>
            </optionalRule>
          </test>
        </test>
      </test>
    </before>
  </correction>

  <correction section="sect243" in2021="f77a82b9" in2026="f77a82b9" reason="The footnote offers the Flameshaft, at the cost of an Arrow, and does not force it.">
    <amend>
      <goToSection section="sect52"/>
      <test canUseBow="true">
        <choice section="sect52" text="Set the pool alight with a Flameshaft, spending an Arrow." es-text="Prende el estanque con una flecha en llamas, gastando una Flecha."/>
        <choiceSelected section="sect52">
          <pick class="arrow" count="-1"/>
        </choiceSelected>
      </test>
    </amend>
  </correction>

  <correction section="sect245" in2021="d07b0216" in2026="d07b0216" reason="The roll is for a shot, so skill with the Bow counts.">
    <after>
      <randomTableIncrement increment="[BOWBONUS]"/>
    </after>
  </correction>

  <correction section="sect258" in2021="ae728856" in2026="ae728856" reason="A hero with a Bow may decline to use it.">
    <after>
      <choiceState section="sect192" set="enabled"/>
    </after>
  </correction>

  <correction section="sect271" in2021="fd48110e" in2026="fd48110e" reason="Any Brass Key in the Backpack will do.">
    <amend>
      <test hasObject="brasskeybook14"/>
      <test hasObject="brasskeybook14|brasskey"/>
    </amend>
  </correction>

  <correction section="sect276" in2021="6423e449" in2026="6423e449" reason="This Green Key is a Special Item.">
    <amend>
      <object objectId="greenkey"/>
      <object objectId="greenkeyspecial14"/>
    </amend>
  </correction>

  <correction section="sect279" in2021="d47bb75b" in2026="d47bb75b" reason="The doubling asks for Kai-surge, not Kai-screen.">
    <amend>
      <test hasDiscipline="kaiscrn"/>
      <test hasDiscipline="kaisurge"/>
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

  <correction section="sect320" in2021="43377261" in2026="43377261" reason="The spell is optional, and another shot has its own roll and Arrow.">
    <after>
      <choiceState section="sect338" set="enabled"/>
      <resetSectionState sectionId="sect245"/>
      <resetSectionState sectionId="sect131"/>
    </after>
  </correction>

  <correction section="sect338" in2021="d537dfa3" in2026="d537dfa3" reason="A Mentora adds 2 to a throw.">
    <after>
      <randomTableIncrement increment="[THROWBONUS]"/>
    </after>
  </correction>

  <correction section="sect342" in2021="bee72a07" in2026="bee72a07" reason="The money and the first Backpack Item are lost in the dust.">
    <after>
      <pick class="money" count="-[MONEY]"/>
      <drop backpackItemSlots="1"/>
    </after>
  </correction>
</corrections>
