<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="equipmnt" in2026="92a14e80" reason="Gold Crowns may be changed into Ren before the adventure begins.">
    <after>
      <numberPicker money="true" currency="crown" min="1" text="You may change Gold Crowns into Ren, ten to the Crown. How many Crowns?" es-text="Puedes cambiar Coronas de Oro por Ren, a diez por Corona. ¿Cuántas Coronas?" actionButton="Exchange" es-actionButton="Cambiar"/>
      <numberPickerChoosed>
        <pick class="money" count="-[NUMBERPICKER]"/>
        <pick class="money" count="[NUMBERPICKER] * 10" currency="ren"/>
        <numberPicker enabled="false"/>
      </numberPickerChoosed>
    </after>
  </correction>

  <correction section="sect5" in2026="e6e83ce5" reason="Only the first round is unarmed; from the second, Sunstrike has its daylight bonus.">
    <amend>
      <combat noWeapon="true"/>
      <combat noWeapon="1"/>
    </amend>
    <omit>
      <afterCombatTurn turn="1"/>
    </omit>
  </correction>

  <correction section="sect6" in2026="none" reason="The least that can be given in the next section is 3 Gold Crowns.">
    <after>
      <test expression="[MONEY] &lt; 3">
        <choiceState section="sect166" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect8" in2026="b1af6cc5" reason="Paying takes a Gold Crown.">
    <after>
      <test expression="[MONEY] &lt; 1">
        <choiceState section="sect346" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect34" in2026="1d8a4455" reason="A hero short of 2 Gold Crowns barters one belonging, if he has any, for the cheaper room.">
    <replace>
      <test expression="[MONEY] &lt; 4">
        <choiceState section="sect138" set="disabled"/>
      </test>
      <test expression="[MONEY] &lt; 2">
        <forfeit of="backpack|weapon|special"/>
      </test>
    </replace>
  </correction>

  <correction section="sect43" in2026="ddece946" reason="The claws cost 2 ENDURANCE, and the way on opens only when the fight is won.">
    <before>
      <endurance count="-2"/>
      <choiceState section="all" set="disabled"/>
    </before>
    <after>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect44" in2026="f2b4dab7" reason="The way on opens only when the fight is won.">
    <before>
      <choiceState section="all" set="disabled"/>
    </before>
    <after>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect50" in2026="6f755d83" reason="The fight is in sunlight, which favours Sunstrike, and the way on opens only when it is won.">
    <before>
      <choiceState section="all" set="disabled"/>
    </before>
    <after>
      <test currentWeapon="sunstrike">
        <combat combatSkillModifierIncrement="+1"/>
      </test>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect51" in2026="611f5e95" reason="ENDURANCE is staked before the roll; rolling first stakes none.">
    <replace>
      <choiceState section="all" set="disabled"/>
      <test hasDiscipline="hntmstry">
        <randomTableIncrement increment="+3"/>
      </test>
      <numberPicker text="Before you roll: how many ENDURANCE points do you spend?" es-text="Antes de tirar: ¿cuántos puntos de RESISTENCIA gastas?" actionButton="Spend" es-actionButton="Gastar" min="0"/>
      <numberPickerChoosed executeAtStart="true">
        <numberPicker enabled="false"/>
        <endurance count="-[NUMBERPICKER]"/>
        <randomTableIncrement increment="[NUMBERPICKER]"/>
      </numberPickerChoosed>
      <randomTable>
        <numberPicker enabled="false"/>
        <case to="1">
          <choiceState section="sect342" set="enabled"/>
        </case>
        <case from="2" to="7">
          <choiceState section="sect15" set="enabled"/>
        </case>
        <case from="8">
          <choiceState section="sect203" set="enabled"/>
        </case>
      </randomTable>
    </replace>
  </correction>

  <correction section="sect58" in2026="8d76d817" reason="The price is two Backpack Items, and neither Meals nor Arrows count.">
    <replace>
      <test expression="[BACKPACK-ITEMS-CNT-ON-SECTION] - [MEALS-CNT-ON-SECTION] &lt; 2">
        <choiceState section="sect333" set="disabled"/>
        <message text="To take the deal, first put down two Backpack Items other than Meals." es-text="Para aceptar el trato, deja antes dos objetos de la mochila que no sean comidas."/>
      </test>
    </replace>
  </correction>

  <correction section="sect60" in2026="ddece946" reason="The way on opens only when the fight is won.">
    <before>
      <choiceState section="all" set="disabled"/>
    </before>
    <after>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect82" in2026="1ac90aa2" reason="Every Bow is confiscated, so none comes back twice.">
    <amend>
      <drop objectId="bow"/>
      <drop objectId="bow" count="2"/>
    </amend>
  </correction>

  <correction section="sect91" in2026="d454be63" reason="ENDURANCE of 8 or less takes 2 from the roll.">
    <after>
      <test expression="[ENDURANCE] &lt;= 8">
        <randomTableIncrement increment="-2"/>
      </test>
    </after>
  </correction>

  <correction section="sect103" in2026="58e02aa7" reason="The hero has chosen to offer a Special Item, so he leaves at least one.">
    <after>
      <test expression="[SPECIAL-ITEMS-ON-SECTION] == 0">
        <test hasObject="map|quiver|siyencrown|kutyanemerald|temujunsring">
          <forfeit of="special"/>
        </test>
      </test>
    </after>
  </correction>

  <correction section="sect120" in2026="3713ca3f" reason="The claws cost 4 ENDURANCE before the fight.">
    <before>
      <endurance count="-4"/>
    </before>
  </correction>

  <correction section="sect134" in2026="e882797b" reason="The bargain is struck: the crown goes for 20 Gold Crowns.">
    <before>
      <test hasObject="siyencrown">
        <drop objectId="siyencrown"/>
        <pick class="money" count="20"/>
      </test>
    </before>
  </correction>

  <correction section="137" in2026="2ee07de1" reason="The id lacks its prefix, so the entry matches no section.">
    <remove/>
  </correction>

  <correction section="sect137" in2026="none" reason="A Meal is owed, unless the hero can hunt.">
    <after>
      <meal/>
    </after>
  </correction>

  <correction section="sect143" in2026="c00d802c" reason="The tithe is a Weapon or two Backpack Items; Special Items stand in only for what is lacking, and a hero who cannot pay in full gives what he has.">
    <replace>
      <test not="true" expression="[WEAPON-ITEMS-CNT-ON-SECTION] > 0 || [SPECIAL-ITEMS-ON-SECTION] > 0 &amp;&amp; [WEAPON-ITEMS-CNT-ON-ACTIONCHART] == 0 || [BACKPACK-ITEMS-CNT-ON-SECTION] + [BACKPACK-ITEMS-ON-ACTIONCHART] &lt; 2 &amp;&amp; [BACKPACK-ITEMS-CNT-ON-SECTION] + [SPECIAL-ITEMS-ON-SECTION] >= 2">
        <message text="Give two Backpack Items or a Weapon. Special Items may stand in for those that you lack." es-text="Entrega dos objetos de la mochila o un arma. Los objetos especiales pueden suplir lo que te falte."/>
        <test expression="[BACKPACK-ITEMS-CNT-ON-SECTION] + [BACKPACK-ITEMS-ON-ACTIONCHART] >= 2">
          <forfeit count="2" of="backpack"/>
        </test>
        <test expression="[BACKPACK-ITEMS-CNT-ON-SECTION] + [BACKPACK-ITEMS-ON-ACTIONCHART] &lt; 2">
          <forfeit of="weapon" otherwise="special|backpack"/>
        </test>
      </test>
    </replace>
  </correction>

  <correction section="sect155" in2026="44795c1c" reason="A Meal is a Backpack Item, and can be sold like one.">
    <after>
      <sell objectId="meal" price="1"/>
    </after>
  </correction>

  <correction section="sect161" in2026="none" reason="Two Gold Crowns must be at hand to be laid on the counter.">
    <after>
      <test expression="[MONEY] &lt; 2">
        <choiceState section="sect191" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect164" in2026="9d128ad9" reason="The fare is a Weapon or two Backpack Items; a hero who cannot pay in full gives what he has.">
    <replace>
      <test expression="[WEAPON-ITEMS-CNT-ON-SECTION] == 0">
        <message text="The fare is a Weapon or two Backpack Items." es-text="El pasaje cuesta un arma o dos objetos de la mochila."/>
        <test expression="[BACKPACK-ITEMS-CNT-ON-SECTION] + [BACKPACK-ITEMS-ON-ACTIONCHART] >= 2">
          <forfeit count="2" of="backpack"/>
        </test>
        <test expression="[BACKPACK-ITEMS-CNT-ON-SECTION] + [BACKPACK-ITEMS-ON-ACTIONCHART] &lt; 2">
          <forfeit of="weapon" otherwise="backpack"/>
        </test>
      </test>
    </replace>
  </correction>

  <correction section="sect182" in2026="420b8716" reason="The hero has chosen to offer money, so he gives at least 1 Gold Crown.">
    <before>
      <test expression="[MONEY] >= 1">
        <choiceState section="all" set="disabled"/>
      </test>
    </before>
    <amend>
      <endurance count="[NUMBERPICKER]"/>
      <endurance count="[NUMBERPICKER]"/>
      <choiceState section="all" set="enabled"/>
    </amend>
  </correction>

  <correction section="sect190" in2026="6c5990ff" reason="Two Backpack Items are destroyed, and only Kai-alchemy leads to 158.">
    <replace>
      <endurance count="-3"/>
      <forfeit count="2" of="backpack"/>
      <choiceState section="sect158" set="disabled"/>
      <test hasDiscipline="alchemy">
        <choiceState section="sect158" set="enabled"/>
        <choiceState section="sect247" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect197" in2026="3d345f4f" reason="ENDURANCE is staked before the roll; rolling first stakes none.">
    <replace>
      <choiceState section="all" set="disabled"/>
      <numberPicker text="Before you roll: how many ENDURANCE points do you spend?" es-text="Antes de tirar: ¿cuántos puntos de RESISTENCIA gastas?" actionButton="Spend" es-actionButton="Gastar" min="0"/>
      <numberPickerChoosed executeAtStart="true">
        <numberPicker enabled="false"/>
        <endurance count="-[NUMBERPICKER]"/>
        <randomTableIncrement increment="[NUMBERPICKER]"/>
      </numberPickerChoosed>
      <randomTable>
        <numberPicker enabled="false"/>
        <case to="2">
          <choiceState section="sect70" set="enabled"/>
        </case>
        <case from="3" to="6">
          <choiceState section="sect246" set="enabled"/>
        </case>
        <case from="7">
          <choiceState section="sect305" set="enabled"/>
        </case>
      </randomTable>
    </replace>
  </correction>

  <correction section="sect201" in2026="e882797b" reason="The bargain is struck: the skull goes for 10 Gold Crowns.">
    <before>
      <test hasObject="ironskull">
        <drop objectId="ironskull"/>
        <pick class="money" count="10"/>
      </test>
    </before>
  </correction>

  <correction section="sect208" in2026="1b908c01" reason="The fee is a Backpack Item, or failing that a Weapon, if the hero has either.">
    <replace>
      <forfeit of="backpack" otherwise="weapon"/>
    </replace>
  </correction>

  <correction section="sect216" in2026="c7cfa798" reason="A hero who bartered for the room pays no coin as well.">
    <amend>
      <pick class="money" count="-2"/>
      <test expression="[MONEY] >= 2">
        <pick class="money" count="-2"/>
      </test>
    </amend>
  </correction>

  <correction section="sect251" in2026="6db52c88" reason="The Kai Weapon, the Moonstone and the Iron Skull are no offering, and a footnote lets a hero with nothing to give go to 321.">
    <replace>
      <test expression="[MONEY] &lt; 1">
        <choiceState section="sect182" set="disabled"/>
      </test>
      <test expression="[BACKPACK-ITEMS-ON-ACTIONCHART] == 0">
        <choiceState section="sect277" set="disabled"/>
      </test>
      <test not="true" hasObject="map|quiver|siyencrown|kutyanemerald|temujunsring">
        <choiceState section="sect103" set="disabled"/>
      </test>
      <test expression="[MONEY] &lt; 1 &amp;&amp; [BACKPACK-ITEMS-ON-ACTIONCHART] == 0">
        <test not="true" hasObject="quiver|siyencrown|kutyanemerald|temujunsring">
          <choice section="sect321" text="With nothing to give, slip away from the festival." es-text="Sin nada que ofrecer, te alejas de la fiesta."/>
        </test>
      </test>
    </replace>
  </correction>

  <correction section="sect261" in2026="a1729923" reason="Sunstrike adds its 1 in every round, on top of the first round's 2.">
    <amend>
      <combat combatSkillModifier="+1"/>
      <combat combatSkillModifierIncrement="+1"/>
    </amend>
    <amend>
      <afterCombatTurn turn="1"/>
      <afterCombatTurn turn="1">
        <combat combatSkillModifier="0"/>
        <test currentWeapon="sunstrike">
          <combat combatSkillModifierIncrement="+1"/>
        </test>
      </afterCombatTurn>
    </amend>
  </correction>

  <correction section="sect264" in2026="none" reason="The elder destroys the Iron Skull.">
    <after>
      <drop objectId="ironskull"/>
    </after>
  </correction>

  <correction section="sect277" in2026="56e2fe6f" reason="At least one Backpack Item is offered.">
    <after>
      <forfeit of="backpack"/>
    </after>
  </correction>

  <correction section="sect298" in2026="e882797b" reason="The bargain is struck: the emerald goes for 30 Gold Crowns.">
    <before>
      <test hasObject="kutyanemerald">
        <drop objectId="kutyanemerald"/>
        <pick class="money" count="30"/>
      </test>
    </before>
  </correction>

  <correction section="sect321" in2026="1d8a4455" reason="A hero short of 2 Gold Crowns barters one belonging, if he has any, for the cheaper room.">
    <replace>
      <test expression="[MONEY] &lt; 4">
        <choiceState section="sect138" set="disabled"/>
      </test>
      <test expression="[MONEY] &lt; 2">
        <forfeit of="backpack|weapon|special"/>
      </test>
    </replace>
  </correction>

  <correction section="sect326" in2026="80adc487" reason="An Arrow is shot at the Itikar.">
    <before>
      <pick class="arrow" count="-1"/>
    </before>
  </correction>

  <correction section="sect332" in2026="none" reason="The heat costs 2 ENDURANCE.">
    <after>
      <endurance count="-2"/>
    </after>
  </correction>

  <correction section="sect338" in2026="ec5eb8a9" reason="The toll is 1 Gold Crown, or one Backpack Item from a hero who came without money; never both.">
    <replace>
      <test once="true" expression="[MONEY] &lt; 1">
        <forfeit of="backpack"/>
      </test>
      <pick class="money" count="-1"/>
      <endurance count="-3"/>
    </replace>
  </correction>

  <correction section="sect345" in2026="ad24e177" reason="An Arrow is shot at the Deathstalker.">
    <before>
      <pick class="arrow" count="-1"/>
    </before>
  </correction>
</corrections>
