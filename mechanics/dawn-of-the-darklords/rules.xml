<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/dawn-of-the-darklords.md gives the rulings. A spell's cost shows on its choice, and is spent where it is cast. -->
<mechanics book="dawn-of-the-darklords" system="dawn-of-the-darklords">
  <sections count="80">
    <section id="equipmnt" pickMaximum="4">
      <pick objectId="crystalstar"/>
      <pick objectId="envelope"/>
      <pick objectId="shortsword"/>
      <randomTable><pick class="money" count="[RANDOM] + 10"/></randomTable>
      <object objectId="blanket"/>
      <object objectId="healingpotion"/>
      <object objectId="rope"/>
      <object objectId="torch"/>
      <object objectId="meal"/>
      <object objectId="meal" index="1"/>
      <object objectId="tinderbox"/>
      <object objectId="wine"/>
      <chooseEquipment en-text="Roll for your Gold Crowns." es-text="Tira para saber cuántas Coronas de Oro llevas."/>
    </section>
    <section id="sect2">
      <spend score="endurance" count="3"/>
    </section>
    <section id="sect3">
      <object objectId="sword"/>
      <object objectId="mace"/>
    </section>
    <section id="sect4">
      <test not="true" hasPower="silence"><choiceState section="sect74" set="disabled"/></test>
    </section>
    <section id="sect5">
      <object objectId="money" count="2"/>
      <object objectId="meal"/>
      <object objectId="silverwarhammer"/>
    </section>
    <section id="sect9">
      <death/>
    </section>
    <section id="sect13">
      <spend score="endurance" count="2"/>
      <endurance count="-3"/>
    </section>
    <section id="sect18">
      <endurance count="-3"/>
    </section>
    <section id="sect19">
      <test not="true" hasPower="lightningHand"><choiceState section="sect2" set="disabled"/></test>
      <cost section="sect2" score="endurance" count="3" paidLater="true"/>
    </section>
    <section id="sect23">
      <test not="true" hasPower="mindCharm"><choiceState section="sect75" set="disabled"/></test>
    </section>
    <section id="sect24">
      <test not="true" hasPower="invisibleShield"><choiceState section="sect41" set="disabled"/></test>
      <cost section="sect41" score="endurance" count="2" paidLater="true"/>
      <test not="true" hasPower="counterspell"><choiceState section="sect58" set="disabled"/></test>
      <cost section="sect58" score="endurance" count="2" paidLater="true"/>
    </section>
    <section id="sect25">
      <spend score="endurance" count="2"/>
    </section>
    <section id="sect26">
      <endurance count="-2"/>
    </section>
    <section id="sect27">
      <spend score="endurance" count="2"/>
      <drop objectId="allweaponlike"/>
      <drop objectId="backpack"/>
      <drop objectId="money"/>
      <test hasPower="mend"><endurance count="5"/></test>
    </section>
    <section id="sect28">
      <pick class="money" count="-Math.floor([MONEY] / 2)"/>
    </section>
    <section id="sect29">
      <endurance count="-4"/>
    </section>
    <section id="sect33">
      <test not="true" hasPower="net"><choiceState section="sect26" set="disabled"/></test>
    </section>
    <section id="sect34">
      <test hasPower="mend"><endurance count="5"/></test>
      <meal/>
    </section>
    <section id="sect35">
      <test not="true" hasPower="levitation"><choiceState section="sect78" set="disabled"/></test>
      <cost section="sect78" score="endurance" count="2" paidLater="true"/>
    </section>
    <section id="sect37">
      <drop objectId="allweaponlike"/>
      <drop objectId="backpack"/>
      <drop objectId="money"/>
      <test not="true" hasPower="lightningHand"><choiceState section="sect60" set="disabled"/></test>
      <cost section="sect60" score="endurance" count="3" paidLater="true"/>
    </section>
    <section id="sect38">
      <test not="true" hasPower="counterspell"><choiceState section="sect58" set="disabled"/></test>
      <cost section="sect58" score="endurance" count="2" paidLater="true"/>
    </section>
    <section id="sect39">
      <test expression="[backpack] - [meal] >= 2"><object objectId="silverwarhammer"/></test>
      <test hasObject="silverwarhammer">
        <message en-text="The hammer costs two Backpack Items, and Meals do not count." es-text="El martillo cuesta dos objetos de la Mochila, y las Comidas no cuentan."/>
        <forfeit of="barterGoods" count="2"/>
        <!-- A forfeit is content with less from a hero who has drunk his potion meanwhile. -->
        <test expression="[BACKPACK-ITEMS-CNT-ON-SECTION] - [MEALS-CNT-ON-SECTION] &lt; 2">
          <choiceState section="sect15" set="disabled"/>
        </test>
      </test>
    </section>
    <section id="sect41">
      <spend score="endurance" count="2"/>
    </section>
    <section id="sect43">
      <choiceState section="all" set="disabled"/>
      <cost section="sect13" score="endurance" count="2" paidLater="true"/>
      <test hasPower="invisibleShield"><choiceState section="sect13" set="enabled"/></test>
      <test expression="![spells.invisibleShield] || [ENDURANCE] &lt;= 2">
        <randomTable>
          <case from="0" to="2"><choiceState section="sect69" set="enabled"/></case>
          <case from="3" to="7"><choiceState section="sect9" set="enabled"/></case>
          <case from="8" to="9"><choiceState section="sect29" set="enabled"/></case>
        </randomTable>
      </test>
    </section>
    <section id="sect44">
      <drop objectId="shortsword|sword"/>
      <choiceState section="all" set="disabled"/>
      <combat noWeapon="true" eludeTurn="3"/>
      <test hasPower="vigour">
        <test hasTag="vigour44" expression="[ENDURANCE] >= 10 &amp;&amp; [ENEMYENDURANCE] > 0">
          <optionalRule en-text="Cast Vigour: +3 COMBAT SKILL for 3 ENDURANCE" es-text="Lanzar Vigor: +3 de DESTREZA por 3 de RESISTENCIA">
            <tag id="vigour44"/>
            <spend score="endurance" count="3"/>
            <combat combatSkillModifier="3"/>
          </optionalRule>
        </test>
      </test>
      <afterCombats><choiceState section="sect5" set="enabled"/></afterCombats>
      <afterElude><choiceState section="sect15" set="enabled"/></afterElude>
    </section>
    <section id="sect45">
      <test not="true" hasPower="levitation"><choiceState section="sect27" set="disabled"/></test>
      <cost section="sect27" score="endurance" count="2" paidLater="true"/>
    </section>
    <section id="sect46">
      <test hasPower="mend"><endurance count="5"/></test>
      <meal/>
    </section>
    <section id="sect47">
      <test not="true" hasPower="levitation"><choiceState section="sect25" set="disabled"/></test>
      <cost section="sect25" score="endurance" count="2" paidLater="true"/>
    </section>
    <section id="sect48">
      <test not="true" hasPower="mindCharm"><choiceState section="sect77" set="disabled"/></test>
    </section>
    <section id="sect49">
      <test not="true" hasPower="lightningHand"><choiceState section="sect56" set="disabled"/></test>
      <cost section="sect56" score="endurance" count="3" paidLater="true"/>
    </section>
    <section id="sect50">
      <choiceState section="all" set="disabled"/>
      <combat eludeTurn="3"/>
      <test hasPower="vigour">
        <test hasTag="vigour50" expression="[ENDURANCE] >= 10 &amp;&amp; [ENEMYENDURANCE] > 0">
          <optionalRule en-text="Cast Vigour: +3 COMBAT SKILL for 3 ENDURANCE" es-text="Lanzar Vigor: +3 de DESTREZA por 3 de RESISTENCIA">
            <tag id="vigour50"/>
            <spend score="endurance" count="3"/>
            <combat combatSkillModifier="3"/>
          </optionalRule>
        </test>
      </test>
      <afterCombats><choiceState section="sect47" set="enabled"/></afterCombats>
      <afterElude><choiceState section="sect70" set="enabled"/></afterElude>
    </section>
    <section id="sect52">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="0" to="6"><choiceState section="sect18" set="enabled"/></case>
        <case from="7" to="9"><choiceState section="sect72" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect53">
      <drop objectId="allweaponlike"/>
      <drop objectId="backpack"/>
      <drop objectId="money"/>
      <test hasPower="mend"><endurance count="5"/></test>
    </section>
    <section id="sect54">
      <test not="true" hasObject="silverwarhammer"><choiceState section="sect64" set="disabled"/></test>
      <test hasObject="silverwarhammer"><choiceState section="sect61" set="disabled"/></test>
    </section>
    <section id="sect55">
      <test not="true" hasPower="senseEvil"><choiceState section="sect20" set="disabled"/></test>
    </section>
    <section id="sect56">
      <spend score="endurance" count="3"/>
    </section>
    <section id="sect58">
      <spend score="endurance" count="2"/>
      <endurance count="-2"/>
    </section>
    <section id="sect59">
      <test not="true" hasPower="net"><choiceState section="sect8" set="disabled"/></test>
    </section>
    <section id="sect60">
      <spend score="endurance" count="3"/>
    </section>
    <section id="sect61">
      <death/>
    </section>
    <section id="sect62">
      <test not="true" hasPower="lightningHand"><choiceState section="sect2" set="disabled"/></test>
      <cost section="sect2" score="endurance" count="3" paidLater="true"/>
    </section>
    <section id="sect64">
      <currentWeapon objectId="silverwarhammer"/>
      <choiceState section="all" set="disabled"/>
      <test hasPower="vigour">
        <test hasTag="vigour64" expression="[ENDURANCE] >= 10 &amp;&amp; [COMBATSDURATION] == 0">
          <optionalRule en-text="Cast Vigour: +3 COMBAT SKILL for 3 ENDURANCE" es-text="Lanzar Vigor: +3 de DESTREZA por 3 de RESISTENCIA">
            <tag id="vigour64"/>
            <spend score="endurance" count="3"/>
            <combat combatSkillModifier="3"/>
          </optionalRule>
        </test>
      </test>
      <afterCombats><choiceState section="sect34" set="enabled"/></afterCombats>
    </section>
    <section id="sect65">
      <death/>
    </section>
    <section id="sect69">
      <endurance count="-1"/>
    </section>
    <section id="sect72">
      <death/>
    </section>
    <section id="sect75">
      <endurance count="2"/>
    </section>
    <section id="sect76">
      <test not="true" hasPower="mindCharm"><choiceState section="sect71" set="disabled"/></test>
      <test not="true" hasPower="senseEvil"><choiceState section="sect17" set="disabled"/></test>
    </section>
    <section id="sect78">
      <spend score="endurance" count="2"/>
    </section>
    <section id="sect79">
      <test not="true" hasObject="blanket"><endurance count="-2"/></test>
      <endurance count="1"/>
      <test not="true" hasPower="senseEvil"><choiceState section="sect30" set="disabled"/></test>
    </section>
    <section id="sect80">
      <drop objectId="envelope"/>
      <drop objectId="crystalstar"/>
    </section>
  </sections>
</mechanics>
