<?xml version="1.0" encoding="UTF-8"?>
<mechanics book="war-of-the-wizards" system="grey-star">
  <sections>
    <section id="gamerulz">
      <test expression="[VETERAN]">
        <score id="willpower" set="Math.max(0, [willpower]) + 50"/>
        <!-- The ENDURANCE that he has left, plus 30, is his new most. -->
        <endurance count="[ENDURANCE] + 30 - [MAXENDURANCE]" permanent="true"/>
        <endurance count="[MAXENDURANCE]"/>
      </test>
      <test not="true" hasObject="moonstone"><pick objectId="moonstone"/></test>
    </section>
    <section id="equipmnt">
      <chooseEquipment/>
      <test hasObject="backpack">
        <test expression="[backpack] &lt; 8">
          <optionalRule text="Carry the Moonstone in your Backpack, and not in your hand" es-text="Llevar la Piedra Lunar en la Mochila, y no en la mano">
            <drop objectId="moonstone"/>
            <pick objectId="moonstonepacked"/>
          </optionalRule>
        </test>
      </test>
    </section>
    <section id="cmbtrulz">
      <!-- After the equipment page, when the powers can no longer be changed. -->
      <test hasPower="alchemy|theurgy">
        <test not="true" hasTag="herbPouch">
          <tag id="herbPouch"/>
          <pick objectId="vial"/>
          <pick objectId="vial"/>
          <pick objectId="saltpetre"/>
          <pick objectId="sulphur"/>
        </test>
      </test>
    </section>
    <section id="sect2"><death/></section>
    <section id="sect3">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="5" to="9"><choiceState section="sect63" set="enabled"/></case>
        <case from="0" to="4"><choiceState section="sect79" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect4">
      <randomTableIncrement increment="[willpower] + [ENDURANCE]"/>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="50"><choiceState section="sect11" set="enabled"/></case>
        <case from="30" to="49"><choiceState section="sect16" set="enabled"/></case>
        <case to="29"><choiceState section="sect40" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect5">
      <drop objectId="wizardstaff"/>
      <test expression="[willpower] &lt; 3"><choiceState section="sect316" set="disabled"/></test>
    </section>
    <section id="sect7"><spend score="willpower" count="2"/></section>
    <section id="sect8">
      <drop objectId="invulnerability"/>
      <pick objectId="vial"/>
      <tag id="invulnerable"/>
    </section>
    <section id="sect9">
      <test not="true" hasPower="sorcery"><choiceState section="sect196" set="disabled"/></test>
      <test not="true" hasPower="thaumaturgy"><choiceState section="sect203" set="disabled"/></test>
      <test not="true" hasPower="enchantment"><choiceState section="sect211" set="disabled"/></test>
      <test not="true" hasPower="telergy"><choiceState section="sect217" set="disabled"/></test>
      <cost section="sect196" score="willpower" count="1" paidLater="true"/>
      <cost section="sect203" score="willpower" count="2" paidLater="true"/>
      <cost section="sect211" score="willpower" count="1" paidLater="true"/>
      <cost section="sect217" score="willpower" count="2" paidLater="true"/>
      <cost section="sect69" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect10">
      <test not="true" hasPower="theurgy"><choiceState section="sect15" set="disabled"/></test>
      <test not="true" hasPower="thaumaturgy"><choiceState section="sect19" set="disabled"/></test>
      <test not="true" hasPower="necromancy"><choiceState section="sect24" set="disabled"/></test>
    </section>
    <section id="sect11">
      <pick objectId="phinomelpods"/>
      <pick objectId="phinomelpods"/>
      <pick objectId="phinomelpods"/>
    </section>
    <section id="sect12">
      <test not="true" hasObject="temeris">
        <cost section="sect39" score="willpower" count="4"/>
        <test hasPower="thaumaturgy"><cost section="sect39" score="willpower" count="2"/></test>
      </test>
      <test hasObject="temeris">
        <choiceSelected section="sect39"><drop objectId="temeris"/></choiceSelected>
      </test>
      <message text="A teleport uses the cheapest means that you have: a Temeris Potion, else Thaumaturgy, else the Moonstone." es-text="El teletransporte usa el medio más barato que tengas: una Poción de Temeris, si no la Taumaturgia, y si no la Piedra Lunar."/>
      <!-- He dies only if nothing that he carries can pay for the journey. -->
      <onInventoryEvent>
        <test not="true" hasObject="temeris|taramaseed">
          <test not="true" expression="[taramaSwallowed]">
            <test expression="[willpower] + [has.senarabud] + 5 * [has.senarapotion] &lt; ([higher.thaumaturgy] ? 2 : 4)"><death/></test>
          </test>
        </test>
      </onInventoryEvent>
    </section>
    <section id="sect13"><cost section="sect22" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect14">
      <test not="true" hasObject="moonstonepacked"><choiceState section="sect213" set="disabled"/></test>
      <test hasObject="moonstonepacked"><choiceState section="sect81" set="disabled"/></test>
    </section>
    <section id="sect15">
      <test not="true" hasPower="theurgy"><choiceState section="sect34" set="disabled"/></test>
      <test not="true" hasPower="thaumaturgy"><choiceState section="sect19" set="disabled"/></test>
      <test not="true" hasPower="necromancy"><choiceState section="sect24" set="disabled"/></test>
    </section>
    <section id="sect16">
      <endurance count="-2"/>
      <pick objectId="phinomelpods"/>
      <pick objectId="phinomelpods"/>
    </section>
    <section id="sect17">
      <test not="true" sectionVisited="sect168|sect272"><choiceState section="sect292" set="disabled"/></test>
      <test sectionVisited="sect168|sect272"><choiceState section="sect285" set="disabled"/></test>
    </section>
    <section id="sect18">
      <test expression="[willpower] &lt; 1"><choiceState section="sect295" set="disabled"/></test>
      <test not="true" hasPower="thaumaturgy"><choiceState section="sect295" set="disabled"/></test>
      <test not="true" hasPower="sorcery"><choiceState section="sect255" set="disabled"/></test>
      <test not="true" hasPower="elementalism"><choiceState section="sect289" set="disabled"/></test>
      <test not="true" hasPower="physiurgy"><choiceState section="sect181" set="disabled"/></test>
      <cost section="sect255" score="willpower" count="5" paidLater="true"/>
      <cost section="sect289" score="willpower" count="1" paidLater="true"/>
      <cost section="sect181" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect19">
      <choiceSelected section="sect57"><tag id="invulnerable"/></choiceSelected>
      <test not="true" hasPower="thaumaturgy"><choiceState section="sect57" set="disabled"/></test>
      <cost section="sect57" score="willpower" count="4"/>
      <test not="true" hasPower="necromancy"><choiceState section="sect24" set="disabled"/></test>
    </section>
    <section id="sect21">
      <spend score="willpower" count="1"/>
      <score id="willpower" count="-1"/>
      <endurance count="-1"/>
    </section>
    <section id="sect22"><spend score="willpower" count="2"/></section>
    <section id="sect23">
      <test not="true" hasPower="necromancy"><choiceState section="sect35" set="disabled"/></test>
      <cost section="sect35" score="willpower" count="2" paidLater="true"/>
      <cost section="sect65" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect24">
      <choiceSelected section="sect57"><tag id="necromancyAura"/></choiceSelected>
      <test not="true" hasPower="necromancy"><choiceState section="sect57" set="disabled"/></test>
      <cost section="sect57" score="willpower" count="3"/>
      <test not="true" hasPower="thaumaturgy"><choiceState section="sect19" set="disabled"/></test>
    </section>
    <section id="sect25">
      <spend score="willpower" count="1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
      <object objectId="rope"/>
      <object objectId="sword"/>
      <object objectId="spear"/>
      <object objectId="dagger"/>
      <object objectId="sheath"/>
      <object objectId="sheath"/>
      <object objectId="waterbottle"/>
      <object objectId="torch"/>
      <object objectId="torch"/>
      <object objectId="torch"/>
      <object objectId="torch"/>
      <object objectId="tinderbox"/>
    </section>
    <section id="sect26"><spend score="willpower" count="2"/></section>
    <section id="sect27"><death/></section>
    <section id="sect28">
      <choiceState section="all" set="disabled"/>
      <afterCombatTurn turn="1">
        <test expression="[COMBATSDURATION] == 1">
          <test expression="[COMBATSENDURANCELOST] &lt; [COMBATSENEMYLOST]"><tag id="toadOutfought"/></test>
        </test>
        <test hasTag="toadOutfought"><combat eludeTurn="1"/></test>
      </afterCombatTurn>
      <afterCombatTurn turn="3">
        <test combatsWon="false">
          <disableCombats/>
          <choiceState section="sect87" set="enabled"/>
        </test>
      </afterCombatTurn>
      <afterCombats><choiceState section="sect72" set="enabled"/></afterCombats>
      <afterElude><choiceState section="sect41" set="enabled"/></afterElude>
    </section>
    <section id="sect29">
      <object objectId="backpack"/>
      <object objectId="rope"/>
      <object objectId="waterbottle"/>
      <object objectId="tinderbox"/>
      <object objectId="sword"/>
      <object objectId="battlehorn"/>
      <test not="true" hasTag="necromancyAura"><choiceState section="sect70" set="disabled"/></test>
      <test hasTag="necromancyAura"><choiceState section="sect76" set="disabled"/></test>
    </section>
    <section id="sect33">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect34">
      <object objectId="vial"/>
      <object objectId="vial"/>
      <object objectId="saltpetre"/>
      <object objectId="sulphur"/>
      <object objectId="pestle"/>
      <object objectId="tinderbox"/>
      <object objectId="zakutsk"/>
      <object objectId="demeril"/>
    </section>
    <section id="sect35">
      <spend score="willpower" count="2"/>
      <cost section="sect46" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect38"><endurance count="1"/></section>
    <section id="sect39"><cost section="sect21" score="willpower" count="1" paidLater="true"/></section>
    <section id="sect40">
      <endurance count="-3"/>
      <pick objectId="phinomelpods"/>
    </section>
    <section id="sect41">
      <score id="willpower" count="-1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
    </section>
    <section id="sect43">
      <test not="true" hasPower="prophecy"><choiceState section="sect58" set="disabled"/></test>
      <test not="true" hasPower="visionary"><choiceState section="sect67" set="disabled"/></test>
      <cost section="sect58" score="willpower" count="1" paidLater="true"/>
      <cost section="sect67" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect44"><death/></section>
    <section id="sect46">
      <spend score="willpower" count="2"/>
      <cost section="sect117" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect47"><cost section="sect88" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect49">
      <drop objectId="vial"/>
      <pick objectId="invulnerability"/>
    </section>
    <section id="sect50">
      <test not="true" hasPower="prophecy"><choiceState section="sect162" set="disabled"/></test>
      <cost section="sect162" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect51">
      <choiceState section="all" set="disabled"/>
      <combat combatSkillModifier="-1"/>
      <afterCombats>
        <test expression="[COMBATSDURATION] &lt;= 3"><choiceState section="sect109" set="enabled"/></test>
        <test expression="[COMBATSDURATION] > 3"><choiceState section="sect123" set="enabled"/></test>
      </afterCombats>
    </section>
    <section id="sect52"><cost section="sect73" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect54"><death/></section>
    <section id="sect55">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
    </section>
    <section id="sect58">
      <spend score="willpower" count="1"/>
      <test not="true" hasPower="visionary"><choiceState section="sect67" set="disabled"/></test>
      <cost section="sect67" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect59"><endurance count="-1"/></section>
    <section id="sect62">
      <randomTableIncrement increment="[ENDURANCE]"/>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="12"><choiceState section="sect71" set="enabled"/></case>
        <case to="11"><choiceState section="sect96" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect64"><spend score="willpower" count="2"/></section>
    <section id="sect65"><spend score="willpower" count="2"/></section>
    <section id="sect66"><endurance count="-1"/></section>
    <section id="sect67"><spend score="willpower" count="2"/></section>
    <section id="sect69">
      <spend score="willpower" count="2"/>
      <cost section="sect243" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect72">
      <endurance count="-3"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect73"><spend score="willpower" count="2"/></section>
    <section id="sect74"><spend score="willpower" count="2"/></section>
    <section id="sect76">
      <test not="true" hasObject="invulnerability"><choiceState section="sect84" set="disabled"/></test>
    </section>
    <section id="sect77"><endurance count="-1"/></section>
    <section id="sect78">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect79">
      <test not="true" hasPower="elementalism"><choiceState section="sect124" set="disabled"/></test>
      <test not="true" hasPower="physiurgy"><choiceState section="sect185" set="disabled"/></test>
      <cost section="sect124" score="willpower" count="1" paidLater="true"/>
      <cost section="sect185" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect80"><death/></section>
    <section id="sect81">
      <test not="true" hasPower="necromancy"><choiceState section="sect146" set="disabled"/></test>
      <test not="true" hasPower="prophecy"><choiceState section="sect169" set="disabled"/></test>
      <test not="true" hasPower="visionary"><choiceState section="sect177" set="disabled"/></test>
      <cost section="sect146" score="willpower" count="2" paidLater="true"/>
      <cost section="sect169" score="willpower" count="1" paidLater="true"/>
      <cost section="sect177" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect82">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect83"><spend score="willpower" count="2"/></section>
    <section id="sect84">
      <drop objectId="invulnerability"/>
      <pick objectId="vial"/>
      <tag id="invulnerable"/>
    </section>
    <section id="sect86">
      <test hasPower="elementalism">
        <test expression="[willpower] >= 1"><choiceState section="sect175" set="disabled"/></test>
      </test>
      <test hasPower="physiurgy|thaumaturgy">
        <test expression="[willpower] >= 2"><choiceState section="sect175" set="disabled"/></test>
      </test>
      <test not="true" hasPower="elementalism"><choiceState section="sect314" set="disabled"/></test>
      <test not="true" hasPower="physiurgy"><choiceState section="sect7" set="disabled"/></test>
      <test not="true" hasPower="thaumaturgy"><choiceState section="sect26" set="disabled"/></test>
      <cost section="sect314" score="willpower" count="1" paidLater="true"/>
      <cost section="sect7" score="willpower" count="2" paidLater="true"/>
      <cost section="sect26" score="willpower" count="2" paidLater="true"/>
      <cost section="sect175" score="willpower" count="9" paidLater="true" forced="true"/>
    </section>
    <section id="sect87">
      <endurance count="-3"/>
      <choiceState section="all" set="disabled"/>
      <combat combatSkillModifier="-2"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect88">
      <spend score="willpower" count="2"/>
      <cost section="sect64" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect90"><cost section="sect114" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect91"><spend score="willpower" count="4"/></section>
    <section id="sect92"><cost section="sect145" score="willpower" count="1" paidLater="true"/></section>
    <section id="sect94"><death/></section>
    <section id="sect95"><endurance count="-2"/></section>
    <section id="sect96"><death/></section>
    <section id="sect97"><cost section="sect288" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect98">
      <test not="true" hasTag="invulnerable"><choiceState section="sect118" set="disabled"/></test>
      <test hasTag="invulnerable"><choiceState section="sect128" set="disabled"/></test>
    </section>
    <section id="sect102"><endurance count="-3"/></section>
    <section id="sect104">
      <score id="willpower" count="-2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
      <endurance count="-1"/>
    </section>
    <section id="sect106"><cost section="sect149" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect108"><spend score="willpower" count="1"/></section>
    <section id="sect111">
      <spend score="willpower" count="2"/>
      <choiceState section="all" set="disabled"/>
      <combat sparesTheBetter="true"/>
      <afterCombatTurn turn="1">
        <disableCombats/>
        <choiceState section="all" set="enabled"/>
      </afterCombatTurn>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect112">
      <!-- What he lacks in WILLPOWER he pays twice over in ENDURANCE. -->
      <endurance count="[taramaSwallowed] ? 0 : -2 * Math.max(0, 1 - Math.max(0, [willpower]))"/>
      <spend score="willpower" count="[taramaSwallowed] ? 1 : Math.min(1, [willpower])"/>
    </section>
    <section id="sect113">
      <spend score="willpower" count="2"/>
      <cost section="sect174" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect114"><spend score="willpower" count="2"/></section>
    <section id="sect115">
      <test not="true" hasPower="elementalism"><choiceState section="sect289" set="disabled"/></test>
      <test not="true" hasPower="physiurgy"><choiceState section="sect181" set="disabled"/></test>
      <cost section="sect289" score="willpower" count="1" paidLater="true"/>
      <cost section="sect181" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect117"><spend score="willpower" count="2"/></section>
    <section id="sect119"><cost section="sect74" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect121"><cost section="sect204" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect122"><spend score="willpower" count="1"/></section>
    <section id="sect123">
      <choiceState section="all" set="disabled"/>
      <combat eludeTurn="1" maxEludeTurn="1"/>
      <afterCombats><choiceState section="sect168" set="enabled"/></afterCombats>
      <afterElude><choiceState section="sect155" set="enabled"/></afterElude>
    </section>
    <section id="sect124"><spend score="willpower" count="1"/></section>
    <section id="sect125">
      <endurance count="-Math.floor([ENDURANCE] / 2)"/>
      <score id="willpower" count="-1"/>
    </section>
    <section id="sect126">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect127"><endurance count="-1"/></section>
    <section id="sect128">
      <choiceState section="all" set="disabled"/>
      <combat combatSkillModifier="-2"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect129">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect130"><death/></section>
    <section id="sect131">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect132">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
      <cost section="sect143" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect133"><spend score="willpower" count="2"/></section>
    <section id="sect137"><spend score="willpower" count="2"/></section>
    <section id="sect139">
      <spend score="willpower" count="1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
    </section>
    <section id="sect141"><cost section="sect221" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect142">
      <test not="true" hasPower="visionary"><choiceState section="sect249" set="disabled"/></test>
      <test not="true" hasPower="prophecy"><choiceState section="sect266" set="disabled"/></test>
      <cost section="sect249" score="willpower" count="2" paidLater="true"/>
      <cost section="sect266" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect143"><spend score="willpower" count="2"/></section>
    <section id="sect145"><spend score="willpower" count="1"/></section>
    <section id="sect146"><spend score="willpower" count="2"/></section>
    <section id="sect147">
      <test expression="[willpower] &lt; 1"><choiceState section="sect66" set="disabled"/></test>
    </section>
    <section id="sect148">
      <test hasObject="silvercharm"><randomTableIncrement increment="1"/></test>
      <test hasObject="talisman"><randomTableIncrement increment="1"/></test>
      <test hasPower="sorcery"><randomTableIncrement increment="1"/></test>
      <test hasPower="prophecy"><randomTableIncrement increment="1"/></test>
      <test hasPower="psychomancy"><randomTableIncrement increment="1"/></test>
      <test hasPower="visionary"><randomTableIncrement increment="1"/></test>
      <test hasPower="telergy"><randomTableIncrement increment="1"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="5"><choiceState section="sect130" set="enabled"/></case>
        <case from="6"><choiceState section="sect55" set="enabled"/></case>
      </randomTable>
      <cost section="sect55" score="willpower" count="2" paidLater="true" forced="true"/>
    </section>
    <section id="sect149">
      <test hasObject="silvercharm"><randomTableIncrement increment="1"/></test>
      <test hasObject="talisman"><randomTableIncrement increment="1"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="5"><choiceState section="sect171" set="enabled"/></case>
        <case from="6"><choiceState section="sect182" set="enabled"/></case>
      </randomTable>
      <cost section="sect171" score="willpower" count="2" paidLater="true" forced="true"/>
      <cost section="sect182" score="willpower" count="2" paidLater="true" forced="true"/>
    </section>
    <section id="sect152">
      <choiceState section="all" set="disabled"/>
      <combat sparesTheBetter="true"/>
      <afterCombatTurn turn="1">
        <disableCombats/>
        <choiceState section="all" set="enabled"/>
      </afterCombatTurn>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect153"><death/></section>
    <section id="sect154">
      <score id="willpower" count="-1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
    </section>
    <section id="sect157"><spend score="willpower" count="1"/></section>
    <section id="sect158">
      <cost section="sect167" score="willpower" count="2" paidLater="true"/>
      <test expression="[taramaSwallowed] &amp;&amp; [willpower] &lt; 2"><choiceState section="sect167" set="disabled"/></test>
    </section>
    <section id="sect159">
      <spend score="willpower" count="1"/>
      <test not="true" hasPower="sorcery"><choiceState section="sect83" set="disabled"/></test>
      <test not="true" hasPower="thaumaturgy"><choiceState section="sect122" set="disabled"/></test>
      <cost section="sect83" score="willpower" count="2" paidLater="true"/>
      <cost section="sect122" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect160"><death/></section>
    <section id="sect161">
      <choiceState section="all" set="disabled"/>
      <afterCombatTurn turn="1">
        <test combatsWon="false">
          <disableCombats/>
          <choiceState section="sect184" set="enabled"/>
        </test>
      </afterCombatTurn>
      <afterCombats><choiceState section="sect178" set="enabled"/></afterCombats>
      <test hasTag="invulnerable"><combat enemyMultiplier="0"/></test>
    </section>
    <section id="sect162"><spend score="willpower" count="1"/></section>
    <section id="sect164">
      <spend score="willpower" count="6"/>
      <endurance count="-2"/>
    </section>
    <section id="sect165"><spend score="willpower" count="[higher.thaumaturgy] ? 1 : 2"/></section>
    <section id="sect166">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect167">
      <score id="willpower" count="-2"/>
      <test expression="[willpower] &lt; 5"><choiceState section="sect192" set="disabled"/></test>
      <test expression="[willpower] &lt; 5"><choiceState section="sect209" set="disabled"/></test>
      <test expression="[willpower] >= 5"><choiceState section="sect176" set="disabled"/></test>
      <cost section="sect209" score="willpower" count="4" paidLater="true"/>
    </section>
    <section id="sect169"><spend score="willpower" count="1"/></section>
    <section id="sect170">
      <cost section="sect165" score="willpower" count="[higher.thaumaturgy] ? 1 : 2" paidLater="true"/>
      <test not="true" hasObject="mindgem"><choiceState section="sect165" set="disabled"/></test>
      <test not="true" hasPower="sorcery|thaumaturgy"><choiceState section="sect165" set="disabled"/></test>
      <test not="true" hasPower="telergy"><choiceState section="sect133" set="disabled"/></test>
      <test not="true" hasPower="enchantment"><choiceState section="sect108" set="disabled"/></test>
      <cost section="sect133" score="willpower" count="2" paidLater="true"/>
      <cost section="sect108" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect171">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
    </section>
    <section id="sect173">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
    </section>
    <section id="sect174"><spend score="willpower" count="2"/></section>
    <section id="sect175">
      <!-- What he lacks in WILLPOWER he pays twice over in ENDURANCE. -->
      <endurance count="[taramaSwallowed] ? 0 : -2 * Math.max(0, 9 - Math.max(0, [willpower]))"/>
      <spend score="willpower" count="[taramaSwallowed] ? 9 : Math.min(9, [willpower])"/>
    </section>
    <section id="sect176"><death/></section>
    <section id="sect177">
      <spend score="willpower" count="2"/>
      <test not="true" hasPower="necromancy"><choiceState section="sect146" set="disabled"/></test>
      <cost section="sect146" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect179"><spend score="willpower" count="2"/></section>
    <section id="sect180">
      <drop objectId="wizardstaff"/>
      <test expression="[willpower] &lt; 3"><choiceState section="sect316" set="disabled"/></test>
    </section>
    <section id="sect181"><spend score="willpower" count="2"/></section>
    <section id="sect182">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
    </section>
    <section id="sect183"><cost section="sect189" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect184">
      <choiceState section="all" set="disabled"/>
      <afterCombatTurn turn="1">
        <test combatsWon="false">
          <disableCombats/>
          <choiceState section="sect214" set="enabled"/>
        </test>
      </afterCombatTurn>
      <afterCombats><choiceState section="sect178" set="enabled"/></afterCombats>
      <test hasTag="invulnerable"><combat enemyMultiplier="0"/></test>
    </section>
    <section id="sect185"><spend score="willpower" count="2"/></section>
    <section id="sect186">
      <test not="true" sectionVisited="sect168|sect272"><choiceState section="sect45" set="disabled"/></test>
      <test sectionVisited="sect168|sect272"><choiceState section="sect37" set="disabled"/></test>
    </section>
    <section id="sect189"><spend score="willpower" count="2"/></section>
    <section id="sect190">
      <cost section="sect307" score="willpower" count="1" paidLater="true"/>
      <test expression="[taramaSwallowed] &amp;&amp; [willpower] &lt; 1"><choiceState section="sect307" set="disabled"/></test>
      <choiceSelected section="sect307"><score id="willpower" count="-1"/></choiceSelected>
    </section>
    <section id="sect192"><death/></section>
    <section id="sect193">
      <score id="willpower" count="-2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
    </section>
    <section id="sect194">
      <spend score="willpower" count="1"/>
      <test not="true" hasPower="sorcery"><choiceState section="sect83" set="disabled"/></test>
      <test not="true" hasPower="thaumaturgy"><choiceState section="sect122" set="disabled"/></test>
      <cost section="sect83" score="willpower" count="2" paidLater="true"/>
      <cost section="sect122" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect195"><spend score="willpower" count="2"/></section>
    <section id="sect196">
      <cost section="sect278" score="willpower" count="1" paidLater="true"/>
      <cost section="sect291" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect198">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
    </section>
    <section id="sect200">
      <test not="true" hasPower="necromancy"><choiceState section="sect113" set="disabled"/></test>
      <cost section="sect113" score="willpower" count="2" paidLater="true"/>
      <cost section="sect137" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect202">
      <choiceState section="all" set="disabled"/>
      <combat sparesTheBetter="true"/>
      <afterCombatTurn turn="1">
        <disableCombats/>
        <choiceState section="all" set="enabled"/>
      </afterCombatTurn>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect203">
      <cost section="sect91" score="willpower" count="4" paidLater="true"/>
      <cost section="sect132" score="willpower" count="2" paidLater="true" forced="true"/>
      <cost section="sect164" score="willpower" count="6" paidLater="true"/>
      <cost section="sect198" score="willpower" count="2" paidLater="true" forced="true"/>
    </section>
    <section id="sect204">
      <spend score="willpower" count="2"/>
      <test not="true" hasTag="invulnerable"><choiceState section="sect104" set="disabled"/></test>
      <test hasTag="invulnerable"><choiceState section="sect94" set="disabled"/></test>
    </section>
    <section id="sect205"><spend score="willpower" count="2"/></section>
    <section id="sect206"><endurance count="-2"/></section>
    <section id="sect208">
      <test expression="[willpower] &lt; 1"><choiceState section="sect295" set="disabled"/></test>
      <test not="true" hasPower="thaumaturgy"><choiceState section="sect295" set="disabled"/></test>
      <test not="true" hasPower="elementalism"><choiceState section="sect289" set="disabled"/></test>
      <test not="true" hasPower="physiurgy"><choiceState section="sect181" set="disabled"/></test>
      <cost section="sect289" score="willpower" count="1" paidLater="true"/>
      <cost section="sect181" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect209">
      <spend score="willpower" count="4"/>
      <endurance count="-3"/>
    </section>
    <section id="sect211"><spend score="willpower" count="1"/></section>
    <section id="sect212"><cost section="sect317" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect215"><cost section="sect179" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect216">
      <choiceState section="all" set="disabled"/>
      <test expression="[COMBATSDURATION] == 0"><choiceState section="sect290" set="enabled"/></test>
      <afterCombats><choiceState section="sect301" set="enabled"/></afterCombats>
    </section>
    <section id="sect217"><spend score="willpower" count="2"/></section>
    <section id="sect218">
      <test not="true" hasTag="invulnerable"><choiceState section="sect104" set="disabled"/></test>
      <test hasTag="invulnerable"><choiceState section="sect94" set="disabled"/></test>
    </section>
    <section id="sect219">
      <score id="willpower" count="-1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
    </section>
    <section id="sect220">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
      <test not="true" sectionVisited="sect168|sect272"><choiceState section="sect292" set="disabled"/></test>
      <test sectionVisited="sect168|sect272"><choiceState section="sect285" set="disabled"/></test>
    </section>
    <section id="sect221">
      <spend score="willpower" count="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect225">
      <test not="true" hasPower="prophecy"><choiceState section="sect194" set="disabled"/></test>
      <test not="true" hasPower="psychomancy"><choiceState section="sect159" set="disabled"/></test>
      <test not="true" hasPower="thaumaturgy"><choiceState section="sect148" set="disabled"/></test>
      <cost section="sect194" score="willpower" count="1" paidLater="true"/>
      <cost section="sect159" score="willpower" count="1" paidLater="true"/>
      <cost section="sect148" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect226">
      <choiceState section="all" set="disabled"/>
      <combat sparesTheBetter="true"/>
      <afterCombatTurn turn="1">
        <disableCombats/>
        <choiceState section="all" set="enabled"/>
      </afterCombatTurn>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect227">
      <test not="true" hasPower="necromancy"><choiceState section="sect35" set="disabled"/></test>
      <cost section="sect35" score="willpower" count="2" paidLater="true"/>
      <cost section="sect65" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect229"><endurance count="-1"/></section>
    <section id="sect231"><cost section="sect258" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect233">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
      <test hasTag="invulnerable"><combat enemyMultiplier="0"/></test>
    </section>
    <section id="sect234">
      <endurance count="-1"/>
      <test not="true" hasPower="alchemy|theurgy"><choiceState section="sect241" set="disabled"/></test>
      <test hasPower="alchemy|theurgy"><choiceState section="sect43" set="disabled"/></test>
    </section>
    <section id="sect235">
      <choiceState section="all" set="disabled"/>
      <combat sparesTheBetter="true" combatSkillModifier="-2"/>
      <afterCombatTurn turn="1">
        <disableCombats/>
        <choiceState section="all" set="enabled"/>
      </afterCombatTurn>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect236">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect237">
      <test not="true" hasPower="visionary"><choiceState section="sect249" set="disabled"/></test>
      <test not="true" hasPower="prophecy"><choiceState section="sect266" set="disabled"/></test>
      <cost section="sect249" score="willpower" count="2" paidLater="true"/>
      <cost section="sect266" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect238">
      <randomTableIncrement increment="[ENDURANCE]"/>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="12"><choiceState section="sect80" set="enabled"/></case>
        <case from="13"><choiceState section="sect86" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect242"><cost section="sect324" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect243"><spend score="willpower" count="2"/></section>
    <section id="sect244">
      <choiceState section="all" set="disabled"/>
      <combat sparesTheBetter="true"/>
      <afterCombatTurn turn="1">
        <disableCombats/>
        <choiceState section="all" set="enabled"/>
      </afterCombatTurn>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect245"><cost section="sect205" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect247">
      <test expression="[willpower] &lt; 1"><choiceState section="sect66" set="disabled"/></test>
    </section>
    <section id="sect249"><spend score="willpower" count="2"/></section>
    <section id="sect255">
      <spend score="willpower" count="5"/>
      <test hasObject="talisman"><randomTableIncrement increment="2"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="4"><choiceState section="sect283" set="enabled"/></case>
        <case to="3"><choiceState section="sect208" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect256">
      <choiceState section="all" set="disabled"/>
      <combat combatSkillModifier="3"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect257">
      <test not="true" hasObject="moonstonepacked"><choiceState section="sect213" set="disabled"/></test>
      <test hasObject="moonstonepacked"><choiceState section="sect81" set="disabled"/></test>
    </section>
    <section id="sect258"><spend score="willpower" count="2"/></section>
    <section id="sect259">
      <randomTableIncrement increment="[ENDURANCE]"/>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="12"><choiceState section="sect199" set="enabled"/></case>
        <case to="11"><choiceState section="sect263" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect261"><cost section="sect111" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect263"><death/></section>
    <section id="sect264">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect265">
      <choiceState section="all" set="disabled"/>
      <afterCombatTurn turn="3">
        <disableCombats/>
        <choiceState section="sect206" set="enabled"/>
      </afterCombatTurn>
      <afterCombats>
        <test expression="[COMBATSDURATION] &lt; 3"><choiceState section="sect68" set="enabled"/></test>
      </afterCombats>
    </section>
    <section id="sect266"><spend score="willpower" count="1"/></section>
    <section id="sect269">
      <choiceState section="all" set="disabled"/>
      <afterCombatTurn turn="1">
        <test combatsWon="false">
          <disableCombats/>
          <choiceState section="sect33" set="enabled"/>
        </test>
      </afterCombatTurn>
      <afterCombats><choiceState section="sect17" set="enabled"/></afterCombats>
    </section>
    <section id="sect270">
      <choiceState section="all" set="disabled"/>
      <afterCombatTurn turn="4">
        <disableCombats/>
        <choiceState section="sect276" set="enabled"/>
      </afterCombatTurn>
      <afterCombats>
        <test expression="[COMBATSDURATION] &lt; 4"><choiceState section="sect188" set="enabled"/></test>
      </afterCombats>
    </section>
    <section id="sect271">
      <test expression="[willpower] &lt; 20"><choiceState section="sect284" set="disabled"/></test>
      <test expression="[willpower] >= 20"><choiceState section="sect44" set="disabled"/></test>
    </section>
    <section id="sect274">
      <test not="true" hasObject="invulnerability"><choiceState section="sect294" set="disabled"/></test>
    </section>
    <section id="sect276"><endurance count="-3"/></section>
    <section id="sect277"><cost section="sect304" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect278"><spend score="willpower" count="1"/></section>
    <section id="sect279">
      <test not="true" hasObject="invulnerability"><choiceState section="sect8" set="disabled"/></test>
    </section>
    <section id="sect280">
      <test hasPower="elementalism">
        <test expression="[willpower] >= 1"><choiceState section="sect175" set="disabled"/></test>
      </test>
      <test hasPower="physiurgy|thaumaturgy">
        <test expression="[willpower] >= 2"><choiceState section="sect175" set="disabled"/></test>
      </test>
      <test not="true" hasPower="elementalism"><choiceState section="sect314" set="disabled"/></test>
      <test not="true" hasPower="physiurgy"><choiceState section="sect7" set="disabled"/></test>
      <test not="true" hasPower="thaumaturgy"><choiceState section="sect26" set="disabled"/></test>
      <cost section="sect314" score="willpower" count="1" paidLater="true"/>
      <cost section="sect7" score="willpower" count="2" paidLater="true"/>
      <cost section="sect26" score="willpower" count="2" paidLater="true"/>
      <cost section="sect175" score="willpower" count="9" paidLater="true" forced="true"/>
    </section>
    <section id="sect288">
      <spend score="willpower" count="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect289"><spend score="willpower" count="1"/></section>
    <section id="sect291"><spend score="willpower" count="2"/></section>
    <section id="sect294">
      <drop objectId="invulnerability"/>
      <pick objectId="vial"/>
      <tag id="invulnerable"/>
    </section>
    <section id="sect295">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <!-- A cost of 0 or less is picked again. -->
        <case to="1">
          <toast text="Pick again." es-text="Vuelve a tirar."/>
          <resetSectionState sectionId="sect295"/>
        </case>
        <case from="2">
          <spend score="willpower" count="[RANDOM] - 1"/>
          <score id="lacking" set="Math.min([RANDOM] - 1, -[willpower])"/>
          <choiceState section="sect156" set="enabled"/>
        </case>
      </randomTable>
    </section>
    <section id="sect296">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect299"><death/></section>
    <section id="sect300">
      <endurance count="4"/>
      <score id="willpower" count="3"/>
    </section>
    <section id="sect302">
      <choiceState section="all" set="disabled"/>
      <afterCombats>
        <test expression="[COMBATSDURATION] &lt;= 3"><choiceState section="sect56" set="enabled"/></test>
        <test expression="[COMBATSDURATION] > 3"><choiceState section="sect319" set="enabled"/></test>
      </afterCombats>
    </section>
    <section id="sect303"><spend score="willpower" count="2"/></section>
    <section id="sect304"><spend score="willpower" count="2"/></section>
    <section id="sect305"><spend score="willpower" count="2"/></section>
    <section id="sect308"><death/></section>
    <section id="sect309"><endurance count="-3"/></section>
    <section id="sect310">
      <test expression="[willpower] + [ENDURANCE] &lt;= 10"><choiceState section="sect5" set="disabled"/></test>
      <test expression="[willpower] + [ENDURANCE] > 10"><choiceState section="sect2" set="disabled"/></test>
    </section>
    <section id="sect311"><cost section="sect318" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect312">
      <endurance count="4"/>
      <object objectId="laumspurclump"/>
      <test hasPower="alchemy|theurgy"><choiceState section="sect300" set="disabled"/></test>
      <test not="true" hasPower="alchemy"><choiceState section="sect336" set="disabled"/></test>
      <test not="true" hasPower="theurgy"><choiceState section="sect331" set="disabled"/></test>
    </section>
    <section id="sect314"><spend score="willpower" count="1"/></section>
    <section id="sect315"><death/></section>
    <section id="sect317">
      <spend score="willpower" count="2"/>
      <choiceState section="all" set="disabled"/>
      <combat sparesTheBetter="true"/>
      <afterCombatTurn turn="1">
        <disableCombats/>
        <choiceState section="all" set="enabled"/>
      </afterCombatTurn>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect318">
      <randomTableIncrement increment="[willpower] + [ENDURANCE]"/>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="25"><choiceState section="sect220" set="enabled"/></case>
        <case to="24"><choiceState section="sect173" set="enabled"/></case>
      </randomTable>
      <cost section="sect220" score="willpower" count="2" paidLater="true" forced="true"/>
      <cost section="sect173" score="willpower" count="2" paidLater="true" forced="true"/>
    </section>
    <section id="sect319"><death/></section>
    <section id="sect320">
      <cost section="sect125" score="willpower" count="1" paidLater="true"/>
      <test expression="[taramaSwallowed] &amp;&amp; [willpower] &lt; 1"><choiceState section="sect125" set="disabled"/></test>
    </section>
    <section id="sect321">
      <test not="true" hasPower="visionary"><choiceState section="sect305" set="disabled"/></test>
      <cost section="sect305" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect322"><death/></section>
    <section id="sect324"><spend score="willpower" count="2"/></section>
    <section id="sect325"><cost section="sect303" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect327"><spend score="willpower" count="2"/></section>
    <section id="sect328">
      <endurance count="8"/>
      <score id="willpower" count="9"/>
      <test not="true" hasObject="temeris">
        <cost section="sect191" score="willpower" count="4"/>
        <test hasPower="thaumaturgy"><cost section="sect191" score="willpower" count="2"/></test>
      </test>
      <test hasObject="temeris">
        <choiceSelected section="sect191"><drop objectId="temeris"/></choiceSelected>
      </test>
      <message text="A teleport uses the cheapest means that you have: a Temeris Potion, else Thaumaturgy, else the Moonstone." es-text="El teletransporte usa el medio más barato que tengas: una Poción de Temeris, si no la Taumaturgia, y si no la Piedra Lunar."/>
    </section>
    <section id="sect331">
      <object objectId="laumspur6"/>
      <object objectId="laumspur6"/>
      <object objectId="alether"/>
      <object objectId="taramaseed" count="2"/>
      <object objectId="calacenapotion"/>
      <object objectId="mustow"/>
      <object objectId="temeris"/>
      <object objectId="ezeranacid"/>
      <test not="true" hasObject="phinomelpods"><choiceState section="sect355" set="disabled"/></test>
      <test hasObject="phinomelpods"><choiceState section="sect359" set="disabled"/></test>
    </section>
    <section id="sect332"><spend score="willpower" count="1"/></section>
    <section id="sect333"><spend score="willpower" count="2"/></section>
    <section id="sect335"><death/></section>
    <section id="sect336">
      <object objectId="laumspur6"/>
      <object objectId="laumspur6"/>
      <object objectId="alether"/>
      <object objectId="taramaseed" count="2"/>
      <object objectId="calacenapotion"/>
      <object objectId="mustow"/>
      <object objectId="ezeranacid"/>
      <test not="true" hasObject="phinomelpods"><choiceState section="sect355" set="disabled"/></test>
      <test hasObject="phinomelpods"><choiceState section="sect359" set="disabled"/></test>
    </section>
    <section id="sect337">
      <test not="true" hasPower="physiurgy"><choiceState section="sect333" set="disabled"/></test>
      <test not="true" hasPower="telergy"><choiceState section="sect327" set="disabled"/></test>
      <cost section="sect333" score="willpower" count="2" paidLater="true"/>
      <cost section="sect327" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect338"><spend score="willpower" count="2"/></section>
    <section id="sect339"><death/></section>
    <section id="sect342">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect345">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect346"><death/></section>
    <section id="sect347">
      <test not="true" hasPower="elementalism"><choiceState section="sect338" set="disabled"/></test>
      <test not="true" hasPower="physiurgy"><choiceState section="sect332" set="disabled"/></test>
      <cost section="sect338" score="willpower" count="2" paidLater="true"/>
      <cost section="sect332" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect349"><death/></section>
    <section id="sect352">
      <test not="true" hasPower="thaumaturgy"><choiceState section="sect195" set="disabled"/></test>
      <cost section="sect195" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect353">
      <test hasPower="elementalism">
        <test expression="[willpower] >= 1"><choiceState section="sect175" set="disabled"/></test>
      </test>
      <test hasPower="physiurgy|thaumaturgy">
        <test expression="[willpower] >= 2"><choiceState section="sect175" set="disabled"/></test>
      </test>
      <test not="true" hasPower="elementalism"><choiceState section="sect314" set="disabled"/></test>
      <test not="true" hasPower="physiurgy"><choiceState section="sect7" set="disabled"/></test>
      <test not="true" hasPower="thaumaturgy"><choiceState section="sect26" set="disabled"/></test>
      <cost section="sect314" score="willpower" count="1" paidLater="true"/>
      <cost section="sect7" score="willpower" count="2" paidLater="true"/>
      <cost section="sect26" score="willpower" count="2" paidLater="true"/>
      <cost section="sect175" score="willpower" count="9" paidLater="true" forced="true"/>
    </section>
    <section id="sect355">
      <test hasObject="phinomelpods">
        <optionalRule text="Cast in your pods, for +1 COMBAT SKILL each with the Staff" es-text="Echar tus vainas, para tener +1 de DESTREZA por cada una con el Bastón">
          <score id="leafwater" count="3 * [has.phinomelpods]"/>
          <drop objectId="phinomelpods" count="3"/>
        </optionalRule>
      </test>
    </section>
    <section id="sect357"><death/></section>
    <section id="sect358"><cost section="sect157" score="willpower" count="1" paidLater="true"/></section>
  </sections>
</mechanics>
