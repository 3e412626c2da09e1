<?xml version="1.0" encoding="UTF-8"?>
<mechanics book="grey-star-the-wizard" system="grey-star">
  <sections>
    <section id="equipmnt">
      <chooseEquipment text="Choose one gift." es-text="Elige un regalo."/>
      <pickLimit count="1"/>
      <object objectId="jewelleddagger"/>
      <object objectId="talisman"/>
      <object objectId="laumspur4"/>
    </section>
    <section id="cmbtrulz">
      <!-- After the equipment page, when the powers can no longer be changed. -->
      <test hasPower="alchemy">
        <test not="true" hasTag="herbPouch">
          <tag id="herbPouch"/>
          <pick objectId="vial"/>
          <pick objectId="vial"/>
          <pick objectId="saltpetre"/>
          <pick objectId="sulphur"/>
        </test>
      </test>
      <test hasObject="talisman"><score id="willpower" count="2"/></test>
      <score id="firstWillpower" set="[willpower]"/>
    </section>
    <section id="sect1">
      <test not="true" hasPower="elementalism"><choiceState section="sect202" set="disabled"/></test>
      <cost section="sect202" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect2">
      <meal/>
      <meal/>
    </section>
    <section id="sect3">
      <meal><pick class="meal" count="-2"/></meal>
    </section>
    <section id="sect4"><score id="willpower" count="-Math.max(0, [willpower])"/></section>
    <section id="sect5">
      <spend score="willpower" count="2"/>
      <endurance count="-3"/>
    </section>
    <section id="sect6"><endurance count="-4"/></section>
    <section id="sect9"><death/></section>
    <section id="sect10">
      <test not="true" hasObject="kazimstone"><choiceState section="sect51" set="disabled"/></test>
      <test hasObject="kazimstone"><choiceState section="sect90" set="disabled"/></test>
    </section>
    <section id="sect11">
      <spend score="willpower" count="1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
      <cost section="sect66" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect12">
      <spend score="willpower" count="3"/>
      <score id="lacking" set="Math.min(3, -[willpower])"/>
    </section>
    <section id="sect14"><death/></section>
    <section id="sect15">
      <endurance count="Math.ceil([ENDURANCE] / 2)"/>
      <score id="willpower" count="Math.ceil(Math.max(0, [willpower]) / 2)"/>
    </section>
    <section id="sect16"><pick class="money" count="20"/></section>
    <section id="sect17"><death/></section>
    <section id="sect18">
      <test not="true" hasObject="medallion"><choiceState section="sect264" set="disabled"/></test>
      <test not="true" hasObject="pinkliquid"><choiceState section="sect264" set="disabled"/></test>
    </section>
    <section id="sect19">
      <test not="true" hasObject="torch"><choiceState section="sect35" set="disabled"/></test>
      <test not="true" hasObject="tinderbox"><choiceState section="sect35" set="disabled"/></test>
      <cost section="sect46" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect20"><death/></section>
    <section id="sect22">
      <cost section="sect334" score="willpower" count="1"/>
      <test hasObject="torch">
        <test hasObject="tinderbox">
          <cost section="sect334" score="willpower" count="0"/>
          <optionalRule text="Light your Staff, and not your Torch" es-text="Encender el Bastón, y no la Antorcha">
            <cost section="sect334" score="willpower" count="1"/>
            <choiceSelected section="sect334"><tag id="staffLit"/></choiceSelected>
          </optionalRule>
          <choiceSelected section="sect334">
            <test not="true" hasTag="staffLit"><tag id="torchLit"/></test>
          </choiceSelected>
        </test>
      </test>
    </section>
    <section id="sect23">
      <test not="true" hasPower="prophecy"><choiceState section="sect92" set="disabled"/></test>
      <cost section="sect92" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect30">
      <score id="willpower" count="-2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
    </section>
    <section id="sect31"><spend score="willpower" count="1"/></section>
    <section id="sect32">
      <cost section="sect107" score="willpower" count="2" paidLater="true" forced="true"/>
    </section>
    <section id="sect34">
      <test expression="[noble] &lt;= 0"><choiceState section="sect133" set="disabled"/></test>
    </section>
    <section id="sect37">
      <pick class="money" count="3"/>
      <object objectId="gaolerskeys"/>
      <object objectId="dagger"/>
    </section>
    <section id="sect38">
      <score id="willpower" count="2"/>
      <endurance count="4"/>
      <test hasPower="alchemy"><object objectId="laumspurclump" useOnSection="true"/></test>
      <test not="true" hasPower="alchemy"><endurance count="4"/></test>
    </section>
    <section id="sect40">
      <test not="true" hasPower="prophecy"><choiceState section="sect64" set="disabled"/></test>
      <cost section="sect64" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect42">
      <test not="true" hasObject="jewelleddagger"><choiceState section="sect216" set="disabled"/></test>
      <test expression="[WEAPON-ITEMS-CNT-ON-ACTIONCHART] &lt;= [has.wizardstaff]"><choiceState section="sect262" set="disabled"/></test>
    </section>
    <section id="sect43">
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="laumspur2"/>
      <object objectId="torch"/>
      <object objectId="torch"/>
      <object objectId="rope"/>
      <object objectId="tinderbox"/>
      <test not="true" hasPower="prophecy"><choiceState section="sect143" set="disabled"/></test>
      <cost section="sect143" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect46"><spend score="willpower" count="1"/></section>
    <section id="sect47"><endurance count="-8"/></section>
    <section id="sect48"><spend score="willpower" count="3"/></section>
    <section id="sect49">
      <test hasObject="silvercharm"><randomTableIncrement increment="1"/></test>
      <test expression="[willpower] > 10"><randomTableIncrement increment="2"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="0" to="6"><choiceState section="sect274" set="enabled"/></case>
        <case from="7" to="12"><choiceState section="sect210" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect51"><drop objectId="kazimstone"/></section>
    <section id="sect52"><score id="willpower" count="-1"/></section>
    <section id="sect53"><spend score="willpower" count="1"/></section>
    <section id="sect54">
      <test not="true" hasPower="prophecy"><choiceState section="sect278" set="disabled"/></test>
      <cost section="sect278" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect55">
      <test not="true" hasPower="enchantment"><choiceState section="sect70" set="disabled"/></test>
      <cost section="sect70" score="willpower" count="2" paidLater="true"/>
      <cost section="sect81" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect56">
      <spend score="willpower" count="2"/>
      <cost section="sect84" score="willpower" count="3" paidLater="true"/>
    </section>
    <section id="sect57">
      <score id="willpower" count="-1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
    </section>
    <section id="sect58">
      <score id="willpower" count="3"/>
      <endurance count="6"/>
      <test hasPower="alchemy"><object objectId="laumspurclump" useOnSection="true"/></test>
      <test not="true" hasPower="alchemy"><endurance count="4"/></test>
      <cost section="sect101" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect59">
      <meal>
        <score id="willpower" count="1"/>
        <endurance count="2"/>
      </meal>
    </section>
    <section id="sect61"><cost section="sect111" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect63"><death/></section>
    <section id="sect64"><spend score="willpower" count="1"/></section>
    <section id="sect65">
      <test hasObject="yabari">
        <test not="true" expression="[yabariWorn]">
          <message text="You can still rub in your Yabari Ointment, from the Action Chart." es-text="Aún puedes aplicarte el Ungüento de Yabari, desde la Carta de Acción."/>
        </test>
      </test>
      <test expression="[yabariWorn] &lt;= 0"><choiceState section="sect72" set="disabled"/></test>
      <test expression="[yabariWorn] > 0"><choiceState section="sect83" set="disabled"/></test>
    </section>
    <section id="sect66">
      <endurance count="-3"/>
      <spend score="willpower" count="1"/>
    </section>
    <section id="sect67"><death/></section>
    <section id="sect68"><endurance count="-1"/></section>
    <section id="sect69"><death/></section>
    <section id="sect70">
      <spend score="willpower" count="2"/>
      <cost section="sect88" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect71">
      <object objectId="dagger"/>
      <pick class="money" count="[stolenNobles] + 10"/>
    </section>
    <section id="sect73">
      <drop objectId="ezeranacid"/>
      <test not="true" hasPower="prophecy"><choiceState section="sect92" set="disabled"/></test>
      <cost section="sect92" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect74">
      <test not="true" hasObject="rope"><choiceState section="sect194" set="disabled"/></test>
      <test hasObject="rope"><choiceState section="sect219" set="disabled"/></test>
    </section>
    <section id="sect76">
      <spend score="willpower" count="1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
    </section>
    <section id="sect77"><pick objectId="kazimstoneinhand"/></section>
    <section id="sect78">
      <meal>
        <score id="willpower" count="1"/>
        <endurance count="2"/>
      </meal>
    </section>
    <section id="sect79"><endurance count="-1"/></section>
    <section id="sect81"><spend score="willpower" count="2"/></section>
    <section id="sect82"><cost section="sect339" score="noble" count="1" paidLater="true"/></section>
    <section id="sect83">
      <cost section="sect91" score="willpower" count="1" paidLater="true"/>
      <test expression="[taramaSwallowed] &amp;&amp; [willpower] &lt; 1"><choiceState section="sect91" set="disabled"/></test>
    </section>
    <section id="sect84"><spend score="willpower" count="3"/></section>
    <section id="sect85">
      <score id="willpower" count="1"/>
      <endurance count="1"/>
    </section>
    <section id="sect87">
      <pick objectId="amulet"/>
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
      <object objectId="dagger"/>
    </section>
    <section id="sect88">
      <spend score="willpower" count="2"/>
      <score id="willpower" count="-1"/>
      <score id="lacking" set="Math.min(3, -[willpower])"/>
    </section>
    <section id="sect90">
      <test not="true" hasPower="sorcery"><choiceState section="sect139" set="disabled"/></test>
      <cost section="sect139" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect91">
      <score id="willpower" count="-1"/>
      <cost section="sect141" score="willpower" count="1"/>
      <test hasObject="torch">
        <test hasObject="tinderbox">
          <cost section="sect141" score="willpower" count="0"/>
          <optionalRule text="Light your Staff, and not your Torch" es-text="Encender el Bastón, y no la Antorcha">
            <cost section="sect141" score="willpower" count="1"/>
            <choiceSelected section="sect141"><tag id="staffLit"/></choiceSelected>
          </optionalRule>
          <choiceSelected section="sect141">
            <test not="true" hasTag="staffLit"><tag id="torchLit"/></test>
          </choiceSelected>
        </test>
      </test>
    </section>
    <section id="sect92">
      <!-- It can be consulted, and paid for, many times. -->
      <resetSectionState sectionId="sect92"/>
      <spend score="willpower" count="1"/>
      <!-- Back to the section that led here, which is the latest of these that he has seen. -->
      <test sectionVisited="sect73"><choice section="sect73" text="Return to 73" es-text="Vuelve al 73"/></test>
      <test sectionVisited="sect114"><choice section="sect114" text="Return to 114" es-text="Vuelve al 114"/></test>
      <test sectionVisited="sect214"><choice section="sect214" text="Return to 214" es-text="Vuelve al 214"/></test>
      <test not="true" sectionVisited="sect73|sect114|sect214">
        <test sectionVisited="sect137"><choice section="sect137" text="Return to 137" es-text="Vuelve al 137"/></test>
        <test not="true" sectionVisited="sect137">
          <test sectionVisited="sect23"><choice section="sect23" text="Return to 23" es-text="Vuelve al 23"/></test>
          <test sectionVisited="sect338"><choice section="sect338" text="Return to 338" es-text="Vuelve al 338"/></test>
          <test not="true" sectionVisited="sect23|sect338"><choice section="sect137" text="Return to 137" es-text="Vuelve al 137"/></test>
        </test>
      </test>
    </section>
    <section id="sect94">
      <score id="willpower" count="-1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
    </section>
    <section id="sect95">
      <!-- The cost is hidden. He may overspend only if no other power can free him. -->
      <test expression="[willpower] &lt; 4">
        <test hasPower="enchantment|elementalism"><choiceState section="sect109" set="disabled"/></test>
        <test hasPower="evocation">
          <test not="true" sectionVisited="sect305"><choiceState section="sect109" set="disabled"/></test>
        </test>
      </test>
      <test not="true" hasPower="sorcery"><choiceState section="sect109" set="disabled"/></test>
    </section>
    <section id="sect96">
      <spend score="willpower" count="2"/>
      <endurance count="-2"/>
    </section>
    <section id="sect98">
      <test not="true" hasObject="torch"><choiceState section="sect108" set="disabled"/></test>
      <test not="true" hasObject="tinderbox"><choiceState section="sect108" set="disabled"/></test>
      <cost section="sect115" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect99">
      <choiceState section="all" set="disabled"/>
      <combat combatSkillModifier="4"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
      <cost section="sect88" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect101">
      <spend score="willpower" count="2"/>
      <choiceState section="all" set="disabled"/>
      <!-- Shan borrows a spare weapon, and gives it back. -->
      <test expression="[WEAPONLIKE-CNT-ON-ACTIONCHART] > [has.wizardstaff]">
        <combat index="0" combatSkillModifier="2"/>
        <combat index="1" combatSkillModifier="2"/>
        <combat index="2" combatSkillModifier="2"/>
        <combat index="3" combatSkillModifier="2"/>
        <combat index="4" combatSkillModifier="2"/>
        <combat index="5" combatSkillModifier="2"/>
        <combat index="6" combatSkillModifier="2"/>
        <combat index="7" combatSkillModifier="2"/>
        <combat index="8" combatSkillModifier="2"/>
      </test>
      <test expression="[COMBATSDURATION] >= 5">
        <disableCombats/>
        <choiceState section="sect130" set="enabled"/>
      </test>
    </section>
    <section id="sect102"><score id="willpower" count="-2"/></section>
    <section id="sect103"><death/></section>
    <section id="sect104"><cost section="sect179" score="willpower" count="1" paidLater="true"/></section>
    <section id="sect105">
      <test not="true" hasPower="prophecy"><choiceState section="sect313" set="disabled"/></test>
      <cost section="sect313" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect107">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
    </section>
    <section id="sect108"><tag id="torchLit"/></section>
    <section id="sect109">
      <spend score="willpower" count="4"/>
      <score id="lacking" set="Math.min(4, -[willpower])"/>
      <endurance count="-1"/>
    </section>
    <section id="sect111"><spend score="willpower" count="2"/></section>
    <section id="sect112">
      <test not="true" hasPower="enchantment"><choiceState section="sect56" set="disabled"/></test>
      <cost section="sect84" score="willpower" count="3" paidLater="true"/>
      <cost section="sect56" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect114">
      <spend score="willpower" count="2"/>
      <test not="true" hasPower="prophecy"><choiceState section="sect92" set="disabled"/></test>
      <cost section="sect92" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect115"><spend score="willpower" count="1"/></section>
    <section id="sect116">
      <spend score="willpower" count="1"/>
      <score id="willpower" count="-1"/>
      <cost section="sect150" score="willpower" count="2" paidLater="true"/>
      <test expression="[taramaSwallowed] &amp;&amp; [willpower] &lt; 2"><choiceState section="sect150" set="disabled"/></test>
      <choiceSelected section="sect150"><score id="willpower" count="-2"/></choiceSelected>
    </section>
    <section id="sect117">
      <score id="willpower" count="-1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect118"><endurance count="-1"/></section>
    <section id="sect119"><endurance count="-2"/></section>
    <section id="sect120">
      <score id="willpower" count="-1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
      <choiceState section="all" set="disabled"/>
      <combat combatSkillModifier="3"/>
      <afterCombatTurn turn="3">
        <disableCombats/>
        <choiceState section="all" set="enabled"/>
      </afterCombatTurn>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect121"><cost section="sect265" score="willpower" count="1" paidLater="true"/></section>
    <section id="sect122"><death/></section>
    <section id="sect123">
      <score id="willpower" count="-1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
    </section>
    <section id="sect124">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
    </section>
    <section id="sect125"><object objectId="gaolerskeys"/></section>
    <section id="sect128">
      <test not="true" hasPower="enchantment"><choiceState section="sect206" set="disabled"/></test>
      <test not="true" hasObject="calacena"><choiceState section="sect206" set="disabled"/></test>
      <test expression="[willpower] &lt; 1"><choiceState section="sect206" set="disabled"/></test>
      <test not="true" hasPower="elementalism"><choiceState section="sect181" set="disabled"/></test>
      <cost section="sect181" score="willpower" count="1" paidLater="true"/>
      <cost section="sect12" score="willpower" count="3" paidLater="true" forced="true"/>
    </section>
    <section id="sect132"><spend score="willpower" count="2"/></section>
    <section id="sect133">
      <choiceState section="all" set="disabled"/>
      <combat eludeTurn="2"/>
      <afterCombats><choiceState section="sect71" set="enabled"/></afterCombats>
      <afterElude><choiceState section="sect27" set="enabled"/></afterElude>
      <score id="stolenNobles" set="[noble]"/>
      <pick class="money" count="-[noble]"/>
    </section>
    <section id="sect136">
      <test not="true" hasPower="prophecy"><choiceState section="sect345" set="disabled"/></test>
      <cost section="sect345" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect137">
      <test not="true" hasPower="prophecy"><choiceState section="sect92" set="disabled"/></test>
      <cost section="sect92" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect138"><death/></section>
    <section id="sect139"><spend score="willpower" count="2"/></section>
    <section id="sect142">
      <test not="true" hasObject="gaolerskeys"><choiceState section="sect286" set="disabled"/></test>
      <test not="true" hasPower="sorcery"><choiceState section="sect159" set="disabled"/></test>
      <test not="true" hasPower="alchemy"><choiceState section="sect170" set="disabled"/></test>
    </section>
    <section id="sect143">
      <spend score="willpower" count="1"/>
      <endurance count="-1"/>
    </section>
    <section id="sect145"><cost section="sect132" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect146"><cost section="sect158" score="willpower" count="1" paidLater="true"/></section>
    <section id="sect149">
      <choiceState section="all" set="disabled"/>
      <afterCombatTurn turn="4">
        <disableCombats/>
        <choiceState section="all" set="enabled"/>
      </afterCombatTurn>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
      <combat turnLoss="-2" turnScore="willpower" turnScoreLoss="-1"/>
      <test sectionVisited="sect139"><combat turnLoss="-1"/></test>
    </section>
    <section id="sect150">
      <score id="willpower" count="-4"/>
      <endurance count="-2"/>
      <test expression="[willpower] &lt;= 0">
        <test not="true" hasObject="talisman"><choiceState section="sect348" set="disabled"/></test>
      </test>
      <test expression="[willpower] > 0"><choiceState section="sect237" set="disabled"/></test>
      <test hasObject="talisman"><choiceState section="sect237" set="disabled"/></test>
    </section>
    <section id="sect151">
      <test not="true" hasObject="sulphur"><choiceState section="sect297" set="disabled"/></test>
      <test not="true" hasObject="saltpetre"><choiceState section="sect297" set="disabled"/></test>
      <test not="true" hasObject="ezerancrystals"><choiceState section="sect297" set="disabled"/></test>
      <test not="true" hasObject="vial"><choiceState section="sect297" set="disabled"/></test>
      <test hasObject="sulphur">
        <test hasObject="saltpetre">
          <test hasObject="ezerancrystals">
            <test hasObject="vial"><choiceState section="sect172" set="disabled"/></test>
          </test>
        </test>
      </test>
    </section>
    <section id="sect153">
      <test not="true" hasPower="sorcery"><choiceState section="sect185" set="disabled"/></test>
      <cost section="sect185" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect154">
      <choiceState section="all" set="disabled"/>
      <combat eludeTurn="1"/>
      <afterCombats><choiceState section="sect103" set="enabled"/></afterCombats>
      <afterElude><choiceState section="sect4" set="enabled"/></afterElude>
    </section>
    <section id="sect155"><death/></section>
    <section id="sect157">
      <test not="true" hasPower="alchemy"><choiceState section="sect183" set="disabled"/></test>
      <test hasPower="alchemy"><choiceState section="sect26" set="disabled"/></test>
    </section>
    <section id="sect158"><spend score="willpower" count="1"/></section>
    <section id="sect159">
      <test expression="[willpower] &lt; 2"><choiceState section="sect114" set="disabled"/></test>
      <test not="true" hasPower="sorcery"><choiceState section="sect114" set="disabled"/></test>
      <test not="true" hasPower="alchemy"><choiceState section="sect170" set="disabled"/></test>
    </section>
    <section id="sect160"><drop objectId="laumspur2|laumspur3|laumspur4|laumspurclump"/></section>
    <section id="sect161">
      <object objectId="silvercharm"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="broadsword"/>
      <object objectId="laumspur3"/>
      <object objectId="laumspur3"/>
      <object objectId="rope"/>
      <test not="true" hasPower="alchemy"><choiceState section="sect193" set="disabled"/></test>
      <test hasPower="alchemy"><choiceState section="sect15" set="disabled"/></test>
    </section>
    <section id="sect162"><spend score="willpower" count="2"/></section>
    <section id="sect164">
      <pick class="money" count="10"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="sword"/>
    </section>
    <section id="sect165">
      <score id="willpower" count="-5"/>
      <endurance count="-5"/>
      <test expression="[willpower] &lt;= 0"><choiceState section="sect192" set="disabled"/></test>
      <test expression="[willpower] > 0"><choiceState section="sect177" set="disabled"/></test>
    </section>
    <section id="sect166">
      <cost section="sect11" score="willpower" count="1" paidLater="true" forced="true"/>
    </section>
    <section id="sect167"><cost section="sect162" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect168">
      <meal/>
      <meal/>
      <endurance count="-1"/>
    </section>
    <section id="sect170">
      <test not="true" hasObject="ezeranacid"><choiceState section="sect73" set="disabled"/></test>
      <test not="true" hasPower="sorcery"><choiceState section="sect159" set="disabled"/></test>
      <test hasObject="ezeranacid"><choiceState section="sect159" set="disabled"/></test>
    </section>
    <section id="sect171">
      <pick class="money" count="5"/>
      <object objectId="sword"/>
    </section>
    <section id="sect172">
      <test not="true" hasPower="evocation"><choiceState section="sect250" set="disabled"/></test>
      <test sectionVisited="sect305"><choiceState section="sect250" set="disabled"/></test>
      <test not="true" hasPower="sorcery"><choiceState section="sect95" set="disabled"/></test>
      <test not="true" hasPower="enchantment"><choiceState section="sect124" set="disabled"/></test>
      <test not="true" hasPower="elementalism"><choiceState section="sect271" set="disabled"/></test>
      <test not="true" hasPower="alchemy"><choiceState section="sect151" set="disabled"/></test>
      <test not="true" hasPower="psychomancy"><choiceState section="sect236" set="disabled"/></test>
      <test not="true" hasPower="prophecy"><choiceState section="sect211" set="disabled"/></test>
      <cost section="sect124" score="willpower" count="2" paidLater="true" forced="true"/>
      <cost section="sect271" score="willpower" count="1" paidLater="true" forced="true"/>
      <cost section="sect236" score="willpower" count="1" paidLater="true" forced="true"/>
      <cost section="sect211" score="willpower" count="1" paidLater="true" forced="true"/>
      <cost section="sect250" score="willpower" count="2" paidLater="true" forced="true"/>
    </section>
    <section id="sect173"><death/></section>
    <section id="sect175">
      <test not="true" hasPower="sorcery"><choiceState section="sect191" set="disabled"/></test>
      <test not="true" hasPower="sorcery"><choiceState section="sect116" set="disabled"/></test>
      <cost section="sect116" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect176">
      <test not="true" hasObject="gaolerskeys"><choiceState section="sect153" set="disabled"/></test>
    </section>
    <section id="sect177"><death/></section>
    <section id="sect178">
      <test not="true" hasObject="laumspur2|laumspur3|laumspur4|laumspurclump"><choiceState section="sect160" set="disabled"/></test>
    </section>
    <section id="sect179">
      <spend score="willpower" count="1"/>
      <cost section="sect285" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect181"><spend score="willpower" count="1"/></section>
    <section id="sect183">
      <object objectId="ezerancrystals" price="5"/>
      <object objectId="pestle" price="5"/>
      <object objectId="naphtha" price="2"/>
      <object objectId="laumspur3" price="2"/>
      <object objectId="laumspur3" price="2"/>
      <object objectId="graveweed" price="1"/>
      <object objectId="alether" price="2"/>
      <object objectId="azawoodbundle" price="5"/>
      <object objectId="taramaseed" price="3"/>
      <object objectId="taramaseed" price="3"/>
      <object objectId="taramaseed" price="3"/>
    </section>
    <section id="sect185"><spend score="willpower" count="1"/></section>
    <section id="sect187">
      <test not="true" sectionVisited="sect131"><choiceState section="sect230" set="disabled"/></test>
      <test sectionVisited="sect131"><choiceState section="sect261" set="disabled"/></test>
    </section>
    <section id="sect189">
      <choiceState section="all" set="disabled"/>
      <combat combatSkillModifier="3"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect191">
      <cost section="sect323" score="willpower" count="2"/>
      <cost section="sect314" score="willpower" count="3"/>
      <cost section="sect288" score="willpower" count="4"/>
    </section>
    <section id="sect193">
      <object objectId="pestle"/>
      <object objectId="ezerancrystals"/>
      <object objectId="yabari"/>
      <object objectId="taramaseed" count="4"/>
    </section>
    <section id="sect197">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect199">
      <test not="true" hasPower="elementalism"><choiceState section="sect31" set="disabled"/></test>
      <test not="true" hasPower="sorcery"><choiceState section="sect48" set="disabled"/></test>
      <cost section="sect31" score="willpower" count="1" paidLater="true"/>
      <cost section="sect48" score="willpower" count="3" paidLater="true"/>
    </section>
    <section id="sect200">
      <test not="true" hasPower="prophecy"><choiceState section="sect64" set="disabled"/></test>
      <cost section="sect64" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect201">
      <endurance count="1"/>
      <score id="willpower" count="1"/>
    </section>
    <section id="sect202"><spend score="willpower" count="1"/></section>
    <section id="sect203">
      <choiceState section="all" set="disabled"/>
      <combat combatSkillModifier="4"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect204">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
      <cost section="sect329" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect205">
      <choiceState section="all" set="disabled"/>
      <combat combatSkillModifier="5" eludeTurn="0"/>
      <afterCombats><choiceState section="sect176" set="enabled"/></afterCombats>
      <afterElude><choiceState section="sect163" set="enabled"/></afterElude>
    </section>
    <section id="sect206"><drop objectId="calacena"/></section>
    <section id="sect207"><death/></section>
    <section id="sect208"><cost section="sect81" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect209">
      <object objectId="pinkliquid"/>
      <object objectId="medallion"/>
    </section>
    <section id="sect210"><endurance count="-2"/></section>
    <section id="sect211">
      <resetSectionState sectionId="sect211"/>
      <spend score="willpower" count="1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
      <test not="true" hasPower="evocation"><choiceState section="sect250" set="disabled"/></test>
      <test sectionVisited="sect305"><choiceState section="sect250" set="disabled"/></test>
    </section>
    <section id="sect214">
      <test not="true" hasPower="prophecy"><choiceState section="sect92" set="disabled"/></test>
      <cost section="sect92" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect215">
      <score id="willpower" count="-1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
      <object objectId="elixir"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="pestle"/>
      <object objectId="taramaseed" count="3"/>
      <object objectId="calacena"/>
    </section>
    <section id="sect216"><death/></section>
    <section id="sect217"><pick class="money" count="-5"/></section>
    <section id="sect220"><death/></section>
    <section id="sect221">
      <restoreInventoryState restorePoint="taken"/>
      <test hasObject="kazimstoneinhand">
        <drop objectId="kazimstoneinhand"/>
        <pick objectId="kazimstone"/>
      </test>
      <!-- With two other weapons, he must make room for it. -->
      <test objectOnSection="wizardstaff"><choiceState section="all" set="disabled"/></test>
    </section>
    <section id="sect222"><cost section="sect239" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect224">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect225"><death/></section>
    <section id="sect226">
      <test expression="[willpower] + [ORIGINALCOMBATSKILL] > 35"><choiceState section="sect295" set="disabled"/></test>
      <test expression="[willpower] + [ORIGINALCOMBATSKILL] &lt;= 35"><choiceState section="sect320" set="disabled"/></test>
    </section>
    <section id="sect229">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
      <cost section="sect5" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect231">
      <choiceState section="all" set="disabled"/>
      <combat combatSkillModifier="-2"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect235"><spend score="willpower" count="1"/></section>
    <section id="sect236">
      <resetSectionState sectionId="sect236"/>
      <spend score="willpower" count="1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
    </section>
    <section id="sect237"><death/></section>
    <section id="sect239"><spend score="willpower" count="2"/></section>
    <section id="sect241"><cost section="sect66" score="willpower" count="1" paidLater="true"/></section>
    <section id="sect242">
      <test expression="[ENDURANCE] + [willpower] &lt; 20"><choiceState section="sect341" set="disabled"/></test>
      <test expression="[ENDURANCE] + [willpower] >= 20"><choiceState section="sect316" set="disabled"/></test>
    </section>
    <section id="sect243">
      <choiceState section="all" set="disabled"/>
      <combat combatSkillModifier="4"/>
      <afterCombats>
        <object objectId="dagger"/>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </section>
    <section id="sect245">
      <restoreInventoryState restorePoint="taken"/>
      <!-- With two other weapons, he must make room for it. -->
      <test objectOnSection="wizardstaff"><choiceState section="all" set="disabled"/></test>
    </section>
    <section id="sect246">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect248">
      <score id="willpower" count="-1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
      <cost section="sect254" score="willpower" count="2" paidLater="true"/>
      <cost section="sect204" score="willpower" count="2" paidLater="true" forced="true"/>
      <cost section="sect229" score="willpower" count="2" paidLater="true" forced="true"/>
    </section>
    <section id="sect252">
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
    </section>
    <section id="sect254"><spend score="willpower" count="2"/></section>
    <section id="sect255">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect257">
      <score id="willpower" count="-1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
    </section>
    <section id="sect259">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
      <!-- WILLPOWER and ENDURANCE as they stood when the fight began. -->
      <combat mentalOnly="true" combatSkillModifier="[willpower] + [ENDURANCE] + [COMBATSENDURANCELOST] - [ORIGINALCOMBATSKILL]"/>
    </section>
    <section id="sect260">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect262"><death/></section>
    <section id="sect264">
      <drop objectId="pinkliquid"/>
      <numberPicker min="1" max="350" text="The section that the rune points to" es-text="La sección que señala la runa" actionButton="Answer" es-actionButton="Responder"/>
      <numberPickerChoosed>
        <test expression="[NUMBERPICKER] == 110"><goToSection section="sect110"/></test>
        <toast type="warning" text="That is not what the rune says." es-text="No es eso lo que dice la runa."/>
      </numberPickerChoosed>
    </section>
    <section id="sect265">
      <spend score="willpower" count="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect268"><endurance count="-1"/></section>
    <section id="sect269"><drop objectId="rope"/></section>
    <section id="sect270">
      <score id="willpower" count="1"/>
      <endurance count="3"/>
    </section>
    <section id="sect272">
      <endurance count="-2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombatTurn turn="3">
        <test combatsWon="false">
          <disableCombats/>
          <choiceState section="sect315" set="enabled"/>
        </test>
      </afterCombatTurn>
      <afterCombats><choiceState section="sect322" set="enabled"/></afterCombats>
    </section>
    <section id="sect273">
      <spend score="willpower" count="1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
    </section>
    <section id="sect278"><spend score="willpower" count="1"/></section>
    <section id="sect279">
      <score id="willpower" count="-1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
    </section>
    <section id="sect280">
      <test not="true" hasPower="prophecy"><choiceState section="sect53" set="disabled"/></test>
      <cost section="sect53" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect281">
      <choiceState section="all" set="disabled"/>
      <combat combatSkillModifier="-1"/>
      <afterCombatTurn turn="1">
        <disableCombats/>
        <test expression="[willpower] >= 10"><choiceState section="sect331" set="enabled"/></test>
        <test expression="[willpower] &lt; 10"><choiceState section="sect32" set="enabled"/></test>
      </afterCombatTurn>
    </section>
    <section id="sect283"><endurance count="-3"/></section>
    <section id="sect284">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="sect310" set="enabled"/></afterCombats>
      <test hasTag="torchLit">
        <test hasObject="torch">
          <test expression="[COMBATSDURATION] == 0">
            <disableCombats/>
            <choiceState section="sect207" set="enabled"/>
          </test>
        </test>
      </test>
    </section>
    <section id="sect285"><spend score="willpower" count="2"/></section>
    <section id="sect286">
      <test not="true" hasPower="psychomancy"><choiceState section="sect235" set="disabled"/></test>
      <choiceState section="sect214" set="disabled"/>
      <choiceState section="sect205" set="disabled"/>
      <!-- A psychomancer with no WILLPOWER must trust to luck too. -->
      <test expression="![lesser.psychomancy] || [willpower] &lt; 1">
        <randomTable>
          <choiceState section="sect235" set="disabled"/>
          <test expression="[RANDOM] % 2 == 0"><choiceState section="sect214" set="enabled"/></test>
          <test expression="[RANDOM] % 2 == 1"><choiceState section="sect205" set="enabled"/></test>
        </randomTable>
      </test>
      <cost section="sect235" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect287"><endurance count="-2"/></section>
    <section id="sect288">
      <score id="willpower" count="-2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
    </section>
    <section id="sect289">
      <test expression="[willpower] >= 15"><choiceState section="sect150" set="disabled"/></test>
      <test expression="[willpower] &lt; 15"><choiceState section="sect175" set="disabled"/></test>
    </section>
    <section id="sect292">
      <test not="true" hasObject="amulet"><choiceState section="sect346" set="disabled"/></test>
      <test hasObject="amulet"><choiceState section="sect199" set="disabled"/></test>
    </section>
    <section id="sect293"><endurance count="-1"/></section>
    <section id="sect294">
      <test expression="[ENDURANCE] >= 10"><choiceState section="sect319" set="disabled"/></test>
      <test expression="[ENDURANCE] &lt; 10"><choiceState section="sect344" set="disabled"/></test>
    </section>
    <section id="sect295"><endurance count="-2"/></section>
    <section id="sect297">
      <drop objectId="sulphur"/>
      <drop objectId="saltpetre"/>
      <drop objectId="vial"/>
      <pick objectId="ezeranacid"/>
      <pick objectId="vial"/>
      <pick objectId="vial"/>
    </section>
    <section id="sect298">
      <spend score="willpower" count="2"/>
      <endurance count="-2"/>
    </section>
    <section id="sect299"><death/></section>
    <section id="sect300">
      <drop objectId="wizardstaff" restorePoint="taken"/>
      <saveInventoryState restorePoint="taken" objectsType="backpack"/>
      <drop objectId="backpackcontent"/>
      <drop objectId="backpack" restorePoint="taken"/>
    </section>
    <section id="sect301"><score id="willpower" count="10"/></section>
    <section id="sect303"><endurance count="-2"/></section>
    <section id="sect304">
      <score id="willpower" count="-1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
    </section>
    <section id="sect305">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
    </section>
    <section id="sect306"><death/></section>
    <section id="sect308">
      <choiceState section="all" set="disabled"/>
      <combat combatSkillModifier="4"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect309">
      <choiceState section="all" set="disabled"/>
      <combat eludeTurn="0"/>
      <afterCombats><choiceState section="sect171" set="enabled"/></afterCombats>
      <afterElude><choiceState section="sect137" set="enabled"/></afterElude>
      <combat combatSkillModifier="[COMBATSDURATION] &lt; 2 ? 4 : 0"/>
    </section>
    <section id="sect311">
      <endurance count="-1"/>
      <drop objectId="wizardstaff" restorePoint="taken"/>
      <saveInventoryState restorePoint="taken" objectsType="backpack"/>
      <drop objectId="backpackcontent"/>
      <drop objectId="backpack" restorePoint="taken"/>
    </section>
    <section id="sect312"><death/></section>
    <section id="sect313"><spend score="willpower" count="1"/></section>
    <section id="sect314">
      <score id="willpower" count="-1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
      <endurance count="-Math.floor([ENDURANCE] / 2)"/>
      <cost section="sect320" score="willpower" count="2"/>
      <cost section="sect226" score="willpower" count="2"/>
      <test expression="[willpower] >= 2"><choiceState section="sect150" set="disabled"/></test>
    </section>
    <section id="sect315"><death/></section>
    <section id="sect316"><death/></section>
    <section id="sect317"><death/></section>
    <section id="sect318"><death/></section>
    <section id="sect319"><endurance count="-1"/></section>
    <section id="sect320">
      <score id="willpower" count="-4"/>
      <endurance count="-4"/>
    </section>
    <section id="sect321">
      <choiceState section="all" set="disabled"/>
      <combat eludeTurn="0"/>
      <afterCombats><choiceState section="sect37" set="enabled"/></afterCombats>
      <afterElude><choiceState section="sect137" set="enabled"/></afterElude>
    </section>
    <section id="sect323">
      <score id="willpower" count="-1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
      <endurance count="-Math.floor([ENDURANCE] / 2)"/>
      <cost section="sect299" score="willpower" count="2"/>
      <cost section="sect226" score="willpower" count="1" forced="true"/>
    </section>
    <section id="sect324"><death/></section>
    <section id="sect328"><endurance count="-2"/></section>
    <section id="sect329">
      <spend score="willpower" count="1"/>
      <endurance count="-4"/>
    </section>
    <section id="sect332">
      <test expression="[willpower] >= 2"><choiceState section="sect9" set="disabled"/></test>
      <cost section="sect96" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect337">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect338">
      <test not="true" hasPower="prophecy"><choiceState section="sect92" set="disabled"/></test>
      <cost section="sect92" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect339">
      <pick class="money" count="-1"/>
      <cost section="sect217" score="noble" count="5" paidLater="true"/>
    </section>
    <section id="sect340"><cost section="sect298" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect341"><endurance count="-1"/></section>
    <section id="sect342"><endurance count="-3"/></section>
    <section id="sect343"><endurance count="-1"/></section>
    <section id="sect345"><spend score="willpower" count="1"/></section>
  </sections>
</mechanics>
