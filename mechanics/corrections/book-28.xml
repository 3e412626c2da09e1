<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="imprvdsc" in2026="c834ba9c" reason="The burning blade is a standing rule that the engine keeps, so it must not be added a second time.">
    <remove/>
  </correction>

  <correction section="equipmnt" in2026="95a8ceaa" reason="Gold Crowns may be changed into Ren before the adventure begins.">
    <after>
      <numberPicker money="true" currency="crown" min="1" text="You may change Gold Crowns into Ren, ten to the Crown. How many Crowns?" es-text="Puedes cambiar Coronas de Oro por Ren, a diez por Corona. ¿Cuántas Coronas?" actionButton="Exchange" es-actionButton="Cambiar"/>
      <numberPickerChoosed>
        <pick class="money" count="-[NUMBERPICKER]"/>
        <pick class="money" count="[NUMBERPICKER] * 10" currency="ren"/>
        <numberPicker enabled="false"/>
      </numberPickerChoosed>
    </after>
  </correction>

  <correction section="sect6" in2026="5ce363d3" reason="By the footnote a hero without a Bow may find one, or use the Arrow without.">
    <replace>
      <test once="true" not="true" hasWeaponType="bow">
        <object objectId="bow"/>
      </test>
      <drop objectId="arrowofatonement"/>
    </replace>
  </correction>

  <correction section="sect8" in2026="9e2ad88b" reason="Half of the coins of each kind are lost; an odd one is kept.">
    <replace>
      <pick class="money" count="-Math.floor([CROWNS] / 2)"/>
      <pick class="money" count="-Math.floor([LUNE] / 2)" currency="lune"/>
      <pick class="money" count="-Math.floor([KIKA] / 2)" currency="kika"/>
      <pick class="money" count="-Math.floor([NOBLES] / 2)" currency="noble"/>
      <pick class="money" count="-Math.floor([REN] / 2)" currency="ren"/>
      <pick class="money" count="-Math.floor([SHEASUTORQS] / 2)" currency="sheasutorq"/>
    </replace>
  </correction>

  <correction section="sect26" in2026="a055ac83" reason="The Arrow was already spent in section 73.">
    <omit>
      <pick class="arrow" count="-1"/>
    </omit>
  </correction>

  <correction section="sect48" in2026="none" reason="The branch costs 4 ENDURANCE.">
    <after>
      <endurance count="-4"/>
    </after>
  </correction>

  <correction section="sect50" in2026="1d4ff1a2" reason="The fight is underground, which favours Illuminatus; the foe is not of stone.">
    <amend>
      <test currentWeapon="magnara"/>
      <test currentWeapon="illuminatus">
        <combat combatSkillModifierIncrement="+2"/>
      </test>
    </amend>
  </correction>

  <correction section="sect54" in2026="1d4ff1a2" reason="The fight is underground, which favours Illuminatus; the foe is not of stone.">
    <amend>
      <test currentWeapon="magnara"/>
      <test currentWeapon="illuminatus">
        <combat combatSkillModifierIncrement="+2"/>
      </test>
    </amend>
  </correction>

  <correction section="sect76" in2026="40dffddf" reason="The hero may stop prising at any time, and a trapdoor strikes no parting blow.">
    <amend>
      <combat eludeTurn="0"/>
      <choiceState section="sect118" set="enabled"/>
    </amend>
    <omit>
      <afterElude/>
    </omit>
    <after>
      <afterCombats>
        <choiceState section="sect118" set="disabled"/>
        <choiceState section="sect69" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect77" in2026="388a0a7e" reason="The burning shot costs an Arrow.">
    <before>
      <pick class="arrow" count="-1"/>
    </before>
  </correction>

  <correction section="sect92" in2026="f99b0566" reason="Casting a spell is optional.">
    <omit>
      <test hasDiscipline="alchemy|magi"/>
    </omit>
  </correction>

  <correction section="sect137" in2026="none" reason="The shot needs a Bow, though no ordinary Arrow.">
    <after>
      <test not="true" hasWeaponType="bow">
        <choiceState section="sect65" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect146" in2026="aaa186a7" reason="Kai-surge adds 1 to the roll.">
    <after>
      <test hasDiscipline="kaisurge">
        <randomTableIncrement increment="+1"/>
      </test>
    </after>
  </correction>

  <correction section="sect168" in2026="7c00ab33" reason="A hero with the spell or the Sabito Root does not drown.">
    <after>
      <test hasObject="sabitoroot">
        <choiceState section="sect23" set="disabled"/>
      </test>
      <test isChoiceEnabled="sect56">
        <choiceState section="sect23" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect172" in2026="974df8ae" reason="The hero takes a Dagger from the robber before they fight.">
    <before>
      <object objectId="dagger"/>
    </before>
  </correction>

  <correction section="sect173" in2026="none" reason="The shot needs a Bow, though no ordinary Arrow.">
    <after>
      <test not="true" hasWeaponType="bow">
        <choiceState section="sect65" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect186" in2026="none" reason="The shot costs an Arrow.">
    <after>
      <pick class="arrow" count="-1"/>
    </after>
  </correction>

  <correction section="sect196" in2026="caefd921" reason="Laumspur in any vessel will serve.">
    <amend>
      <test not="true" hasObject="laumspurpotion4"/>
      <test not="true" hasObject="laumspurpotion4|laumspurpotion3|laumspurpotion|laumspurdecanter"/>
    </amend>
    <amend>
      <test hasObject="laumspurpotion4|klorvapotion"/>
      <test hasObject="laumspurpotion4|laumspurpotion3|laumspurpotion|laumspurdecanter|klorvapotion"/>
    </amend>
  </correction>

  <correction section="sect225" in2026="974df8ae" reason="The hero takes a Dagger from the robber before they fight.">
    <before>
      <object objectId="dagger"/>
    </before>
  </correction>

  <correction section="sect239" in2026="none" reason="The Princess gives the hero a Bottle of Rice Wine.">
    <after>
      <object objectId="ricewinebottle"/>
    </after>
  </correction>

  <correction section="sect297" in2026="15efd5ca" reason="A dose of Laumspur, from any vessel, goes to the Prince.">
    <replace>
      <use objectId="laumspurpotion4|laumspurpotion3|laumspurpotion|laumspurdecanter" applyEffect="false"/>
    </replace>
  </correction>
</corrections>
