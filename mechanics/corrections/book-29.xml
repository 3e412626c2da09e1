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

  <correction section="sect11" in2026="none" reason="The rowing costs 2 ENDURANCE.">
    <after>
      <endurance count="-2"/>
    </after>
  </correction>

  <correction section="sect13" in2026="48b43e5e" reason="The shop buys Backpack Items, Meals among them, and no Special Items.">
    <amend>
      <sell class="special" price="10" currency="ren" except="kirusami"/>
      <sell class="object" price="10" currency="ren"/>
      <sell objectId="meal" price="10" currency="ren"/>
    </amend>
  </correction>

  <correction section="sect18" in2026="8a501c5b" reason="Mastery adds only 3 to this shot, and a fine Bow's own bonus counts.">
    <amend>
      <test hasWeaponskillWith="bow"/>
      <randomTableIncrement increment="[BOWBONUS]"/>
      <test hasWeaponskillWith="bow">
        <randomTableIncrement increment="-2"/>
      </test>
    </amend>
  </correction>

  <correction section="sect20" in2026="3a7a2b7b" reason="Kenga's Ring takes just 1 point off the Eye's drain, and only on a roll of 6 to 9.">
    <amend>
      <executeOnce/>
      <executeOnce>
        <test hasObject="kengasring">
          <randomNumber/>
          <test hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? 0 : -1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? -2 : -3"/>
          </test>
          <test expression="[RANDOM] >= 6">
            <toast type="success" text="Kenga's Ring spares you 1 ENDURANCE point." es-text="El Anillo de Kenga te ahorra 1 punto de RESISTENCIA."/>
          </test>
        </test>
        <test not="true" hasObject="kengasring">
          <test hasDiscipline="kaiscrn">
            <endurance count="-1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="-3"/>
          </test>
        </test>
      </executeOnce>
    </amend>
  </correction>

  <correction section="sect25" in2026="b72d19a8" reason="The printing of 2020 swaps the two ranks; each printing is followed as it reads.">
    <after>
      <test sectionContainsText="Sun Thane, turn to 319">
        <test expression="[KAILEVEL] >= 12">
          <choiceState section="sect319" set="enabled"/>
          <choiceState section="sect51" set="disabled"/>
        </test>
        <test expression="[KAILEVEL] >= 13">
          <choiceState section="sect51" set="enabled"/>
        </test>
      </test>
    </after>
  </correction>

  <correction section="sect28" in2026="7bdb389d" reason="The loss after the fight is the Eye's drain, which Kai-screen and Kenga's Ring lessen.">
    <amend>
      <endurance count="-3"/>
      <executeOnce>
        <test hasObject="kengasring">
          <randomNumber/>
          <test hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? 0 : -1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? -2 : -3"/>
          </test>
          <test expression="[RANDOM] >= 6">
            <toast type="success" text="Kenga's Ring spares you 1 ENDURANCE point." es-text="El Anillo de Kenga te ahorra 1 punto de RESISTENCIA."/>
          </test>
        </test>
        <test not="true" hasObject="kengasring">
          <test hasDiscipline="kaiscrn">
            <endurance count="-1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="-3"/>
          </test>
        </test>
      </executeOnce>
    </amend>
  </correction>

  <correction section="sect29" in2026="2f73c5d5" reason="Part of the loss is the Eye's drain, which Kenga's Ring may lessen.">
    <replace>
      <executeOnce>
        <test hasObject="kengasring">
          <randomNumber/>
          <endurance count="[RANDOM] >= 6 ? -4 : -5"/>
          <test expression="[RANDOM] >= 6">
            <toast type="success" text="Kenga's Ring spares you 1 ENDURANCE point." es-text="El Anillo de Kenga te ahorra 1 punto de RESISTENCIA."/>
          </test>
        </test>
        <test not="true" hasObject="kengasring">
          <endurance count="-5"/>
        </test>
      </executeOnce>
    </replace>
  </correction>

  <correction section="sect42" in2026="56b62dbf" reason="Kenga's Ring takes just 1 point off the Eye's drain, and only on a roll of 6 to 9.">
    <amend>
      <executeOnce/>
      <executeOnce>
        <test hasObject="kengasring">
          <randomNumber/>
          <test hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? 0 : -1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? -3 : -4"/>
          </test>
          <test expression="[RANDOM] >= 6">
            <toast type="success" text="Kenga's Ring spares you 1 ENDURANCE point." es-text="El Anillo de Kenga te ahorra 1 punto de RESISTENCIA."/>
          </test>
        </test>
        <test not="true" hasObject="kengasring">
          <test hasDiscipline="kaiscrn">
            <endurance count="-1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="-4"/>
          </test>
        </test>
      </executeOnce>
    </amend>
  </correction>

  <correction section="sect45" in2026="921c44cf" reason="The shop buys Backpack Items, Meals among them, and no Special Items.">
    <amend>
      <sell class="special" price="10" currency="ren" except="kirusami"/>
      <sell class="object" price="10" currency="ren"/>
      <sell objectId="meal" price="10" currency="ren"/>
    </amend>
  </correction>

  <correction section="sect50" in2026="a880891f" reason="The way on opens when the fight is won; the dragon is winged; Kenga's Ring is rolled for against each round's drain.">
    <after>
      <combat turnLoss="-1"/>
      <test currentWeapon="raumas">
        <combat combatSkillModifierIncrement="+1"/>
      </test>
      <test hasObject="kengasring">
        <afterCombatTurn turn="6">
          <randomNumber/>
        </afterCombatTurn>
        <afterCombatTurn turn="7">
          <randomNumber/>
        </afterCombatTurn>
        <afterCombatTurn turn="8">
          <randomNumber/>
        </afterCombatTurn>
        <afterCombatTurn turn="9">
          <randomNumber/>
        </afterCombatTurn>
        <afterCombatTurn turn="10">
          <randomNumber/>
        </afterCombatTurn>
        <afterCombatTurn turn="11">
          <randomNumber/>
        </afterCombatTurn>
        <afterCombatTurn turn="12">
          <randomNumber/>
        </afterCombatTurn>
        <afterCombatTurn turn="13">
          <randomNumber/>
        </afterCombatTurn>
        <afterCombatTurn turn="14">
          <randomNumber/>
        </afterCombatTurn>
        <afterCombatTurn turn="15">
          <randomNumber/>
        </afterCombatTurn>
        <afterCombatTurn turn="any">
          <test expression="[RANDOM] >= 6">
            <combat turnLoss="0"/>
          </test>
        </afterCombatTurn>
      </test>
      <afterCombats>
        <choiceState section="sect276" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect57" in2026="96279aef" reason="The guard must have his item before the hero passes: the one rolled, or else the first.">
    <replace>
      <choiceState section="all" set="disabled"/>
      <randomTable zeroAsTen="true">
        <drop backpackItemSlots="[RANDOM] > [BACKPACK-ITEMS-ON-ACTIONCHART] ? 1 : [RANDOM]"/>
        <choiceState section="all" set="enabled"/>
      </randomTable>
    </replace>
  </correction>

  <correction section="sect66" in2026="92e41036" reason="A win in the third round ends the fight.">
    <after>
      <afterCombats>
        <choiceState section="sect49" set="disabled"/>
        <choiceState section="sect313" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect70" in2026="56d2e7e1" reason="Weapons and armour are of no use in a duel of minds, but potions and talismans are not barred.">
    <after>
      <combat mentalOnly="false" noWeapon="true" disabledObjects="angsei|korliniumchainmailvest"/>
    </after>
  </correction>

  <correction section="sect75" in2026="d7484dc8" reason="The guard takes the item rolled, or else the first, however much room each one takes.">
    <replace>
      <choiceState section="all" set="disabled"/>
      <randomTable zeroAsTen="true">
        <drop backpackItemSlots="[RANDOM] > [BACKPACK-ITEMS-ON-ACTIONCHART] ? 1 : [RANDOM]"/>
        <choiceState section="all" set="enabled"/>
      </randomTable>
    </replace>
  </correction>

  <correction section="sect81" in2026="cddd4040" reason="A total below 1 costs nothing, and heals nothing.">
    <amend>
      <endurance count="-([RANDOM] -2)"/>
      <endurance count="-Math.max(0, [RANDOM] - 2)"/>
    </amend>
  </correction>

  <correction section="sect83" in2026="f4371dd3" reason="Only the 3 points for the first round lapse; Kaistar's bonus lasts.">
    <amend>
      <combat combatSkillModifier="0"/>
      <combat combatSkillModifierIncrement="-3"/>
    </amend>
  </correction>

  <correction section="sect85" in2026="2c9907ce" reason="The rank asked for is Grand Thane, which is thirteen disciplines.">
    <amend>
      <test expression="[KAILEVEL] >= 12"/>
      <test expression="[KAILEVEL] >= 13"/>
    </amend>
  </correction>

  <correction section="sect86" in2026="80ac5b04" reason="Kenga's Ring takes just 1 point off the Eye's drain, and only on a roll of 6 to 9.">
    <amend>
      <executeOnce/>
      <executeOnce>
        <test hasObject="kengasring">
          <randomNumber/>
          <test hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? 0 : -1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? -4 : -5"/>
          </test>
          <test expression="[RANDOM] >= 6">
            <toast type="success" text="Kenga's Ring spares you 1 ENDURANCE point." es-text="El Anillo de Kenga te ahorra 1 punto de RESISTENCIA."/>
          </test>
        </test>
        <test not="true" hasObject="kengasring">
          <test hasDiscipline="kaiscrn">
            <endurance count="-1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="-5"/>
          </test>
        </test>
      </executeOnce>
    </amend>
  </correction>

  <correction section="sect90" in2026="2c9907ce" reason="The rank asked for is Grand Thane, which is thirteen disciplines.">
    <amend>
      <test expression="[KAILEVEL] >= 12"/>
      <test expression="[KAILEVEL] >= 13"/>
    </amend>
  </correction>

  <correction section="sect91" in2026="50ce9735" reason="Mastery adds only 3 to this shot, and a fine Bow's own bonus counts.">
    <amend>
      <test hasWeaponskillWith="bow"/>
      <randomTableIncrement increment="[BOWBONUS]"/>
      <test hasWeaponskillWith="bow">
        <randomTableIncrement increment="-2"/>
      </test>
    </amend>
  </correction>

  <correction section="sect94" in2026="e9c8962d" reason="It takes a whole Gold Crown to pay the guard.">
    <amend>
      <test not="true" expression="[MONEY] > 0"/>
      <test not="true" expression="[MONEY] >= 1"/>
    </amend>
    <amend>
      <test expression="[MONEY] > 0"/>
      <test expression="[MONEY] >= 1"/>
    </amend>
  </correction>

  <correction section="sect95" in2026="f977d3d0" reason="A Meal is a Backpack Item, and can be sold like one.">
    <after>
      <sell objectId="meal" price="2"/>
    </after>
  </correction>

  <correction section="sect100" in2026="5d9d473e" reason="A win in the sixth round ends the fight; the dragon is winged; Kenga's Ring is rolled for against each round's drain.">
    <after>
      <test currentWeapon="raumas">
        <combat combatSkillModifierIncrement="+1"/>
      </test>
      <test hasObject="kengasring">
        <afterCombatTurn turn="0">
          <randomNumber/>
        </afterCombatTurn>
        <afterCombatTurn turn="1">
          <randomNumber/>
        </afterCombatTurn>
        <afterCombatTurn turn="2">
          <randomNumber/>
        </afterCombatTurn>
        <afterCombatTurn turn="3">
          <randomNumber/>
        </afterCombatTurn>
        <afterCombatTurn turn="4">
          <randomNumber/>
        </afterCombatTurn>
        <afterCombatTurn turn="5">
          <randomNumber/>
        </afterCombatTurn>
        <afterCombatTurn turn="any">
          <test expression="[RANDOM] >= 6">
            <combat turnLoss="0"/>
          </test>
        </afterCombatTurn>
      </test>
      <afterCombats>
        <choiceState section="sect50" set="disabled"/>
        <choiceState section="sect312" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect101" in2026="44e73996" reason="If the lost weapon is a Bow, the Arrows go too. Only weapons and psychic attacks are barred in the swim.">
    <amend>
      <drop weaponSlots="1"/>
      <test not="true" hasWeaponType="bow">
        <drop weaponSlots="1"/>
      </test>
      <test hasWeaponType="bow">
        <test expression="[BOW-CNT-ON-ACTIONCHART] > 1">
          <pick class="arrow" count="-[ARROWS]"/>
        </test>
        <drop weaponSlots="1"/>
        <test not="true" hasWeaponType="bow">
          <pick class="arrow" count="-[ARROWS]"/>
        </test>
      </test>
    </amend>
    <after>
      <combat noObjectBonuses="false" noWeapon="true"/>
    </after>
  </correction>

  <correction section="sect105" in2026="409a1841" reason="The apothecary buys any potion.">
    <after>
      <sell objectId="ashexaconcentrate" price="20" currency="ren"/>
      <sell objectId="potiongallowbrush" price="20" currency="ren"/>
      <sell objectId="graveweedconcentrate" price="20" currency="ren"/>
      <sell objectId="laumspurdecanter" price="20" currency="ren"/>
      <sell objectId="laumspurpotion" price="20" currency="ren"/>
      <sell objectId="laumspurpotion3" price="20" currency="ren"/>
    </after>
  </correction>

  <correction section="sect110" in2026="ddba0d4c" reason="The wager needs 10 Gold Crowns.">
    <replace>
      <test expression="[MONEY] &lt; 10">
        <choiceState section="sect229" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect114" in2026="eafd843a" reason="A hero without a Gold Crown is lent 30 Ren, and must wager the loan.">
    <replace>
      <test once="true" expression="[MONEY] >= 1">
        <numberPicker min="1" money="true" text="How many Gold Crowns do you stake?" es-text="¿Cuántas Coronas de Oro apuestas?" actionButton="Stake" es-actionButton="Apostar"/>
      </test>
      <test once="true" expression="[MONEY] &lt; 1">
        <pick class="money" count="30" currency="ren"/>
        <numberPicker min="3" money="true" text="How many Gold Crowns do you stake?" es-text="¿Cuántas Coronas de Oro apuestas?" actionButton="Stake" es-actionButton="Apostar"/>
      </test>
      <choiceState section="all" set="disabled"/>
      <numberPickerChoosed>
        <pick class="money" count="-[NUMBERPICKER]"/>
        <choiceState section="all" set="enabled"/>
        <numberPicker enabled="false"/>
      </numberPickerChoosed>
      <choiceSelected section="sect320">
        <pick class="money" count="[NUMBERPICKER] * 2"/>
      </choiceSelected>
    </replace>
  </correction>

  <correction section="sect115" in2026="none" reason="The shot costs an Arrow.">
    <before>
      <pick class="arrow" count="-1"/>
    </before>
  </correction>

  <correction section="sect116" in2026="268edc87" reason="Weapons and armour are of no use in a duel of minds, but potions and talismans are not barred.">
    <after>
      <combat mentalOnly="false" noWeapon="true" disabledObjects="angsei|korliniumchainmailvest"/>
    </after>
  </correction>

  <correction section="sect131" in2026="07ef3222" reason="Anseng's help begins in the second round.">
    <omit>
      <combat combatSkillModifier="+5"/>
    </omit>
    <after>
      <afterCombatTurn turn="1">
        <combat combatSkillModifierIncrement="+5"/>
      </afterCombatTurn>
    </after>
  </correction>

  <correction section="sect134" in2026="1695cb27" reason="Kenga's Ring takes just 1 point off the Eye's drain, and only on a roll of 6 to 9.">
    <amend>
      <executeOnce/>
      <executeOnce>
        <test hasObject="kengasring">
          <randomNumber/>
          <test hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? 0 : -1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? -4 : -5"/>
          </test>
          <test expression="[RANDOM] >= 6">
            <toast type="success" text="Kenga's Ring spares you 1 ENDURANCE point." es-text="El Anillo de Kenga te ahorra 1 punto de RESISTENCIA."/>
          </test>
        </test>
        <test not="true" hasObject="kengasring">
          <test hasDiscipline="kaiscrn">
            <endurance count="-1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="-5"/>
          </test>
        </test>
      </executeOnce>
    </amend>
  </correction>

  <correction section="sect135" in2026="none" reason="The night in the palace restores all lost ENDURANCE.">
    <after>
      <endurance count="[MAXENDURANCE]"/>
    </after>
  </correction>

  <correction section="sect136" in2026="3a7a2b7b" reason="Kenga's Ring takes just 1 point off the Eye's drain, and only on a roll of 6 to 9.">
    <amend>
      <executeOnce/>
      <executeOnce>
        <test hasObject="kengasring">
          <randomNumber/>
          <test hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? 0 : -1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? -2 : -3"/>
          </test>
          <test expression="[RANDOM] >= 6">
            <toast type="success" text="Kenga's Ring spares you 1 ENDURANCE point." es-text="El Anillo de Kenga te ahorra 1 punto de RESISTENCIA."/>
          </test>
        </test>
        <test not="true" hasObject="kengasring">
          <test hasDiscipline="kaiscrn">
            <endurance count="-1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="-3"/>
          </test>
        </test>
      </executeOnce>
    </amend>
  </correction>

  <correction section="sect150" in2026="7aea5d4e" reason="Kenga's Ring takes just 1 point off the Eye's drain, and only on a roll of 6 to 9.">
    <amend>
      <executeOnce/>
      <executeOnce>
        <test hasObject="kengasring">
          <randomNumber/>
          <test hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? 0 : -1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? -3 : -4"/>
          </test>
          <test expression="[RANDOM] >= 6">
            <toast type="success" text="Kenga's Ring spares you 1 ENDURANCE point." es-text="El Anillo de Kenga te ahorra 1 punto de RESISTENCIA."/>
          </test>
        </test>
        <test not="true" hasObject="kengasring">
          <test hasDiscipline="kaiscrn">
            <endurance count="-1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="-4"/>
          </test>
        </test>
      </executeOnce>
    </amend>
  </correction>

  <correction section="sect151" in2026="6dff642e" reason="Kenga's Ring takes just 1 point off the Eye's drain, and only on a roll of 6 to 9.">
    <amend>
      <executeOnce/>
      <executeOnce>
        <test hasObject="kengasring">
          <randomNumber/>
          <test hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? 0 : -1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? -5 : -6"/>
          </test>
          <test expression="[RANDOM] >= 6">
            <toast type="success" text="Kenga's Ring spares you 1 ENDURANCE point." es-text="El Anillo de Kenga te ahorra 1 punto de RESISTENCIA."/>
          </test>
        </test>
        <test not="true" hasObject="kengasring">
          <test hasDiscipline="kaiscrn">
            <endurance count="-1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="-6"/>
          </test>
        </test>
      </executeOnce>
    </amend>
  </correction>

  <correction section="sect157" in2026="cf05092b" reason="A kill leads only to 267.">
    <after>
      <afterCombats>
        <choiceState section="all" set="disabled"/>
        <choiceState section="sect267" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect159" in2026="92ae0c18" reason="Mastery adds 2 and a Sun Knight's rank 2, each by itself; a fine Bow's own bonus counts.">
    <amend>
      <test hasWeaponskillWith="bow"/>
      <randomTableIncrement increment="[BOWBONUS]"/>
      <test hasWeaponskillWith="bow">
        <randomTableIncrement increment="-3"/>
      </test>
      <test expression="[KAILEVEL] >= 10">
        <randomTableIncrement increment="+2"/>
      </test>
    </amend>
  </correction>

  <correction section="sect161" in2026="06249f7f" reason="Only the 3 points for the first round lapse; Kaistar's bonus lasts.">
    <amend>
      <combat combatSkillModifier="0"/>
      <combat combatSkillModifierIncrement="-3"/>
    </amend>
  </correction>

  <correction section="sect171" in2026="fcecc8d4" reason="The shop buys Backpack Items, Meals among them, and no Weapons.">
    <amend>
      <sell class="weapon" price="2" except="ansengskirusami"/>
      <sell objectId="meal" price="2"/>
    </amend>
  </correction>

  <correction section="sect174" in2026="e3db3fb2" reason="The loss after the fight is the Eye's drain, which Kai-screen and Kenga's Ring lessen.">
    <amend>
      <endurance count="-3"/>
      <executeOnce>
        <test hasObject="kengasring">
          <randomNumber/>
          <test hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? 0 : -1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? -2 : -3"/>
          </test>
          <test expression="[RANDOM] >= 6">
            <toast type="success" text="Kenga's Ring spares you 1 ENDURANCE point." es-text="El Anillo de Kenga te ahorra 1 punto de RESISTENCIA."/>
          </test>
        </test>
        <test not="true" hasObject="kengasring">
          <test hasDiscipline="kaiscrn">
            <endurance count="-1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="-3"/>
          </test>
        </test>
      </executeOnce>
    </amend>
  </correction>

  <correction section="sect189" in2026="e19e84e2" reason="A fine Bow's own bonus counts for the shot.">
    <omit>
      <test hasWeaponskillWith="bow"/>
    </omit>
    <after>
      <randomTableIncrement increment="[BOWBONUS]"/>
    </after>
  </correction>

  <correction section="sect198" in2026="none" reason="The shot costs an Arrow.">
    <before>
      <pick class="arrow" count="-1"/>
    </before>
  </correction>

  <correction section="sect207" in2026="7e75dc84" reason="The loss after the fight is the Eye's drain, which Kai-screen and Kenga's Ring lessen.">
    <amend>
      <endurance count="-3"/>
      <executeOnce>
        <test hasObject="kengasring">
          <randomNumber/>
          <test hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? 0 : -1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? -2 : -3"/>
          </test>
          <test expression="[RANDOM] >= 6">
            <toast type="success" text="Kenga's Ring spares you 1 ENDURANCE point." es-text="El Anillo de Kenga te ahorra 1 punto de RESISTENCIA."/>
          </test>
        </test>
        <test not="true" hasObject="kengasring">
          <test hasDiscipline="kaiscrn">
            <endurance count="-1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="-3"/>
          </test>
        </test>
      </executeOnce>
    </amend>
  </correction>

  <correction section="sect209" in2026="fa8f4f96" reason="The smith takes 2 Gold Crowns, or one Backpack Item from a hero who came without them; never both.">
    <replace>
      <test once="true" expression="[MONEY] &lt; 2">
        <forfeit of="backpack"/>
      </test>
      <test expression="[MONEY] >= 2">
        <pick class="money" count="-2"/>
      </test>
    </replace>
  </correction>

  <correction section="sect222" in2026="bc15a11e" reason="Weapons and armour are of no use in a duel of minds, but potions and talismans are not barred.">
    <after>
      <combat mentalOnly="false" noWeapon="true" disabledObjects="angsei|korliniumchainmailvest"/>
    </after>
  </correction>

  <correction section="sect231" in2026="none" reason="The guards keep the Pass.">
    <after>
      <drop objectId="dureneseconsulatepass"/>
    </after>
  </correction>

  <correction section="sect232" in2026="fcb6ec7b" reason="Besides the Tincture, two Backpack Items of the player's choice are lost, whatever their size.">
    <replace>
      <drop objectId="sabitotincture"/>
      <forfeit of="backpack" count="2"/>
    </replace>
  </correction>

  <correction section="sect234" in2026="f000d416" reason="The first Arrow is spent here. Mastery adds 2 and a Grand Defender's rank 2, each by itself; a fine Bow's own bonus counts.">
    <before>
      <pick class="arrow" count="-1"/>
    </before>
    <amend>
      <test hasWeaponskillWith="bow"/>
      <randomTableIncrement increment="[BOWBONUS]"/>
      <test hasWeaponskillWith="bow">
        <randomTableIncrement increment="-3"/>
      </test>
      <test expression="[KAILEVEL] >= 8">
        <randomTableIncrement increment="+2"/>
      </test>
    </amend>
  </correction>

  <correction section="sect235" in2026="291d77c7" reason="Kenga's Ring takes just 1 point off the Eye's drain, and only on a roll of 6 to 9.">
    <amend>
      <executeOnce/>
      <executeOnce>
        <test hasObject="kengasring">
          <randomNumber/>
          <test hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? 0 : -1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? -1 : -2"/>
          </test>
          <test expression="[RANDOM] >= 6">
            <toast type="success" text="Kenga's Ring spares you 1 ENDURANCE point." es-text="El Anillo de Kenga te ahorra 1 punto de RESISTENCIA."/>
          </test>
        </test>
        <test not="true" hasObject="kengasring">
          <test hasDiscipline="kaiscrn">
            <endurance count="-1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="-2"/>
          </test>
        </test>
      </executeOnce>
    </amend>
  </correction>

  <correction section="sect236" in2026="80ac5b04" reason="Kenga's Ring takes just 1 point off the Eye's drain, and only on a roll of 6 to 9.">
    <amend>
      <executeOnce/>
      <executeOnce>
        <test hasObject="kengasring">
          <randomNumber/>
          <test hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? 0 : -1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? -4 : -5"/>
          </test>
          <test expression="[RANDOM] >= 6">
            <toast type="success" text="Kenga's Ring spares you 1 ENDURANCE point." es-text="El Anillo de Kenga te ahorra 1 punto de RESISTENCIA."/>
          </test>
        </test>
        <test not="true" hasObject="kengasring">
          <test hasDiscipline="kaiscrn">
            <endurance count="-1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="-5"/>
          </test>
        </test>
      </executeOnce>
    </amend>
  </correction>

  <correction section="sect245" in2026="023387ce" reason="A Meal is a Backpack Item, and can be sold like one.">
    <after>
      <sell objectId="meal" price="1"/>
    </after>
  </correction>

  <correction section="sect260" in2026="56b62dbf" reason="Kenga's Ring takes just 1 point off the Eye's drain, and only on a roll of 6 to 9.">
    <amend>
      <executeOnce/>
      <executeOnce>
        <test hasObject="kengasring">
          <randomNumber/>
          <test hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? 0 : -1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? -3 : -4"/>
          </test>
          <test expression="[RANDOM] >= 6">
            <toast type="success" text="Kenga's Ring spares you 1 ENDURANCE point." es-text="El Anillo de Kenga te ahorra 1 punto de RESISTENCIA."/>
          </test>
        </test>
        <test not="true" hasObject="kengasring">
          <test hasDiscipline="kaiscrn">
            <endurance count="-1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="-4"/>
          </test>
        </test>
      </executeOnce>
    </amend>
  </correction>

  <correction section="sect265" in2026="f582ab59" reason="A win in the third round ends the fight.">
    <after>
      <afterCombats>
        <choiceState section="sect49" set="disabled"/>
        <choiceState section="sect313" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect267" in2026="none" reason="The creature wears a Gold Necklace, which may be taken.">
    <after>
      <object objectId="goldnecklace29"/>
    </after>
  </correction>

  <correction section="sect269" in2026="3036d9de" reason="Section 348 is only for a hero below the rank of Sun Thane.">
    <after>
      <test expression="[KAILEVEL] >= 12">
        <choiceState section="sect348" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect280" in2026="6525466b" reason="The second test should ask whether section 114 was visited, not whether the text holds its id.">
    <amend>
      <test sectionContainsText="sect114"/>
      <test sectionVisited="sect114"/>
    </amend>
  </correction>

  <correction section="sect287" in2026="80ac5b04" reason="Kenga's Ring takes just 1 point off the Eye's drain, and only on a roll of 6 to 9.">
    <amend>
      <executeOnce/>
      <executeOnce>
        <test hasObject="kengasring">
          <randomNumber/>
          <test hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? 0 : -1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? -4 : -5"/>
          </test>
          <test expression="[RANDOM] >= 6">
            <toast type="success" text="Kenga's Ring spares you 1 ENDURANCE point." es-text="El Anillo de Kenga te ahorra 1 punto de RESISTENCIA."/>
          </test>
        </test>
        <test not="true" hasObject="kengasring">
          <test hasDiscipline="kaiscrn">
            <endurance count="-1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="-5"/>
          </test>
        </test>
      </executeOnce>
    </amend>
  </correction>

  <correction section="sect291" in2026="4f89f54a" reason="A hero without a Gold Crown cannot wager, but must not be held at the table.">
    <after>
      <test once="true" expression="[MONEY] &lt; 1">
        <choiceState section="sect187" set="enabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect296" in2026="06249f7f" reason="Only the 3 points for the first round lapse; Kaistar's bonus lasts.">
    <amend>
      <combat combatSkillModifier="0"/>
      <combat combatSkillModifierIncrement="-3"/>
    </amend>
  </correction>

  <correction section="sect304" in2026="6d245866" reason="The loss after the fight is the Eye's drain, which Kai-screen and Kenga's Ring lessen.">
    <amend>
      <endurance count="-3"/>
      <executeOnce>
        <test hasObject="kengasring">
          <randomNumber/>
          <test hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? 0 : -1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? -2 : -3"/>
          </test>
          <test expression="[RANDOM] >= 6">
            <toast type="success" text="Kenga's Ring spares you 1 ENDURANCE point." es-text="El Anillo de Kenga te ahorra 1 punto de RESISTENCIA."/>
          </test>
        </test>
        <test not="true" hasObject="kengasring">
          <test hasDiscipline="kaiscrn">
            <endurance count="-1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="-3"/>
          </test>
        </test>
      </executeOnce>
    </amend>
  </correction>

  <correction section="sect307" in2026="64fb6818" reason="The shot costs an Arrow.">
    <before>
      <pick class="arrow" count="-1"/>
    </before>
  </correction>

  <correction section="sect324" in2026="cf05092b" reason="A kill leads only to 267.">
    <after>
      <afterCombats>
        <choiceState section="all" set="disabled"/>
        <choiceState section="sect267" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect328" in2026="386f2c74" reason="The 3 points are for the first round only, in which the hero takes no wound.">
    <after>
      <combat immuneTurns="1"/>
      <afterCombatTurn turn="1">
        <combat combatSkillModifierIncrement="-3"/>
      </afterCombatTurn>
    </after>
  </correction>

  <correction section="sect340" in2026="58388049" reason="Kenga's Ring takes just 1 point off the Eye's drain, and only on a roll of 6 to 9.">
    <amend>
      <executeOnce/>
      <executeOnce>
        <test hasObject="kengasring">
          <randomNumber/>
          <test hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? 0 : -1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="[RANDOM] >= 6 ? -1 : -2"/>
          </test>
          <test expression="[RANDOM] >= 6">
            <toast type="success" text="Kenga's Ring spares you 1 ENDURANCE point." es-text="El Anillo de Kenga te ahorra 1 punto de RESISTENCIA."/>
          </test>
        </test>
        <test not="true" hasObject="kengasring">
          <test hasDiscipline="kaiscrn">
            <endurance count="-1"/>
          </test>
          <test not="true" hasDiscipline="kaiscrn">
            <endurance count="-2"/>
          </test>
        </test>
      </executeOnce>
    </amend>
  </correction>

  <correction section="sect347" in2026="9bb4ce34" reason="Any Kai can forage here, so no Meal is owed; the Guanza are reptiles.">
    <omit>
      <meal/>
    </omit>
    <after>
      <test currentWeapon="spawnsmite">
        <combat combatSkillModifierIncrement="+1"/>
      </test>
    </after>
  </correction>
</corrections>
