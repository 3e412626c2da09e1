<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect18" in2026="9a1f7e66" in2021="9a1f7e66" reason="The choice asks for Kai-alchemy, not Grand Pathsmanship.">
    <amend>
      <test hasDiscipline="pthmnshp"/>
      <test hasDiscipline="alchemy"/>
    </amend>
  </correction>

  <correction section="sect22" in2021="4177fb08" in2026="4177fb08" reason="Kai-alchemy is used only if the player wishes.">
    <replace>
      <choiceState section="sect332" set="disabled"/>
      <choiceState section="sect312" set="disabled"/>
      <test hasDiscipline="alchemy">
        <choiceState section="sect332" set="enabled"/>
      </test>
      <test hasDiscipline="kaisurge">
        <test expression="[KAILEVEL] >= 5">
          <choiceState section="sect312" set="enabled"/>
          <choiceState section="sect289" set="disabled"/>
        </test>
      </test>
    </replace>
  </correction>

  <correction section="sect27" in2021="f4ac6e49" in2026="f4ac6e49" reason="The Silver Rod opens the lock and is not lost.">
    <omit>
      <drop objectId="silverrod"/>
    </omit>
  </correction>

  <correction section="sect37" in2021="fe75fe04" reason="Either kind of Rope will do.">
    <amend>
      <test hasObject="rope"/>
      <test hasObject="rope|largerope"/>
    </amend>
  </correction>

  <correction section="sect75" in2021="71a544ec" reason="The fall takes 2 ENDURANCE.">
    <before>
      <endurance count="-2"/>
    </before>
  </correction>

  <correction section="sect76" in2021="bd3d74ce" in2026="bd3d74ce" reason="The roll is for a shot, so skill with the bow counts.">
    <after>
      <randomTableIncrement increment="[BOWBONUS]"/>
    </after>
  </correction>

  <correction section="sect109" in2021="898f12a3" in2026="898f12a3" reason="Either Green Key of book 14 fits.">
    <amend>
      <test hasObject="greenkey"/>
      <test hasObject="greenkey|greenkeyspecial14"/>
    </amend>
  </correction>

  <correction section="sect121" in2026="612a015f" in2021="612a015f" reason="A Sun Knight has six disciplines, not five.">
    <amend>
      <test expression="[KAILEVEL] >= 5"/>
      <test expression="[KAILEVEL] >= 6"/>
    </amend>
  </correction>

  <correction section="sect156" in2026="e7f2f288" in2021="4bf46dbd" reason="Meals of every kind are gone, and so are the potions of Laumspur and Alether, but not the berries.">
    <replace>
      <test expression="[ENDURANCE] > 15">
        <endurance count="15 - [ENDURANCE]"/>
      </test>
      <drop objectId="allmeals"/>
      <drop objectId="laumspurmeal" count="99"/>
      <drop objectId="meal3" count="99"/>
      <drop objectId="mealofsenara" count="99"/>
      <drop objectId="meallaumwort" count="99"/>
      <drop objectId="gnallia" count="99"/>
      <drop objectId="laumspurpotion" count="99"/>
      <drop objectId="laumspurpotion3" count="99"/>
      <drop objectId="laumspurpotion4" count="99"/>
      <drop objectId="laumspurpotion8" count="99"/>
      <drop objectId="redpotionlaumspur" count="99"/>
      <drop objectId="laumspurjar" count="99"/>
      <drop objectId="laumspur14" count="99"/>
      <drop objectId="potionofstrength" count="99"/>
      <drop objectId="potionofstrength4" count="99"/>
      <drop objectId="aletherjar" count="99"/>
    </replace>
  </correction>

  <correction section="sect186" in2021="bee72a07" reason="The cure costs 2 ENDURANCE, not 3.">
    <amend>
      <endurance count="-3"/>
      <endurance count="-2"/>
    </amend>
  </correction>

  <correction section="sect193" in2021="255ac8fe" reason="Either kind of Rope will do.">
    <amend>
      <test hasObject="rope"/>
      <test hasObject="rope|largerope"/>
    </amend>
  </correction>

  <correction section="sect209" in2026="de64927d" in2021="de64927d" reason="The wounds decide the way on; a potion drunk afterwards does not.">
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

  <correction section="sect212" in2026="99cbe673" in2021="920d5797" reason="One dose is swallowed, the Blue Pills are Sabito too, and either Green Key of book 14 fits.">
    <replace>
      <use objectId="sabitojar|vialbluepills|vialbluepills2|vialbluepills3|oedeherb|oedejar" applyEffect="false"/>
      <choiceState section="sect304" set="disabled"/>
      <test hasObject="greenkey|greenkeyspecial14">
        <choiceState section="sect304" set="enabled"/>
        <choiceState section="sect89" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect244" in2021="bb3a97f8" reason="No potion may be taken before this fight.">
    <after>
      <combat allowPotions="false"/>
    </after>
  </correction>

  <correction section="sect270" in2021="ed4dc653" reason="The shot gains every bonus with the bow.">
    <omit>
      <test hasWeaponskillWith="bow"/>
    </omit>
    <after>
      <randomTableIncrement increment="[BOWBONUS]"/>
    </after>
  </correction>

  <correction section="sect281" in2021="afb3a6af" in2026="afb3a6af" reason="No psychic attack of any kind harms the wasps.">
    <after>
      <combat noKaiBlast="true" noKaiRay="true"/>
    </after>
  </correction>

  <correction section="sect292" in2021="693c7b9f" in2026="693c7b9f" reason="The Blue Pills of earlier books are Sabito too.">
    <amend>
      <test hasObject="oedeherb|oedejar|sabitojar"/>
      <test hasObject="sabitojar|vialbluepills|vialbluepills2|vialbluepills3|oedeherb|oedejar"/>
    </amend>
  </correction>

  <correction section="sect297" in2026="612a015f" in2021="612a015f" reason="A Sun Knight has six disciplines, not five.">
    <amend>
      <test expression="[KAILEVEL] >= 5"/>
      <test expression="[KAILEVEL] >= 6"/>
    </amend>
  </correction>

  <correction section="sect304" in2021="86e3e044" in2026="86e3e044" reason="The Green Key opens the door and is not lost.">
    <omit>
      <drop objectId="greenkey"/>
    </omit>
  </correction>

  <correction section="sect320" in2026="0142c75d" in2021="0142c75d" reason="The choice asks for Animal Mastery, not Grand Huntmastery.">
    <amend>
      <test hasDiscipline="hntmstry"/>
      <test hasDiscipline="anmlmstr"/>
    </amend>
  </correction>
</corrections>
