<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect11" in2021="fa4d73b8" in2026="e92019f8" reason="The weapon in hand is destroyed; by the footnote, a Special Item only if no ordinary Weapon is carried.">
    <replace>
      <test once="true" not="true" currentWeaponSpecial="false">
        <forfeit of="weapon" otherwise="weaponlike"/>
      </test>
      <test currentWeaponSpecial="false">
        <drop objectId="currentweapon"/>
      </test>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="3">
          <choiceState section="sect310" set="enabled"/>
        </case>
        <case from="4">
          <choiceState section="sect229" set="enabled"/>
        </case>
      </randomTable>
      <test hasDiscipline="hntmstry">
        <randomTableIncrement increment="+2"/>
      </test>
    </replace>
  </correction>

  <correction section="sect54" in2021="f6c4e2b4" in2026="f6c4e2b4" reason="The Backpack, with any potion in it, was thrown across in 27.">
    <after>
      <combat allowPotions="false"/>
    </after>
  </correction>

  <correction section="sect75" in2026="da3a376d" reason="Pathsmanship opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect313" set="disabled"/>
      <choiceState section="sect18" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect106" in2021="116fe919" in2026="116fe919" reason="The footnote leaves it open whether the Platinum Amulet serves for Nexus, so its bearer may take either way.">
    <after>
      <test hasObject="kazanoudamulet">
        <choiceState section="sect2" set="enabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect133" in2021="1eab2733" in2026="1eab2733" reason="The hero draws the Sommerswerd, and only its own blows count double.">
    <amend>
      <test hasObject="sommerswerd"/>
      <currentWeapon objectId="sommerswerd"/>
      <test currentWeapon="sommerswerd"/>
    </amend>
  </correction>

  <correction section="sect142" in2021="8f37c197" in2026="5c44a9ee" reason="A Bone Dagger breaks in the lock like any other.">
    <amend>
      <drop objectId="dagger"/>
      <drop objectId="dagger|bonedagger"/>
    </amend>
  </correction>

  <correction section="sect168" in2021="6ae902c5" in2026="6ae902c5" reason="The ghosts are undead, so the Sommerswerd wounds them twice over here too.">
    <after>
      <test currentWeapon="sommerswerd">
        <combat damageMultiplier="2"/>
      </test>
    </after>
  </correction>

  <correction section="sect177" in2026="9e7126bb" reason="The coins are 200 Kika, and may be left.">
    <amend>
      <pick class="money" count="20"/>
      <object objectId="money" count="200" currency="kika"/>
    </amend>
  </correction>

  <correction section="sect203" in2021="c1b4ab11" in2026="c1b4ab11" reason="The least loss of 1 is only a hardship that the footnote suggests.">
    <omit>
      <test not="true" expression="[RANDOM] > 0"/>
    </omit>
  </correction>

  <correction section="sect210" in2021="74595bc5" in2026="74595bc5" reason="The weapon in hand is destroyed; by the footnote, a Special Item only if no ordinary Weapon is carried.">
    <replace>
      <endurance count="-2"/>
      <test once="true" not="true" currentWeaponSpecial="false">
        <forfeit of="weapon" otherwise="weaponlike"/>
      </test>
      <test currentWeaponSpecial="false">
        <drop objectId="currentweapon"/>
      </test>
      <test expression="[WEAPONLIKE-CNT-ON-ACTIONCHART] == 0">
        <choiceState section="sect128" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect246" in2021="5d7cce42" in2026="5d7cce42" reason="A hero who swallows the Oede from his Action Chart is cured all the same.">
    <replace>
      <test once="true" not="true" hasObject="oedeherb">
        <choiceState section="sect205" set="disabled"/>
      </test>
      <test once="true" hasObject="oedeherb">
        <choiceState section="sect343" set="disabled"/>
      </test>
      <choiceSelected section="sect205">
        <drop objectId="oedeherb"/>
      </choiceSelected>
    </replace>
  </correction>

  <correction section="sect265" in2021="9862ed24" in2026="9862ed24" reason="Half of each kind of coin is lost; the hero keeps an odd one.">
    <replace>
      <drop backpackItemSlots="4|5|6"/>
      <pick class="money" count="-Math.floor([CROWNS] / 2)"/>
      <pick class="money" count="-Math.floor([LUNE] / 2)" currency="lune"/>
    </replace>
  </correction>

  <correction section="sect266" in2026="0e20e0ac" reason="Divination opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect71" set="disabled"/>
      <choiceState section="sect175" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect333" in2021="none" in2026="none" reason="A blow at the Demonlord or at his chain needs a weapon.">
    <after>
      <test expression="[WEAPONLIKE-CNT-ON-ACTIONCHART] == 0">
        <choiceState section="sect128" set="disabled"/>
        <choiceState section="sect210" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect340" in2021="1906da47" in2026="1906da47" reason="Half of each kind of coin is lost, and one Special Item that the hero can part with.">
    <replace>
      <endurance count="-4"/>
      <drop backpackItemSlots="2|3|5|7"/>
      <pick class="money" count="-Math.floor([CROWNS] / 2)"/>
      <pick class="money" count="-Math.floor([LUNE] / 2)" currency="lune"/>
      <forfeit of="special"/>
    </replace>
  </correction>
</corrections>
