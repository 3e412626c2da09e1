<?xml version="1.0" encoding="UTF-8"?>
<mechanics book="the-forbidden-city" system="grey-star">
  <sections>
    <section id="gamerulz">
      <test expression="[VETERAN]">
        <score id="booksWon" count="1"/>
        <endurance count="[MAXENDURANCE]"/>
      </test>
    </section>
    <section id="equipmnt">
      <chooseEquipment/>
      <test expression="[firstWillpower] + 10 > [willpower]">
        <optionalRule text="Use the WILLPOWER that you first set out with, plus 10, in place of this roll" es-text="Usar la VOLUNTAD con la que partiste, más 10, en vez de esta tirada">
          <score id="willpower" set="[firstWillpower] + 10"/>
        </optionalRule>
      </test>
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
    </section>
    <section id="sect2">
      <pick objectId="meal"/>
      <pick objectId="meal"/>
      <pick objectId="meal"/>
      <test not="true" hasPower="alchemy"><choiceState section="sect45" set="disabled"/></test>
      <test hasPower="alchemy"><choiceState section="sect71" set="disabled"/></test>
    </section>
    <section id="sect3"><death/></section>
    <section id="sect4">
      <endurance count="-2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect5">
      <test hasObject="talisman"><randomTableIncrement increment="2"/></test>
      <test hasObject="silvercharm"><randomTableIncrement increment="1"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="0" to="7"><choiceState section="sect236" set="enabled"/></case>
        <case from="8" to="12"><choiceState section="sect74" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect6">
      <test not="true" hasObject="mindgem"><choiceState section="sect238" set="disabled"/></test>
      <test hasObject="mindgem"><choiceState section="sect55" set="disabled"/></test>
    </section>
    <section id="sect7">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
    </section>
    <section id="sect10">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect11">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect12">
      <pick objectId="meal"/>
      <pick objectId="meal"/>
      <pick objectId="meal"/>
      <test not="true" hasPower="prophecy"><choiceState section="sect67" set="disabled"/></test>
      <cost section="sect67" score="willpower" count="4" paidLater="true"/>
    </section>
    <section id="sect16">
      <test not="true" hasPower="prophecy"><choiceState section="sect35" set="disabled"/></test>
      <cost section="sect35" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect17">
      <test not="true" hasPower="alchemy"><choiceState section="sect299" set="disabled"/></test>
      <test not="true" hasObject="azawoodleaf|azawoodbundle"><choiceState section="sect299" set="disabled"/></test>
      <test hasPower="alchemy">
        <test hasObject="azawoodleaf|azawoodbundle"><choiceState section="sect265" set="disabled"/></test>
      </test>
    </section>
    <section id="sect18">
      <test expression="[ENDURANCE] &lt; 15"><choiceState section="sect62" set="disabled"/></test>
      <test expression="[ENDURANCE] >= 15"><choiceState section="sect70" set="disabled"/></test>
    </section>
    <section id="sect20">
      <choiceState section="all" set="disabled"/>
      <combat combatSkillModifier="-2"/>
      <afterCombatTurn turn="4">
        <test combatsWon="false">
          <disableCombats/>
          <choiceState section="sect149" set="enabled"/>
        </test>
      </afterCombatTurn>
      <afterCombats><choiceState section="sect97" set="enabled"/></afterCombats>
    </section>
    <section id="sect28"><endurance count="-2"/></section>
    <section id="sect29">
      <score id="willpower" count="-1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
      <cost section="sect112" score="willpower" count="2" forced="true"/>
      <cost section="sect136" score="willpower" count="3"/>
      <cost section="sect219" score="willpower" count="4"/>
    </section>
    <section id="sect32">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="0" to="3"><choiceState section="sect106" set="enabled"/></case>
        <case from="4" to="6"><choiceState section="sect217" set="enabled"/></case>
        <case from="7" to="9"><choiceState section="sect173" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect33"><death/></section>
    <section id="sect34">
      <spend score="willpower" count="3"/>
      <score id="lacking" set="Math.min(3, -[willpower])"/>
    </section>
    <section id="sect35"><spend score="willpower" count="1"/></section>
    <section id="sect36">
      <spend score="willpower" count="3"/>
      <score id="lacking" set="Math.min(3, -[willpower])"/>
    </section>
    <section id="sect37">
      <object objectId="silverknife"/>
      <test not="true" hasPower="prophecy"><choiceState section="sect64" set="disabled"/></test>
      <cost section="sect64" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect39">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
      <test sectionVisited="sect119"><combat combatSkillModifier="2"/></test>
    </section>
    <section id="sect41"><cost section="sect307" score="willpower" count="1" paidLater="true"/></section>
    <section id="sect42">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
    </section>
    <section id="sect43">
      <spend score="willpower" count="1"/>
      <test not="true" hasPower="prophecy"><choiceState section="sect201" set="disabled"/></test>
      <cost section="sect201" score="willpower" count="1" paidLater="true"/>
      <cost section="sect117" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect45">
      <test hasObject="vial">
        <optionalRule text="Fill an empty Vial with Karmo" es-text="Llenar de Karmo un Frasco vacío">
          <drop objectId="vial"/>
          <pick objectId="karmo"/>
        </optionalRule>
      </test>
    </section>
    <section id="sect47">
      <resetSectionState sectionId="sect47"/>
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
      <test not="true" hasPower="enchantment"><choiceState section="sect139" set="disabled"/></test>
      <cost section="sect139" score="willpower" count="4" paidLater="true" forced="true"/>
    </section>
    <section id="sect49">
      <test expression="[ENDURANCE] + [willpower] > 25"><choiceState section="sect280" set="disabled"/></test>
      <test expression="[ENDURANCE] + [willpower] &lt;= 25"><choiceState section="sect205" set="disabled"/></test>
    </section>
    <section id="sect51">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
      <test not="true" hasPower="sorcery"><choiceState section="sect226" set="disabled"/></test>
      <cost section="sect226" score="willpower" count="4" paidLater="true"/>
    </section>
    <section id="sect55">
      <spend score="willpower" count="1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
      <endurance count="-8"/>
    </section>
    <section id="sect56"><death/></section>
    <section id="sect58">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
    </section>
    <section id="sect59">
      <test not="true" hasPower="alchemy"><choiceState section="sect138" set="disabled"/></test>
      <test not="true" hasObject="azawoodleaf|azawoodbundle"><choiceState section="sect138" set="disabled"/></test>
      <test not="true" hasPower="evocation"><choiceState section="sect137" set="disabled"/></test>
      <cost section="sect137" score="willpower" count="3" paidLater="true"/>
    </section>
    <section id="sect61">
      <choiceState section="all" set="disabled"/>
      <combat combatSkillModifier="-2"/>
      <afterCombatTurn turn="5">
        <test combatsWon="false">
          <disableCombats/>
          <choiceState section="sect149" set="enabled"/>
        </test>
      </afterCombatTurn>
      <afterCombats><choiceState section="sect271" set="enabled"/></afterCombats>
    </section>
    <section id="sect62"><endurance count="-2"/></section>
    <section id="sect63"><spend score="willpower" count="2"/></section>
    <section id="sect64"><spend score="willpower" count="1"/></section>
    <section id="sect65">
      <test not="true" hasPower="prophecy"><choiceState section="sect165" set="disabled"/></test>
      <test sectionVisited="sect89"><choiceState section="sect165" set="disabled"/></test>
      <cost section="sect165" score="willpower" count="4" paidLater="true"/>
    </section>
    <section id="sect66"><score id="willpower" count="-1"/></section>
    <section id="sect67">
      <cost section="sect79" score="willpower" count="4"/>
      <test not="true" hasPower="prophecy"><choiceState section="sect79" set="disabled"/></test>
    </section>
    <section id="sect68">
      <score id="willpower" count="-1"/>
      <test not="true" hasPower="prophecy"><choiceState section="sect147" set="disabled"/></test>
      <cost section="sect223" score="willpower" count="2" paidLater="true"/>
      <cost section="sect258" score="willpower" count="2" paidLater="true"/>
      <cost section="sect147" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect69">
      <resetSectionState sectionId="sect69"/>
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
      <test not="true" hasPower="enchantment"><choiceState section="sect139" set="disabled"/></test>
      <cost section="sect139" score="willpower" count="4" paidLater="true" forced="true"/>
    </section>
    <section id="sect70"><death/></section>
    <section id="sect71">
      <endurance count="-1"/>
      <test not="true" hasPower="alchemy"><choiceState section="sect121" set="disabled"/></test>
      <test hasPower="alchemy"><choiceState section="sect28" set="disabled"/></test>
    </section>
    <section id="sect72">
      <test not="true" hasPower="alchemy"><choiceState section="sect299" set="disabled"/></test>
      <test not="true" hasObject="azawoodleaf|azawoodbundle"><choiceState section="sect299" set="disabled"/></test>
      <test hasPower="alchemy">
        <test hasObject="azawoodleaf|azawoodbundle"><choiceState section="sect265" set="disabled"/></test>
      </test>
    </section>
    <section id="sect73">
      <test not="true" hasPower="prophecy"><choiceState section="sect231" set="disabled"/></test>
      <cost section="sect231" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect76">
      <test not="true" hasPower="prophecy"><choiceState section="sect281" set="disabled"/></test>
      <cost section="sect281" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect78"><endurance count="-2"/></section>
    <section id="sect80"><endurance count="-4"/></section>
    <section id="sect82">
      <choiceState section="all" set="disabled"/>
      <combat combatSkillModifier="-2"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect83">
      <choiceState section="all" set="disabled"/>
      <combat combatSkillModifier="2"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect85">
      <test not="true" hasObject="rope"><choiceState section="sect157" set="disabled"/></test>
      <test hasObject="rope"><choiceState section="sect304" set="disabled"/></test>
    </section>
    <section id="sect86">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
    </section>
    <section id="sect89">
      <test hasObject="talisman"><randomTableIncrement increment="2"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="0" to="4"><choiceState section="sect110" set="enabled"/></case>
        <case from="5" to="11"><choiceState section="sect100" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect90"><death/></section>
    <section id="sect91">
      <test not="true" hasPower="enchantment"><choiceState section="sect139" set="disabled"/></test>
      <test not="true" hasPower="elementalism"><choiceState section="sect290" set="disabled"/></test>
      <test not="true" hasPower="alchemy"><choiceState section="sect208" set="disabled"/></test>
      <cost section="sect139" score="willpower" count="4" paidLater="true" forced="true"/>
    </section>
    <section id="sect95">
      <test not="true" hasPower="elementalism"><choiceState section="sect210" set="disabled"/></test>
      <cost section="sect210" score="willpower" count="3" paidLater="true"/>
    </section>
    <section id="sect96">
      <spend score="willpower" count="1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
    </section>
    <section id="sect98"><death/></section>
    <section id="sect99">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
      <combat immuneTurns="1"/>
    </section>
    <section id="sect102"><death/></section>
    <section id="sect103">
      <object objectId="tome"/>
      <object objectId="blackrod"/>
      <!-- Only for a hero who can afford none of his powers. -->
      <test hasPower="psychomancy|prophecy">
        <test expression="[willpower] >= 1"><choiceState section="sect242" set="disabled"/></test>
      </test>
      <test hasPower="sorcery">
        <test expression="[willpower] >= 3"><choiceState section="sect242" set="disabled"/></test>
      </test>
      <test not="true" hasPower="sorcery"><choiceState section="sect279" set="disabled"/></test>
      <test expression="[willpower] &lt; 3"><choiceState section="sect279" set="disabled"/></test>
      <test not="true" hasPower="psychomancy"><choiceState section="sect170" set="disabled"/></test>
      <test not="true" hasPower="prophecy"><choiceState section="sect224" set="disabled"/></test>
      <cost section="sect170" score="willpower" count="1" paidLater="true"/>
      <cost section="sect224" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect105"><spend score="willpower" count="2"/></section>
    <section id="sect106">
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
    </section>
    <section id="sect110"><death/></section>
    <section id="sect111">
      <test not="true" hasPower="sorcery"><choiceState section="sect227" set="disabled"/></test>
      <test not="true" hasPower="elementalism"><choiceState section="sect256" set="disabled"/></test>
      <test not="true" hasPower="enchantment"><choiceState section="sect269" set="disabled"/></test>
      <test not="true" hasPower="evocation"><choiceState section="sect295" set="disabled"/></test>
      <cost section="sect132" score="willpower" count="2" paidLater="true"/>
      <cost section="sect227" score="willpower" count="2" paidLater="true"/>
      <cost section="sect256" score="willpower" count="2" paidLater="true"/>
      <cost section="sect269" score="willpower" count="2" paidLater="true"/>
      <cost section="sect295" score="willpower" count="3" paidLater="true"/>
    </section>
    <section id="sect112">
      <score id="willpower" count="-1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
      <cost section="sect190" score="willpower" count="1"/>
      <cost section="sect253" score="willpower" count="2"/>
    </section>
    <section id="sect113">
      <test not="true" hasPower="sorcery"><choiceState section="sect143" set="disabled"/></test>
      <test not="true" hasObject="mindgem"><choiceState section="sect143" set="disabled"/></test>
      <test not="true" hasPower="sorcery"><choiceState section="sect122" set="disabled"/></test>
      <cost section="sect122" score="willpower" count="2" paidLater="true"/>
      <cost section="sect143" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect114"><endurance count="-8"/></section>
    <section id="sect115"><cost section="sect163" score="willpower" count="1" paidLater="true"/></section>
    <section id="sect116">
      <choiceState section="all" set="disabled"/>
      <combat combatSkillModifier="-2"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect117"><spend score="willpower" count="2"/></section>
    <section id="sect119"><spend score="willpower" count="1"/></section>
    <section id="sect120">
      <spend score="willpower" count="3"/>
      <use objectId="azawoodleaf|azawoodbundle"/>
    </section>
    <section id="sect122">
      <resetSectionState sectionId="sect122"/>
      <spend score="willpower" count="2"/>
      <test not="true" hasObject="mindgem"><choiceState section="sect143" set="disabled"/></test>
      <cost section="sect143" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect123">
      <choiceState section="all" set="disabled"/>
      <combat combatSkillModifier="-2"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect125">
      <test not="true" hasPower="sorcery"><choiceState section="sect181" set="disabled"/></test>
      <test not="true" hasPower="elementalism"><choiceState section="sect230" set="disabled"/></test>
      <cost section="sect181" score="willpower" count="2" paidLater="true"/>
      <cost section="sect230" score="willpower" count="2" paidLater="true"/>
      <cost section="sect274" score="willpower" count="2" paidLater="true" forced="true"/>
    </section>
    <section id="sect126">
      <test not="true" hasPower="alchemy"><choiceState section="sect216" set="disabled"/></test>
      <test hasPower="alchemy"><choiceState section="sect257" set="disabled"/></test>
    </section>
    <section id="sect127"><death/></section>
    <section id="sect128"><death/></section>
    <section id="sect129"><endurance count="-2"/></section>
    <section id="sect131">
      <test not="true" hasPower="sorcery"><choiceState section="sect282" set="disabled"/></test>
      <test hasPower="sorcery"><choiceState section="sect305" set="disabled"/></test>
    </section>
    <section id="sect132"><spend score="willpower" count="2"/></section>
    <section id="sect133">
      <endurance count="1"/>
      <score id="willpower" count="1"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="shortsword"/>
      <object objectId="sheath"/>
      <object objectId="backpack"/>
      <object objectId="laumspur4"/>
      <object objectId="laumspur4"/>
      <object objectId="rope"/>
    </section>
    <section id="sect134">
      <choiceState section="all" set="disabled"/>
      <afterCombatTurn turn="3">
        <disableCombats/>
        <choiceState section="all" set="enabled"/>
      </afterCombatTurn>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect135">
      <test not="true" hasPower="enchantment"><choiceState section="sect178" set="disabled"/></test>
      <cost section="sect178" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect136">
      <cost section="sect286" score="willpower" count="1" forced="true"/>
      <cost section="sect253" score="willpower" count="2"/>
    </section>
    <section id="sect137"><spend score="willpower" count="3"/></section>
    <section id="sect138"><use objectId="azawoodleaf|azawoodbundle"/></section>
    <section id="sect139">
      <spend score="willpower" count="4"/>
      <score id="lacking" set="Math.min(4, -[willpower])"/>
    </section>
    <section id="sect140">
      <endurance count="-3"/>
      <cost section="sect105" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect141">
      <test expression="[ENDURANCE] + [willpower] > 25"><choiceState section="sect280" set="disabled"/></test>
      <test expression="[ENDURANCE] + [willpower] &lt;= 25"><choiceState section="sect205" set="disabled"/></test>
    </section>
    <section id="sect143">
      <resetSectionState sectionId="sect143"/>
      <spend score="willpower" count="2"/>
      <test not="true" hasPower="sorcery"><choiceState section="sect122" set="disabled"/></test>
      <cost section="sect122" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect144">
      <test not="true" hasPower="sorcery"><choiceState section="sect266" set="disabled"/></test>
      <cost section="sect196" score="willpower" count="2" paidLater="true"/>
      <cost section="sect266" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect145">
      <test not="true" hasObject="azawoodleaf|azawoodbundle"><choiceState section="sect120" set="disabled"/></test>
      <test hasObject="azawoodleaf|azawoodbundle"><choiceState section="sect162" set="disabled"/></test>
    </section>
    <section id="sect146">
      <test hasObject="chaksupipes"><randomTableIncrement increment="3"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="0" to="5"><choiceState section="sect42" set="enabled"/></case>
        <case from="6" to="12"><choiceState section="sect289" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect147"><spend score="willpower" count="1"/></section>
    <section id="sect148">
      <test not="true" hasObject="blackrod"><pick objectId="blackrod"/></test>
    </section>
    <section id="sect149">
      <endurance count="-3"/>
      <drop objectId="wizardstaff" restorePoint="taken"/>
      <saveInventoryState restorePoint="taken" objectsType="backpack"/>
      <drop objectId="backpackcontent"/>
      <drop objectId="backpack" restorePoint="taken"/>
    </section>
    <section id="sect150"><meal/></section>
    <section id="sect152"><death/></section>
    <section id="sect153">
      <choiceState section="sect27" set="disabled"/>
      <choiceState section="sect33" set="disabled"/>
      <test expression="[ENDURANCE] &lt; 10">
        <choiceState section="sect19" set="disabled"/>
        <randomTable>
          <case from="0" to="5"><choiceState section="sect27" set="enabled"/></case>
          <case from="6" to="9"><choiceState section="sect33" set="enabled"/></case>
        </randomTable>
      </test>
    </section>
    <section id="sect155">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
      <test expression="[willpower] &lt; 1"><choiceState section="sect128" set="disabled"/></test>
      <test not="true" hasPower="prophecy"><choiceState section="sect128" set="disabled"/></test>
    </section>
    <section id="sect159">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
    </section>
    <section id="sect160">
      <score id="willpower" count="-2"/>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="0" to="6"><choiceState section="sect118" set="enabled"/></case>
        <case from="7"><choiceState section="sect44" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect162"><spend score="willpower" count="3"/></section>
    <section id="sect163">
      <spend score="willpower" count="1"/>
      <choiceState section="all" set="disabled"/>
      <test expression="[COMBATSDURATION] == 0"><choiceState section="sect30" set="enabled"/></test>
      <afterCombats><choiceState section="sect88" set="enabled"/></afterCombats>
    </section>
    <section id="sect164">
      <test expression="[ENDURANCE] &lt; 12"><choiceState section="sect191" set="disabled"/></test>
      <test expression="[ENDURANCE] >= 12"><choiceState section="sect277" set="disabled"/></test>
    </section>
    <section id="sect165">
      <spend score="willpower" count="4"/>
      <endurance count="-1"/>
      <test not="true" hasPower="alchemy"><choiceState section="sect121" set="disabled"/></test>
      <test hasPower="alchemy"><choiceState section="sect28" set="disabled"/></test>
    </section>
    <section id="sect166">
      <endurance count="-1"/>
      <cost section="sect307" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect167"><death/></section>
    <section id="sect168">
      <test expression="[willpower] &lt; 1"><choiceState section="sect293" set="disabled"/></test>
      <test not="true" hasPower="elementalism"><choiceState section="sect293" set="disabled"/></test>
      <test not="true" hasPower="prophecy"><choiceState section="sect201" set="disabled"/></test>
      <cost section="sect201" score="willpower" count="1" paidLater="true"/>
      <cost section="sect117" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect169">
      <endurance count="-8"/>
      <test expression="[ENDURANCE] &lt; 10"><choiceState section="sect232" set="disabled"/></test>
      <test expression="[ENDURANCE] >= 10"><choiceState section="sect202" set="disabled"/></test>
    </section>
    <section id="sect170">
      <resetSectionState sectionId="sect170"/>
      <spend score="willpower" count="1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
      <test not="true" hasPower="sorcery"><choiceState section="sect279" set="disabled"/></test>
      <test expression="[willpower] &lt; 3"><choiceState section="sect279" set="disabled"/></test>
    </section>
    <section id="sect171">
      <endurance count="-4"/>
      <test expression="[ENDURANCE] &lt; 10"><choiceState section="sect66" set="disabled"/></test>
      <test expression="[ENDURANCE] >= 10"><choiceState section="sect202" set="disabled"/></test>
    </section>
    <section id="sect172"><drop objectId="blackrod"/></section>
    <section id="sect173"><object objectId="meal" unlimited="true"/></section>
    <section id="sect174">
      <spend score="willpower" count="1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
      <cost section="sect14" score="willpower" count="2" forced="true"/>
      <cost section="sect142" score="willpower" count="3"/>
    </section>
    <section id="sect175">
      <test not="true" hasPower="prophecy"><choiceState section="sect119" set="disabled"/></test>
      <cost section="sect119" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect176">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect178"><spend score="willpower" count="1"/></section>
    <section id="sect179"><death/></section>
    <section id="sect180">
      <!-- With no Shield to raise, he must shoot. -->
      <cost section="sect155" score="willpower" count="2" paidLater="true" forced="true"/>
      <test hasPower="sorcery">
        <test expression="[willpower] >= 1"><cost section="sect155" score="willpower" count="2" paidLater="true"/></test>
      </test>
      <test expression="[willpower] &lt; 1"><choiceState section="sect199" set="disabled"/></test>
      <test not="true" hasPower="sorcery"><choiceState section="sect199" set="disabled"/></test>
    </section>
    <section id="sect181"><spend score="willpower" count="2"/></section>
    <section id="sect183">
      <cost section="sect68" score="willpower" count="1" paidLater="true"/>
      <test expression="[taramaSwallowed] &amp;&amp; [willpower] &lt; 1"><choiceState section="sect68" set="disabled"/></test>
    </section>
    <section id="sect186">
      <test not="true" hasObject="rope"><choiceState section="sect164" set="disabled"/></test>
      <test hasObject="rope"><choiceState section="sect294" set="disabled"/></test>
    </section>
    <section id="sect187">
      <spend score="willpower" count="1"/>
      <test not="true" hasPower="prophecy"><choiceState section="sect201" set="disabled"/></test>
      <cost section="sect201" score="willpower" count="1" paidLater="true"/>
      <cost section="sect117" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect188">
      <spend score="willpower" count="2"/>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="5"><choiceState section="sect15" set="enabled"/></case>
        <case from="6"><choiceState section="sect140" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect189"><endurance count="-4"/></section>
    <section id="sect192"><score id="willpower" count="-4"/></section>
    <section id="sect193"><death/></section>
    <section id="sect196"><spend score="willpower" count="2"/></section>
    <section id="sect198">
      <spend score="willpower" count="1"/>
      <score id="willpower" count="-2"/>
    </section>
    <section id="sect199">
      <cost section="sect68" score="willpower" count="1" paidLater="true"/>
      <test expression="[taramaSwallowed] &amp;&amp; [willpower] &lt; 1"><choiceState section="sect68" set="disabled"/></test>
    </section>
    <section id="sect200">
      <endurance count="2"/>
      <score id="willpower" count="1"/>
      <restoreInventoryState restorePoint="taken"/>
    </section>
    <section id="sect201"><spend score="willpower" count="1"/></section>
    <section id="sect202"><death/></section>
    <section id="sect203">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
      <cost section="sect159" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect205">
      <score id="willpower" count="-4"/>
      <endurance count="-5"/>
    </section>
    <section id="sect206">
      <score id="willpower" count="-1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
    </section>
    <section id="sect207">
      <test not="true" hasPower="sorcery"><choiceState section="sect6" set="disabled"/></test>
      <test not="true" hasPower="enchantment"><choiceState section="sect146" set="disabled"/></test>
      <cost section="sect234" score="willpower" count="2" paidLater="true" forced="true"/>
      <cost section="sect146" score="willpower" count="2" paidLater="true" forced="true"/>
    </section>
    <section id="sect210"><spend score="willpower" count="3"/></section>
    <section id="sect213"><death/></section>
    <section id="sect214"><meal/></section>
    <section id="sect215">
      <test not="true" hasPower="psychomancy"><choiceState section="sect170" set="disabled"/></test>
      <test not="true" hasPower="prophecy"><choiceState section="sect224" set="disabled"/></test>
      <cost section="sect170" score="willpower" count="1" paidLater="true"/>
      <cost section="sect224" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect216">
      <object objectId="azawoodleaf"/>
      <object objectId="azawoodleaf"/>
      <object objectId="azawoodleaf"/>
    </section>
    <section id="sect217">
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
    </section>
    <section id="sect218"><drop objectId="blackrod"/></section>
    <section id="sect219">
      <test expression="[willpower] &lt; 15"><choiceState section="sect48" set="disabled"/></test>
      <test expression="[willpower] &lt; 12"><choiceState section="sect189" set="disabled"/></test>
      <test expression="[willpower] > 14"><choiceState section="sect189" set="disabled"/></test>
      <test expression="[willpower] > 11"><choiceState section="sect114" set="disabled"/></test>
    </section>
    <section id="sect220"><death/></section>
    <section id="sect221"><endurance count="-1"/></section>
    <section id="sect223">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
    </section>
    <section id="sect224">
      <test not="true" hasObject="blackrod"><choiceState section="sect96" set="disabled"/></test>
      <test hasObject="blackrod"><choiceState section="sect170" set="disabled"/></test>
    </section>
    <section id="sect226"><spend score="willpower" count="4"/></section>
    <section id="sect227">
      <cost section="sect107" score="willpower" count="2" forced="true"/>
      <test not="true" hasObject="mindgem"><choiceState section="sect63" set="disabled"/></test>
      <cost section="sect24" score="willpower" count="3"/>
      <test not="true" hasPower="sorcery"><choiceState section="sect107" set="disabled"/></test>
      <cost section="sect63" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect228"><endurance count="-2"/></section>
    <section id="sect230">
      <spend score="willpower" count="2"/>
      <cost section="sect7" score="willpower" count="2" paidLater="true" forced="true"/>
      <cost section="sect34" score="willpower" count="3" paidLater="true" forced="true"/>
      <cost section="sect51" score="willpower" count="2" paidLater="true" forced="true"/>
      <cost section="sect86" score="willpower" count="2" paidLater="true" forced="true"/>
    </section>
    <section id="sect231">
      <spend score="willpower" count="1"/>
      <cost section="sect241" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect233"><object objectId="goldtooth"/></section>
    <section id="sect234">
      <resetSectionState sectionId="sect234"/>
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
      <test not="true" hasPower="sorcery"><choiceState section="sect6" set="disabled"/></test>
      <test not="true" hasPower="enchantment"><choiceState section="sect146" set="disabled"/></test>
      <cost section="sect146" score="willpower" count="2" paidLater="true" forced="true"/>
    </section>
    <section id="sect235"><cost section="sect105" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect236"><death/></section>
    <section id="sect237">
      <test not="true" hasPower="psychomancy"><choiceState section="sect170" set="disabled"/></test>
      <test not="true" hasPower="prophecy"><choiceState section="sect224" set="disabled"/></test>
      <cost section="sect170" score="willpower" count="1" paidLater="true"/>
      <cost section="sect224" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect238">
      <test not="true" hasPower="psychomancy"><choiceState section="sect198" set="disabled"/></test>
      <cost section="sect292" score="willpower" count="1" paidLater="true"/>
      <cost section="sect198" score="willpower" count="3" paidLater="true"/>
      <cost section="sect174" score="willpower" count="1" paidLater="true" forced="true"/>
    </section>
    <section id="sect239"><death/></section>
    <section id="sect241"><spend score="willpower" count="2"/></section>
    <section id="sect242"><death/></section>
    <section id="sect244"><death/></section>
    <section id="sect247"><pick objectId="chaksupipes"/></section>
    <section id="sect249"><endurance count="1"/></section>
    <section id="sect250">
      <test not="true" hasObject="chaksupipes"><choiceState section="sect101" set="disabled"/></test>
    </section>
    <section id="sect251">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect254">
      <choiceState section="all" set="disabled"/>
      <test expression="[COMBATSDURATION] == 0"><choiceState section="sect92" set="enabled"/></test>
      <afterCombats><choiceState section="sect158" set="enabled"/></afterCombats>
    </section>
    <section id="sect256"><spend score="willpower" count="2"/></section>
    <section id="sect257">
      <test not="true" hasPower="sorcery"><choiceState section="sect278" set="disabled"/></test>
      <cost section="sect188" score="willpower" count="2" paidLater="true"/>
      <cost section="sect278" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect258"><spend score="willpower" count="2"/></section>
    <section id="sect260"><death/></section>
    <section id="sect261"><death/></section>
    <section id="sect262">
      <score id="willpower" count="-1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
    </section>
    <section id="sect263"><death/></section>
    <section id="sect265">
      <test expression="[willpower] &lt; 1"><choiceState section="sect80" set="disabled"/></test>
      <test not="true" hasPower="evocation"><choiceState section="sect80" set="disabled"/></test>
    </section>
    <section id="sect266">
      <spend score="willpower" count="1"/>
      <object objectId="mindgem"/>
    </section>
    <section id="sect267">
      <test not="true" hasPower="prophecy"><choiceState section="sect64" set="disabled"/></test>
      <cost section="sect64" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect268">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="0" to="6"><choiceState section="sect44" set="enabled"/></case>
        <case from="7"><choiceState section="sect118" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect269"><spend score="willpower" count="2"/></section>
    <section id="sect272">
      <test expression="[willpower] &lt; 1"><choiceState section="sect113" set="disabled"/></test>
      <test not="true" hasPower="sorcery"><choiceState section="sect143" set="disabled"/></test>
      <test not="true" hasObject="mindgem"><choiceState section="sect143" set="disabled"/></test>
      <test not="true" hasPower="sorcery"><choiceState section="sect122" set="disabled"/></test>
      <cost section="sect122" score="willpower" count="2" paidLater="true"/>
      <cost section="sect143" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect273">
      <choiceState section="all" set="disabled"/>
      <afterCombatTurn turn="3">
        <test combatsWon="false">
          <disableCombats/>
          <choiceState section="sect182" set="enabled"/>
        </test>
      </afterCombatTurn>
      <afterCombats><choiceState section="sect85" set="enabled"/></afterCombats>
    </section>
    <section id="sect274">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
    </section>
    <section id="sect277"><death/></section>
    <section id="sect278">
      <spend score="willpower" count="2"/>
      <cost section="sect160" score="willpower" count="2" paidLater="true"/>
      <test expression="[taramaSwallowed] &amp;&amp; [willpower] &lt; 2"><choiceState section="sect160" set="disabled"/></test>
      <cost section="sect192" score="willpower" count="4" paidLater="true"/>
      <test expression="[taramaSwallowed] &amp;&amp; [willpower] &lt; 4"><choiceState section="sect192" set="disabled"/></test>
    </section>
    <section id="sect279">
      <cost section="sect288" score="willpower" count="2" forced="true"/>
      <cost section="sect237" score="willpower" count="3"/>
      <cost section="sect215" score="willpower" count="4"/>
    </section>
    <section id="sect280"><death/></section>
    <section id="sect281"><spend score="willpower" count="1"/></section>
    <section id="sect282">
      <spend score="willpower" count="1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
      <object objectId="mindgem"/>
    </section>
    <section id="sect283"><endurance count="-3"/></section>
    <section id="sect285"><spend score="willpower" count="2"/></section>
    <section id="sect286">
      <test expression="[willpower] &lt; 12"><choiceState section="sect48" set="disabled"/></test>
      <test expression="[willpower] >= 12"><choiceState section="sect189" set="disabled"/></test>
    </section>
    <section id="sect287">
      <test not="true" hasObject="chaksupipes"><choiceState section="sect3" set="disabled"/></test>
      <test not="true" hasPower="enchantment"><choiceState section="sect203" set="disabled"/></test>
      <test not="true" hasPower="elementalism"><choiceState section="sect21" set="disabled"/></test>
      <cost section="sect203" score="willpower" count="2" paidLater="true" forced="true"/>
      <cost section="sect303" score="willpower" count="2" paidLater="true" forced="true"/>
    </section>
    <section id="sect288">
      <test not="true" hasPower="psychomancy"><choiceState section="sect170" set="disabled"/></test>
      <test not="true" hasPower="prophecy"><choiceState section="sect224" set="disabled"/></test>
      <cost section="sect170" score="willpower" count="1" paidLater="true"/>
      <cost section="sect224" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect289">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
    </section>
    <section id="sect290">
      <cost section="sect47" score="willpower" count="2" paidLater="true" forced="true"/>
      <cost section="sect36" score="willpower" count="3" paidLater="true" forced="true"/>
      <cost section="sect58" score="willpower" count="2" paidLater="true" forced="true"/>
      <cost section="sect69" score="willpower" count="2" paidLater="true" forced="true"/>
    </section>
    <section id="sect291">
      <endurance count="-2"/>
      <test not="true" hasPower="evocation"><choiceState section="sect145" set="disabled"/></test>
      <cost section="sect145" score="willpower" count="3" paidLater="true"/>
    </section>
    <section id="sect292">
      <resetSectionState sectionId="sect292"/>
      <spend score="willpower" count="1"/>
      <test not="true" hasPower="enchantment"><choiceState section="sect146" set="disabled"/></test>
      <cost section="sect146" score="willpower" count="2" paidLater="true"/>
      <cost section="sect234" score="willpower" count="2" paidLater="true"/>
      <cost section="sect174" score="willpower" count="1" paidLater="true" forced="true"/>
    </section>
    <section id="sect293">
      <cost section="sect285" score="willpower" count="2" paidLater="true"/>
      <cost section="sect187" score="willpower" count="1" paidLater="true"/>
      <cost section="sect43" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect295"><spend score="willpower" count="3"/></section>
    <section id="sect297">
      <drop objectId="backpack"/>
      <endurance count="-1"/>
    </section>
    <section id="sect298">
      <endurance count="-1"/>
      <score id="willpower" count="-1"/>
    </section>
    <section id="sect299"><use objectId="azawoodleaf|azawoodbundle"/></section>
    <section id="sect301">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect304"><endurance count="-1"/></section>
    <section id="sect305"><object objectId="mindgem"/></section>
    <section id="sect307"><spend score="willpower" count="1"/></section>
    <section id="sect309"><endurance count="-2"/></section>
  </sections>
</mechanics>
