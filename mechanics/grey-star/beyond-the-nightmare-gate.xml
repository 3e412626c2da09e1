<?xml version="1.0" encoding="UTF-8"?>
<mechanics book="beyond-the-nightmare-gate" system="grey-star">
  <sections>
    <section id="gamerulz">
      <test expression="[VETERAN]">
        <score id="booksWon" count="1"/>
        <endurance count="[MAXENDURANCE]"/>
      </test>
    </section>
    <section id="equipmnt"><chooseEquipment/></section>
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
    <section id="sect3"><score id="willpower" count="-2"/></section>
    <section id="sect4">
      <randomTableIncrement increment="[ENDURANCE]"/>
      <choiceState section="sect59" set="disabled"/>
      <choiceState section="sect65" set="disabled"/>
      <randomTable>
        <choiceState section="sect115" set="disabled"/>
        <case from="20"><choiceState section="sect59" set="enabled"/></case>
        <case to="19"><choiceState section="sect65" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect5"><spend score="willpower" count="1"/></section>
    <section id="sect6">
      <randomTableIncrement increment="[ORIGINALCOMBATSKILL]"/>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="15"><choiceState section="sect248" set="enabled"/></case>
        <case to="14"><choiceState section="sect93" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect7"><death/></section>
    <section id="sect8">
      <test not="true" hasPower="prophecy"><choiceState section="sect149" set="disabled"/></test>
      <cost section="sect149" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect9"><spend score="willpower" count="1"/></section>
    <section id="sect10">
      <test not="true" hasPower="prophecy"><choiceState section="sect161" set="disabled"/></test>
      <test not="true" hasPower="psychomancy"><choiceState section="sect193" set="disabled"/></test>
      <cost section="sect161" score="willpower" count="1" paidLater="true"/>
      <cost section="sect193" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect12"><pick objectId="clothmap"/></section>
    <section id="sect13"><endurance count="-2"/></section>
    <section id="sect15">
      <spend score="willpower" count="1"/>
      <cost section="sect36" score="willpower" count="1" paidLater="true"/>
      <test expression="[taramaSwallowed] &amp;&amp; [willpower] &lt; 1"><choiceState section="sect36" set="disabled"/></test>
    </section>
    <section id="sect16">
      <test not="true" hasObject="mindgem"><choiceState section="sect37" set="disabled"/></test>
      <test not="true" hasObject="elessinpipeworn"><choiceState section="sect69" set="disabled"/></test>
      <test not="true" hasPower="sorcery"><choiceState section="sect25" set="disabled"/></test>
      <test not="true" hasPower="sorcery"><choiceState section="sect49" set="disabled"/></test>
      <cost section="sect25" score="willpower" count="2" paidLater="true"/>
      <cost section="sect49" score="willpower" count="3" paidLater="true"/>
    </section>
    <section id="sect17">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect19">
      <test hasObject="talisman"><randomTableIncrement increment="2"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="0" to="3"><choiceState section="sect13" set="enabled"/></case>
        <case from="4" to="11"><choiceState section="sect77" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect21">
      <score id="willpower" count="-3"/>
      <test expression="[willpower] + [ENDURANCE] > 20"><choiceState section="sect271" set="disabled"/></test>
      <test expression="[willpower] + [ENDURANCE] &lt;= 20"><choiceState section="sect284" set="disabled"/></test>
    </section>
    <section id="sect22">
      <randomTableIncrement increment="[ENDURANCE]"/>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="20"><choiceState section="sect59" set="enabled"/></case>
        <case to="19"><choiceState section="sect65" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect23">
      <test expression="[willpower] &lt; 1"><choiceState section="sect70" set="disabled"/></test>
      <test not="true" hasPower="prophecy"><choiceState section="sect347" set="disabled"/></test>
      <test not="true" hasPower="psychomancy"><choiceState section="sect70" set="disabled"/></test>
      <cost section="sect347" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect24">
      <spend score="willpower" count="1"/>
      <test not="true" hasPower="elementalism"><choiceState section="sect27" set="disabled"/></test>
      <cost section="sect148" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect25"><spend score="willpower" count="2"/></section>
    <section id="sect27">
      <cost section="sect41" score="willpower" count="1" paidLater="true" forced="true"/>
      <cost section="sect54" score="willpower" count="1" paidLater="true" forced="true"/>
      <cost section="sect73" score="willpower" count="1" paidLater="true" forced="true"/>
      <cost section="sect88" score="willpower" count="1" paidLater="true" forced="true"/>
    </section>
    <section id="sect28"><death/></section>
    <section id="sect30">
      <test not="true" hasObject="rope"><choiceState section="sect58" set="disabled"/></test>
    </section>
    <section id="sect31"><spend score="willpower" count="2"/></section>
    <section id="sect32">
      <test expression="[willpower] &lt; 12"><choiceState section="sect67" set="disabled"/></test>
      <test expression="[willpower] >= 12"><choiceState section="sect104" set="disabled"/></test>
    </section>
    <section id="sect34"><spend score="willpower" count="1"/></section>
    <section id="sect36"><score id="willpower" count="-1"/></section>
    <section id="sect39">
      <spend score="willpower" count="1"/>
      <endurance count="-1"/>
    </section>
    <section id="sect40"><death/></section>
    <section id="sect41">
      <resetSectionState sectionId="sect41"/>
      <spend score="willpower" count="1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
      <cost section="sect73" score="willpower" count="1" paidLater="true"/>
      <cost section="sect54" score="willpower" count="1" paidLater="true"/>
      <cost section="sect88" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect42">
      <test not="true" hasPower="prophecy"><choiceState section="sect149" set="disabled"/></test>
      <cost section="sect149" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect43">
      <test not="true" hasPower="sorcery"><choiceState section="sect15" set="disabled"/></test>
      <cost section="sect36" score="willpower" count="1" paidLater="true"/>
      <test expression="[taramaSwallowed] &amp;&amp; [willpower] &lt; 1"><choiceState section="sect36" set="disabled"/></test>
      <cost section="sect15" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect44">
      <randomTableIncrement increment="[ENDURANCE]"/>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="20"><choiceState section="sect59" set="enabled"/></case>
        <case to="19"><choiceState section="sect65" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect46"><score id="willpower" count="1"/></section>
    <section id="sect48">
      <test not="true" hasObject="rope"><choiceState section="sect244" set="disabled"/></test>
    </section>
    <section id="sect49">
      <spend score="willpower" count="3"/>
      <restoreInventoryState restorePoint="staff"/>
      <cost section="sect340" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect53"><death/></section>
    <section id="sect54">
      <resetSectionState sectionId="sect54"/>
      <spend score="willpower" count="1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
      <cost section="sect41" score="willpower" count="1" paidLater="true"/>
      <cost section="sect73" score="willpower" count="1" paidLater="true"/>
      <cost section="sect88" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect55"><spend score="willpower" count="1"/></section>
    <section id="sect56">
      <test not="true" hasPower="prophecy"><choiceState section="sect161" set="disabled"/></test>
      <test not="true" hasPower="psychomancy"><choiceState section="sect193" set="disabled"/></test>
      <cost section="sect161" score="willpower" count="1" paidLater="true"/>
      <cost section="sect193" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect57">
      <choiceState section="all" set="disabled"/>
      <combat noWeapon="true"/>
      <test hasObject="jewelleddagger"><combat combatSkillModifier="2"/></test>
      <afterCombatTurn turn="3">
        <test combatsActive="true">
          <test expression="[ENDURANCE] > [ENEMYENDURANCE]"><choiceState section="sect99" set="enabled"/></test>
        </test>
      </afterCombatTurn>
      <afterCombats><choiceState section="sect107" set="enabled"/></afterCombats>
    </section>
    <section id="sect58"><drop objectId="rope"/></section>
    <section id="sect60"><endurance count="-2"/></section>
    <section id="sect63"><death/></section>
    <section id="sect64">
      <spend score="willpower" count="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect66">
      <test expression="[willpower] &lt; 4"><choiceState section="sect21" set="disabled"/></test>
    </section>
    <section id="sect70">
      <test not="true" hasPower="prophecy"><choiceState section="sect347" set="disabled"/></test>
      <cost section="sect339" score="willpower" count="1" paidLater="true"/>
      <cost section="sect347" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect71"><death/></section>
    <section id="sect72">
      <cost section="sect326" score="willpower" count="3" paidLater="true"/>
      <test expression="[taramaSwallowed] &amp;&amp; [willpower] &lt; 3"><choiceState section="sect326" set="disabled"/></test>
    </section>
    <section id="sect73">
      <resetSectionState sectionId="sect73"/>
      <spend score="willpower" count="1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
      <cost section="sect41" score="willpower" count="1" paidLater="true"/>
      <cost section="sect54" score="willpower" count="1" paidLater="true"/>
      <cost section="sect88" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect74"><endurance count="-2"/></section>
    <section id="sect75">
      <test not="true" hasPower="elementalism"><choiceState section="sect78" set="disabled"/></test>
      <cost section="sect64" score="willpower" count="2" paidLater="true"/>
      <cost section="sect78" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect78">
      <spend score="willpower" count="1"/>
      <randomTableIncrement increment="[willpower]"/>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="9"><choiceState section="sect304" set="enabled"/></case>
        <case to="8"><choiceState section="sect83" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect80"><death/></section>
    <section id="sect81"><death/></section>
    <section id="sect83"><death/></section>
    <section id="sect85">
      <test expression="[willpower] &lt; 4"><choiceState section="sect220" set="disabled"/></test>
      <test not="true" hasPower="enchantment"><choiceState section="sect103" set="disabled"/></test>
      <cost section="sect103" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect86">
      <test not="true" hasPower="prophecy"><choiceState section="sect345" set="disabled"/></test>
      <cost section="sect345" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect87">
      <choiceState section="all" set="disabled"/>
      <afterCombatTurn turn="3">
        <disableCombats/>
        <choiceState section="all" set="enabled"/>
      </afterCombatTurn>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect88">
      <cost section="sect96" score="willpower" count="1" paidLater="true" forced="true"/>
      <cost section="sect101" score="willpower" count="1" paidLater="true" forced="true"/>
    </section>
    <section id="sect92">
      <test expression="[ENDURANCE] > 16"><choiceState section="sect283" set="disabled"/></test>
      <test expression="[ENDURANCE] &lt;= 16"><choiceState section="sect44" set="disabled"/></test>
    </section>
    <section id="sect96">
      <spend score="willpower" count="1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
      <cost section="sect138" score="willpower" count="1" paidLater="true"/>
      <test expression="[taramaSwallowed] &amp;&amp; [willpower] &lt; 1"><choiceState section="sect138" set="disabled"/></test>
      <cost section="sect148" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect97">
      <choiceState section="sect124" set="disabled"/>
      <combat enemyMultiplier="0"/>
      <afterCombats>
        <choiceState section="sect61" set="disabled"/>
        <choiceState section="sect124" set="enabled"/>
      </afterCombats>
    </section>
    <section id="sect99"><restoreInventoryState restorePoint="staff"/></section>
    <section id="sect100">
      <test expression="[willpower] &lt; 1"><choiceState section="sect70" set="disabled"/></test>
      <test not="true" hasPower="psychomancy"><choiceState section="sect70" set="disabled"/></test>
      <test not="true" hasPower="prophecy"><choiceState section="sect347" set="disabled"/></test>
      <cost section="sect347" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect101">
      <spend score="willpower" count="1"/>
      <score id="lacking" set="Math.min(1, -[willpower])"/>
    </section>
    <section id="sect102"><spend score="willpower" count="1"/></section>
    <section id="sect103"><spend score="willpower" count="2"/></section>
    <section id="sect104"><death/></section>
    <section id="sect106">
      <test sectionVisited="sect252"><choiceState section="sect252" set="disabled"/></test>
      <test sectionVisited="sect227"><choiceState section="sect227" set="disabled"/></test>
      <test sectionVisited="sect277"><choiceState section="sect277" set="disabled"/></test>
    </section>
    <section id="sect107"><restoreInventoryState restorePoint="staff"/></section>
    <section id="sect108">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect109"><death/></section>
    <section id="sect111"><spend score="willpower" count="1"/></section>
    <section id="sect112"><spend score="willpower" count="2"/></section>
    <section id="sect113">
      <cost section="sect185" score="willpower" count="2"/>
      <test expression="[willpower] &lt; 1"><choiceState section="sect192" set="disabled"/></test>
      <test not="true" hasPower="sorcery"><choiceState section="sect185" set="disabled"/></test>
    </section>
    <section id="sect116">
      <pick objectId="gyronome"/>
      <object objectId="shortsword"/>
      <object objectId="rope"/>
      <object objectId="healingpotion"/>
      <object objectId="backpack"/>
      <object objectId="spear"/>
      <test not="true" hasPower="prophecy"><choiceState section="sect147" set="disabled"/></test>
      <test not="true" hasPower="psychomancy"><choiceState section="sect152" set="disabled"/></test>
      <cost section="sect147" score="willpower" count="1" paidLater="true"/>
      <cost section="sect152" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect118">
      <test not="true" hasObject="tinderbox"><cost section="sect319" score="willpower" count="1" paidLater="true"/></test>
      <!-- The Staff stays open to a hero with no WILLPOWER, since the page has no way back. -->
      <cost section="sect261" score="willpower" count="2" paidLater="true" forced="true"/>
      <test sectionVisited="sect173|sect261|sect312">
        <choiceState section="all" set="disabled"/>
        <test not="true" sectionVisited="sect125">
          <choice section="sect125" text="Go through the open door" es-text="Cruza la puerta abierta"/>
        </test>
        <choice section="sect239" text="Go back towards the stairs" es-text="Vuelve hacia la escalera"/>
      </test>
      <test not="true" hasObject="ezeranacid"><choiceState section="sect312" set="disabled"/></test>
      <test not="true" hasPower="alchemy"><choiceState section="sect319" set="disabled"/></test>
      <test not="true" hasObject="ezerancrystals"><choiceState section="sect319" set="disabled"/></test>
      <test not="true" hasObject="sulphur"><choiceState section="sect319" set="disabled"/></test>
      <test not="true" hasObject="saltpetre"><choiceState section="sect319" set="disabled"/></test>
      <test not="true" hasObject="pestle"><choiceState section="sect319" set="disabled"/></test>
      <test not="true" hasPower="sorcery"><choiceState section="sect173" set="disabled"/></test>
      <cost section="sect173" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect120"><spend score="willpower" count="2"/></section>
    <section id="sect121">
      <choiceState section="sect139" set="disabled"/>
      <choiceState section="sect145" set="disabled"/>
      <randomTable>
        <choiceState section="sect120" set="disabled"/>
        <choiceState section="sect102" set="disabled"/>
        <choiceState section="sect111" set="disabled"/>
        <case from="0" to="5"><choiceState section="sect139" set="enabled"/></case>
        <case from="6" to="9"><choiceState section="sect145" set="enabled"/></case>
      </randomTable>
      <test not="true" hasObject="mindgem"><choiceState section="sect102" set="disabled"/></test>
      <test not="true" hasPower="enchantment"><choiceState section="sect111" set="disabled"/></test>
      <cost section="sect120" score="willpower" count="2" paidLater="true"/>
      <cost section="sect102" score="willpower" count="1" paidLater="true"/>
      <cost section="sect111" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect123">
      <choiceState section="all" set="disabled"/>
      <afterCombatTurn turn="3">
        <disableCombats/>
        <choiceState section="all" set="enabled"/>
      </afterCombatTurn>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect125"><object objectId="bunchofkeys"/></section>
    <section id="sect126"><death/></section>
    <section id="sect127">
      <test not="true" hasObject="mindgem"><choiceState section="sect219" set="disabled"/></test>
      <test not="true" hasPower="prophecy"><choiceState section="sect207" set="disabled"/></test>
      <test not="true" hasPower="enchantment"><choiceState section="sect213" set="disabled"/></test>
      <cost section="sect219" score="willpower" count="1" paidLater="true"/>
      <cost section="sect207" score="willpower" count="1" paidLater="true"/>
      <cost section="sect213" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect128">
      <test not="true" hasPower="prophecy"><choiceState section="sect146" set="disabled"/></test>
      <cost section="sect146" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect129"><death/></section>
    <section id="sect130"><cost section="sect34" score="willpower" count="1" paidLater="true"/></section>
    <section id="sect131">
      <test not="true" hasObject="eaglekey"><choiceState section="sect82" set="disabled"/></test>
      <test not="true" hasObject="wolfkey"><choiceState section="sect141" set="disabled"/></test>
      <test not="true" hasObject="dragonkey"><choiceState section="sect35" set="disabled"/></test>
    </section>
    <section id="sect132">
      <test expression="[willpower] &lt; 1"><choiceState section="sect70" set="disabled"/></test>
      <test not="true" hasPower="prophecy"><choiceState section="sect347" set="disabled"/></test>
      <test not="true" hasPower="psychomancy"><choiceState section="sect70" set="disabled"/></test>
      <cost section="sect347" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect133">
      <test expression="[WEAPONLIKE-CNT-ON-ACTIONCHART] > [has.wizardstaff]">
        <optionalRule text="Give Tanith a weapon, for +2 COMBAT SKILL against the birds" es-text="Dar un arma a Tanith, para tener +2 de DESTREZA contra las aves">
          <forfeit of="weaponlike"/>
          <choiceSelected section="all"><tag id="tanithArmed"/></choiceSelected>
        </optionalRule>
      </test>
      <test not="true" hasPower="elementalism"><choiceState section="sect78" set="disabled"/></test>
      <cost section="sect78" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect134">
      <test not="true" hasPower="prophecy"><choiceState section="sect345" set="disabled"/></test>
      <cost section="sect345" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect136">
      <test not="true" hasObject="coppercoin"><choiceState section="sect151" set="disabled"/></test>
      <test not="true" hasObject="parchmentworn"><choiceState section="sect166" set="disabled"/></test>
      <test not="true" hasObject="glassrodworn"><choiceState section="sect196" set="disabled"/></test>
    </section>
    <section id="sect137">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect138"><score id="willpower" count="-1"/></section>
    <section id="sect142"><cost section="sect148" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect143">
      <test not="true" hasPower="prophecy"><choiceState section="sect161" set="disabled"/></test>
      <test not="true" hasPower="psychomancy"><choiceState section="sect193" set="disabled"/></test>
      <cost section="sect161" score="willpower" count="1" paidLater="true"/>
      <cost section="sect193" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect146"><spend score="willpower" count="1"/></section>
    <section id="sect147">
      <resetSectionState sectionId="sect147"/>
      <spend score="willpower" count="1"/>
      <test not="true" hasPower="psychomancy"><choiceState section="sect152" set="disabled"/></test>
      <cost section="sect152" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect148"><spend score="willpower" count="2"/></section>
    <section id="sect149"><spend score="willpower" count="1"/></section>
    <section id="sect150">
      <object objectId="eaglekey"/>
      <test sectionVisited="sect252"><choiceState section="sect252" set="disabled"/></test>
      <test sectionVisited="sect235"><choiceState section="sect235" set="disabled"/></test>
      <test sectionVisited="sect277"><choiceState section="sect277" set="disabled"/></test>
    </section>
    <section id="sect152">
      <resetSectionState sectionId="sect152"/>
      <spend score="willpower" count="1"/>
      <test not="true" hasPower="prophecy"><choiceState section="sect147" set="disabled"/></test>
      <cost section="sect147" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect154">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
      <test not="true" hasPower="elementalism"><choiceState section="sect169" set="disabled"/></test>
      <cost section="sect169" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect155">
      <endurance count="-2"/>
      <test not="true" hasPower="prophecy"><choiceState section="sect5" set="disabled"/></test>
      <cost section="sect5" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect160">
      <!-- With no rain to call, he must shoot. -->
      <cost section="sect154" score="willpower" count="2" paidLater="true" forced="true"/>
      <test hasPower="elementalism">
        <test expression="[willpower] >= 1"><cost section="sect154" score="willpower" count="2" paidLater="true"/></test>
      </test>
      <test not="true" hasPower="elementalism"><choiceState section="sect169" set="disabled"/></test>
      <cost section="sect169" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect161">
      <resetSectionState sectionId="sect161"/>
      <spend score="willpower" count="1"/>
      <test not="true" hasPower="psychomancy"><choiceState section="sect193" set="disabled"/></test>
      <cost section="sect193" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect162">
      <cost section="sect185" score="willpower" count="2"/>
      <test expression="[willpower] &lt; 2"><choiceState section="sect192" set="disabled"/></test>
      <test not="true" hasPower="sorcery"><choiceState section="sect185" set="disabled"/></test>
    </section>
    <section id="sect164"><death/></section>
    <section id="sect165"><death/></section>
    <section id="sect166">
      <test not="true" hasPower="psychomancy"><choiceState section="sect39" set="disabled"/></test>
      <test not="true" hasPower="prophecy"><choiceState section="sect55" set="disabled"/></test>
      <cost section="sect39" score="willpower" count="1" paidLater="true"/>
      <cost section="sect55" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect168"><death/></section>
    <section id="sect169"><spend score="willpower" count="1"/></section>
    <section id="sect170">
      <test not="true" hasObject="silvercoin"><choiceState section="sect136" set="disabled"/></test>
      <test not="true" hasObject="coppercoin"><choiceState section="sect151" set="disabled"/></test>
      <test not="true" hasObject="parchmentworn"><choiceState section="sect166" set="disabled"/></test>
      <test not="true" hasObject="glassrodworn"><choiceState section="sect196" set="disabled"/></test>
    </section>
    <section id="sect171">
      <test expression="[ORIGINALCOMBATSKILL] + [willpower] &lt; 16"><choiceState section="sect84" set="disabled"/></test>
      <test expression="[ORIGINALCOMBATSKILL] + [willpower] >= 16"><choiceState section="sect129" set="disabled"/></test>
    </section>
    <section id="sect172">
      <test hasObject="silvercharm"><randomTableIncrement increment="1"/></test>
      <test hasObject="talisman"><randomTableIncrement increment="1"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="0" to="5"><choiceState section="sect63" set="enabled"/></case>
        <case from="6" to="11"><choiceState section="sect91" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect173"><spend score="willpower" count="2"/></section>
    <section id="sect174">
      <test hasPower="enchantment">
        <choiceState section="sect86" set="disabled"/>
        <choiceState section="sect104" set="disabled"/>
      </test>
      <test not="true" hasPower="enchantment">
        <randomTableIncrement increment="[willpower]"/>
        <choiceState section="all" set="disabled"/>
        <randomTable>
          <case from="20"><choiceState section="sect86" set="enabled"/></case>
          <case to="19"><choiceState section="sect104" set="enabled"/></case>
        </randomTable>
      </test>
    </section>
    <section id="sect175">
      <test not="true" hasPower="prophecy"><choiceState section="sect5" set="disabled"/></test>
      <cost section="sect5" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect176">
      <cost section="sect185" score="willpower" count="2"/>
      <test expression="[willpower] &lt; 2"><choiceState section="sect192" set="disabled"/></test>
      <test not="true" hasPower="sorcery"><choiceState section="sect185" set="disabled"/></test>
    </section>
    <section id="sect177">
      <object objectId="senarabud"/>
      <object objectId="senarabud"/>
      <object objectId="senarabud"/>
      <object objectId="senarabud"/>
      <object objectId="senarabud"/>
      <test hasObject="pestle">
        <test hasObject="vial">
          <test not="true" pickedSomethingOnSection="sect177">
            <optionalRule text="Leave the buds, and fill each empty Vial with a Senara Potion" es-text="Dejar los capullos y llenar cada Frasco vacío con Poción de Senara">
              <pickLimit count="0" objectId="senarabud"/>
              <!-- No hero has more than four by now. -->
              <test hasObject="vial">
                <drop objectId="vial"/>
                <pick objectId="senarapotion"/>
              </test>
              <test hasObject="vial">
                <drop objectId="vial"/>
                <pick objectId="senarapotion"/>
              </test>
              <test hasObject="vial">
                <drop objectId="vial"/>
                <pick objectId="senarapotion"/>
              </test>
              <test hasObject="vial">
                <drop objectId="vial"/>
                <pick objectId="senarapotion"/>
              </test>
            </optionalRule>
          </test>
        </test>
      </test>
    </section>
    <section id="sect178">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect182">
      <restoreInventoryState restorePoint="staff"/>
      <restoreInventoryState restorePoint="weapons"/>
    </section>
    <section id="sect183">
      <test not="true" hasPower="elementalism"><choiceState section="sect169" set="disabled"/></test>
      <cost section="sect169" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect185">
      <test expression="[willpower] &lt; 2"><choiceState section="sect192" set="disabled"/></test>
    </section>
    <section id="sect186">
      <test sectionVisited="sect252"><choiceState section="sect252" set="disabled"/></test>
      <test sectionVisited="sect235"><choiceState section="sect235" set="disabled"/></test>
      <test sectionVisited="sect277"><choiceState section="sect277" set="disabled"/></test>
    </section>
    <section id="sect188">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
      <test hasTag="tanithArmed"><combat combatSkillModifier="2"/></test>
    </section>
    <section id="sect189"><death/></section>
    <section id="sect191">
      <drop objectId="wizardstaff" restorePoint="staff"/>
      <saveInventoryState restorePoint="weapons" objectsType="weapon"/>
      <drop objectId="allweapons"/>
      <test not="true" hasPower="prophecy"><choiceState section="sect9" set="disabled"/></test>
      <cost section="sect9" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect192">
      <resetSectionState sectionId="sect192"/>
      <endurance count="-Math.floor([ENDURANCE] / 2)"/>
    </section>
    <section id="sect193"><spend score="willpower" count="1"/></section>
    <section id="sect194">
      <choiceState section="all" set="disabled"/>
      <afterCombatTurn turn="2">
        <disableCombats/>
        <choiceState section="all" set="enabled"/>
      </afterCombatTurn>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect195">
      <test not="true" hasPower="prophecy"><choiceState section="sect5" set="disabled"/></test>
      <cost section="sect5" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect196">
      <test not="true" hasObject="coppercoin"><choiceState section="sect151" set="disabled"/></test>
      <test not="true" hasObject="silvercoin"><choiceState section="sect136" set="disabled"/></test>
      <test not="true" hasObject="goldcoin"><choiceState section="sect170" set="disabled"/></test>
      <test not="true" hasObject="parchmentworn"><choiceState section="sect166" set="disabled"/></test>
    </section>
    <section id="sect197">
      <object objectId="dragonkey"/>
      <test sectionVisited="sect252"><choiceState section="sect252" set="disabled"/></test>
      <test sectionVisited="sect235"><choiceState section="sect235" set="disabled"/></test>
      <test sectionVisited="sect227"><choiceState section="sect227" set="disabled"/></test>
    </section>
    <section id="sect198"><object objectId="prism"/></section>
    <section id="sect202">
      <test expression="[willpower] &lt; 12"><choiceState section="sect16" set="disabled"/></test>
      <test expression="[willpower] >= 12"><choiceState section="sect28" set="disabled"/></test>
    </section>
    <section id="sect203"><death/></section>
    <section id="sect205">
      <test hasPower="elementalism">
        <test expression="[willpower] >= 1"><choiceState section="sect83" set="disabled"/></test>
      </test>
      <test not="true" hasObject="eaglekey|wolfkey|spiderkey|dragonkey"><choiceState section="sect231" set="disabled"/></test>
      <test hasObject="eaglekey|wolfkey|spiderkey|dragonkey"><choiceState section="sect83" set="disabled"/></test>
      <test not="true" hasPower="elementalism"><choiceState section="sect78" set="disabled"/></test>
      <cost section="sect78" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect206"><cost section="sect339" score="willpower" count="1" paidLater="true"/></section>
    <section id="sect207">
      <spend score="willpower" count="1"/>
      <test not="true" hasObject="mindgem"><choiceState section="sect219" set="disabled"/></test>
      <test not="true" hasPower="enchantment"><choiceState section="sect213" set="disabled"/></test>
      <cost section="sect237" score="willpower" count="1" paidLater="true"/>
      <test expression="[taramaSwallowed] &amp;&amp; [willpower] &lt; 1"><choiceState section="sect237" set="disabled"/></test>
      <cost section="sect219" score="willpower" count="1" paidLater="true"/>
      <cost section="sect213" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect208">
      <test not="true" hasObject="goldcoin"><choiceState section="sect170" set="disabled"/></test>
      <test not="true" hasObject="silvercoin"><choiceState section="sect136" set="disabled"/></test>
      <test not="true" hasObject="coppercoin"><choiceState section="sect151" set="disabled"/></test>
      <test not="true" hasObject="parchmentworn"><choiceState section="sect166" set="disabled"/></test>
      <test not="true" hasObject="glassrodworn"><choiceState section="sect196" set="disabled"/></test>
    </section>
    <section id="sect209">
      <test expression="[ENDURANCE] > 16"><choiceState section="sect283" set="disabled"/></test>
      <test expression="[ENDURANCE] &lt;= 16"><choiceState section="sect297" set="disabled"/></test>
    </section>
    <section id="sect212"><endurance count="-2"/></section>
    <section id="sect213">
      <spend score="willpower" count="1"/>
      <cost section="sect253" score="willpower" count="1" paidLater="true"/>
      <test expression="[taramaSwallowed] &amp;&amp; [willpower] &lt; 1"><choiceState section="sect253" set="disabled"/></test>
      <choiceSelected section="sect253"><score id="willpower" count="-1"/></choiceSelected>
    </section>
    <section id="sect214">
      <test expression="[willpower] &lt; 1"><choiceState section="sect6" set="disabled"/></test>
    </section>
    <section id="sect216">
      <endurance count="2"/>
      <test not="true" hasPower="alchemy"><choiceState section="sect177" set="disabled"/></test>
      <test hasPower="alchemy"><choiceState section="sect293" set="disabled"/></test>
    </section>
    <section id="sect217">
      <test hasObject="silvercharm"><randomTableIncrement increment="1"/></test>
      <test hasObject="talisman"><randomTableIncrement increment="1"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="0" to="5"><choiceState section="sect292" set="enabled"/></case>
        <case from="6" to="11"><choiceState section="sect246" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect219">
      <spend score="willpower" count="1"/>
      <test expression="[willpower] &lt;= 10"><choiceState section="sect163" set="disabled"/></test>
      <test expression="[willpower] > 10"><choiceState section="sect179" set="disabled"/></test>
    </section>
    <section id="sect220">
      <score id="willpower" count="-3"/>
      <test expression="[willpower] + [ENDURANCE] > 20"><choiceState section="sect271" set="disabled"/></test>
      <test expression="[willpower] + [ENDURANCE] &lt;= 20"><choiceState section="sect284" set="disabled"/></test>
    </section>
    <section id="sect222"><cost section="sect334" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect223"><cost section="sect339" score="willpower" count="1" paidLater="true"/></section>
    <section id="sect224"><spend score="willpower" count="1"/></section>
    <section id="sect225">
      <test expression="[ENDURANCE] &lt;= 20"><choiceState section="sect195" set="disabled"/></test>
      <test expression="[ENDURANCE] > 20"><choiceState section="sect180" set="disabled"/></test>
    </section>
    <section id="sect226">
      <test expression="[willpower] &lt; 6"><choiceState section="sect334" set="disabled"/></test>
      <cost section="sect334" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect227"><cost section="sect31" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect230">
      <test not="true" hasPower="psychomancy"><choiceState section="sect39" set="disabled"/></test>
      <test not="true" hasPower="prophecy"><choiceState section="sect55" set="disabled"/></test>
      <cost section="sect39" score="willpower" count="1" paidLater="true"/>
      <cost section="sect55" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect231">
      <test not="true" hasObject="spiderkey"><choiceState section="sect98" set="disabled"/></test>
      <test not="true" hasObject="wolfkey"><choiceState section="sect251" set="disabled"/></test>
      <test not="true" hasObject="eaglekey"><choiceState section="sect68" set="disabled"/></test>
      <test not="true" hasObject="dragonkey"><choiceState section="sect281" set="disabled"/></test>
    </section>
    <section id="sect233"><death/></section>
    <section id="sect235">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="0" to="4"><choiceState section="sect178" set="enabled"/></case>
        <case from="5" to="9"><choiceState section="sect296" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect236"><spend score="willpower" count="1"/></section>
    <section id="sect237"><score id="willpower" count="-1"/></section>
    <section id="sect240">
      <!-- Tanith carries them, so they take no room. -->
      <test not="true" sectionVisited="sect227"><object objectId="eaglekey"/></test>
      <test not="true" sectionVisited="sect235"><object objectId="wolfkey"/></test>
      <test not="true" sectionVisited="sect252"><object objectId="spiderkey"/></test>
      <test not="true" sectionVisited="sect277"><object objectId="dragonkey"/></test>
    </section>
    <section id="sect242">
      <object objectId="dragonkey"/>
      <test sectionVisited="sect252"><choiceState section="sect252" set="disabled"/></test>
      <test sectionVisited="sect235"><choiceState section="sect235" set="disabled"/></test>
      <test sectionVisited="sect227"><choiceState section="sect227" set="disabled"/></test>
    </section>
    <section id="sect243">
      <!-- The blow that would kill him does no harm. -->
      <choiceState section="sect286" set="disabled"/>
      <choiceState section="sect350" set="disabled"/>
      <combat fake="true"/>
      <afterCombats>
        <choiceState section="sect218" set="disabled"/>
        <test combatsWon="true"><choiceState section="sect286" set="enabled"/></test>
        <test combatsWon="false"><choiceState section="sect350" set="enabled"/></test>
      </afterCombats>
    </section>
    <section id="sect244"><drop objectId="rope"/></section>
    <section id="sect246">
      <test hasObject="silvercharm"><randomTableIncrement increment="1"/></test>
      <test hasObject="talisman"><randomTableIncrement increment="1"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="0" to="4"><choiceState section="sect126" set="enabled"/></case>
        <case from="5" to="11"><choiceState section="sect172" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect247">
      <test expression="[ORIGINALCOMBATSKILL] + [willpower] &lt; 15"><choiceState section="sect215" set="disabled"/></test>
      <test expression="[ORIGINALCOMBATSKILL] + [willpower] >= 15"><choiceState section="sect233" set="disabled"/></test>
    </section>
    <section id="sect248">
      <score id="willpower" count="-3"/>
      <score id="lacking" set="Math.min(3, -[willpower])"/>
      <test expression="[willpower] + [ENDURANCE] > 20"><choiceState section="sect271" set="disabled"/></test>
      <test expression="[willpower] + [ENDURANCE] &lt;= 20"><choiceState section="sect284" set="disabled"/></test>
    </section>
    <section id="sect249">
      <test not="true" hasPower="prophecy"><choiceState section="sect24" set="disabled"/></test>
      <test not="true" hasPower="elementalism"><choiceState section="sect27" set="disabled"/></test>
      <cost section="sect24" score="willpower" count="1" paidLater="true"/>
      <cost section="sect27" score="willpower" count="1" paidLater="true"/>
      <cost section="sect148" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect250">
      <test not="true" hasPower="prophecy"><choiceState section="sect299" set="disabled"/></test>
      <cost section="sect299" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect252">
      <endurance count="-8"/>
      <test sectionVisited="sect227"><choiceState section="sect227" set="disabled"/></test>
      <test sectionVisited="sect235"><choiceState section="sect235" set="disabled"/></test>
      <test sectionVisited="sect277"><choiceState section="sect277" set="disabled"/></test>
    </section>
    <section id="sect253">
      <cost section="sect276" score="willpower" count="1" paidLater="true"/>
      <test expression="[taramaSwallowed] &amp;&amp; [willpower] &lt; 1"><choiceState section="sect276" set="disabled"/></test>
    </section>
    <section id="sect257">
      <test not="true" hasPower="prophecy"><choiceState section="sect337" set="disabled"/></test>
      <cost section="sect337" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect261">
      <spend score="willpower" count="2"/>
      <score id="lacking" set="Math.min(2, -[willpower])"/>
    </section>
    <section id="sect264">
      <test not="true" hasObject="rope"><choiceState section="sect217" set="disabled"/></test>
    </section>
    <section id="sect267">
      <cost section="sect313" score="willpower" count="1" paidLater="true"/>
      <test expression="[taramaSwallowed] &amp;&amp; [willpower] &lt; 1"><choiceState section="sect313" set="disabled"/></test>
    </section>
    <section id="sect268"><spend score="willpower" count="1"/></section>
    <section id="sect269"><death/></section>
    <section id="sect270"><death/></section>
    <section id="sect271"><death/></section>
    <section id="sect272"><death/></section>
    <section id="sect273"><pick objectId="clothmap"/></section>
    <section id="sect276">
      <score id="willpower" count="-1"/>
      <endurance count="-1"/>
    </section>
    <section id="sect278">
      <restoreInventoryState restorePoint="ethetron"/>
      <test hasObject="elessinpipeworn">
        <drop objectId="elessinpipeworn"/>
        <pick objectId="elessinpipe"/>
      </test>
      <test hasObject="parchmentworn">
        <drop objectId="parchmentworn"/>
        <pick objectId="parchment"/>
      </test>
      <test hasObject="glassrodworn">
        <drop objectId="glassrodworn"/>
        <pick objectId="glassrod"/>
      </test>
      <test not="true" sectionVisited="sect182"><choiceState section="sect303" set="disabled"/></test>
      <test sectionVisited="sect182"><choiceState section="sect314" set="disabled"/></test>
    </section>
    <section id="sect280">
      <test not="true" hasObject="mindgem"><choiceState section="sect301" set="disabled"/></test>
      <test not="true" hasPower="enchantment"><choiceState section="sect294" set="disabled"/></test>
      <cost section="sect301" score="willpower" count="1" paidLater="true"/>
      <cost section="sect294" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect284"><endurance count="-6"/></section>
    <section id="sect286"><death/></section>
    <section id="sect287">
      <object objectId="wolfkey"/>
      <test sectionVisited="sect252"><choiceState section="sect252" set="disabled"/></test>
      <test sectionVisited="sect227"><choiceState section="sect227" set="disabled"/></test>
      <test sectionVisited="sect277"><choiceState section="sect277" set="disabled"/></test>
    </section>
    <section id="sect288"><score id="willpower" count="-1"/></section>
    <section id="sect289">
      <cost section="sect313" score="willpower" count="1" paidLater="true"/>
      <test expression="[taramaSwallowed] &amp;&amp; [willpower] &lt; 1"><choiceState section="sect313" set="disabled"/></test>
    </section>
    <section id="sect290">
      <randomTableIncrement increment="[willpower]"/>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="9"><choiceState section="sect304" set="enabled"/></case>
        <case to="8"><choiceState section="sect83" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect292"><death/></section>
    <section id="sect293"><endurance count="4"/></section>
    <section id="sect294"><spend score="willpower" count="2"/></section>
    <section id="sect296">
      <endurance count="-6"/>
      <choiceState section="all" set="disabled"/>
      <afterCombatTurn turn="3">
        <test combatsWon="false">
          <disableCombats/>
          <choiceState section="sect287" set="enabled"/>
        </test>
      </afterCombatTurn>
      <afterCombats><choiceState section="sect106" set="enabled"/></afterCombats>
    </section>
    <section id="sect298">
      <test not="true" hasPower="prophecy"><choiceState section="sect268" set="disabled"/></test>
      <cost section="sect268" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect299">
      <spend score="willpower" count="1"/>
      <cost section="sect317" score="willpower" count="1" paidLater="true"/>
      <test expression="[taramaSwallowed] &amp;&amp; [willpower] &lt; 1"><choiceState section="sect317" set="disabled"/></test>
    </section>
    <section id="sect301"><spend score="willpower" count="1"/></section>
    <section id="sect302">
      <test expression="[willpower] &lt; 1"><choiceState section="sect70" set="disabled"/></test>
      <test not="true" hasPower="psychomancy"><choiceState section="sect70" set="disabled"/></test>
      <test not="true" hasPower="prophecy"><choiceState section="sect347" set="disabled"/></test>
      <cost section="sect347" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect305">
      <object objectId="elessinpipe"/>
      <object objectId="elessinpipe"/>
      <object objectId="elessinpipe"/>
      <object objectId="emeraldmedallionworn"/>
      <object objectId="emeraldmedallion"/>
      <object objectId="emeraldmedallion"/>
      <object objectId="parchment"/>
      <object objectId="silvercoin"/>
      <object objectId="goldcoin"/>
      <object objectId="coppercoin"/>
      <object objectId="coppercoin"/>
      <object objectId="glassrod"/>
    </section>
    <section id="sect308"><death/></section>
    <section id="sect309">
      <test not="true" hasObject="clothmap"><choiceState section="sect20" set="disabled"/></test>
      <test hasObject="clothmap"><choiceState section="sect62" set="disabled"/></test>
    </section>
    <section id="sect310">
      <test hasObject="talisman"><randomTableIncrement increment="2"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="0" to="3"><choiceState section="sect13" set="enabled"/></case>
        <case from="4" to="11"><choiceState section="sect77" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect312">
      <test not="true" sectionVisited="sect319"><drop objectId="ezeranacid"/></test>
    </section>
    <section id="sect313">
      <score id="willpower" count="-1"/>
      <endurance count="-6"/>
    </section>
    <section id="sect314">
      <test expression="[willpower] &lt; 1"><choiceState section="sect14" set="disabled"/></test>
      <test not="true" hasPower="enchantment"><choiceState section="sect14" set="disabled"/></test>
    </section>
    <section id="sect315">
      <test not="true" hasObject="mindgem"><choiceState section="sect301" set="disabled"/></test>
      <test not="true" hasPower="enchantment"><choiceState section="sect294" set="disabled"/></test>
      <cost section="sect301" score="willpower" count="1" paidLater="true"/>
      <cost section="sect294" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect317"><score id="willpower" count="-1"/></section>
    <section id="sect319">
      <test not="true" hasObject="tinderbox"><spend score="willpower" count="1"/></test>
      <test hasObject="vial">
        <drop objectId="vial"/>
        <pick objectId="ezeranacidspecial"/>
      </test>
      <drop objectId="ezerancrystals"/>
      <drop objectId="sulphur"/>
      <drop objectId="saltpetre"/>
      <pick objectId="vial"/>
      <pick objectId="vial"/>
    </section>
    <section id="sect320">
      <test not="true" hasObject="mindgem"><choiceState section="sect301" set="disabled"/></test>
      <test not="true" hasPower="enchantment"><choiceState section="sect294" set="disabled"/></test>
      <cost section="sect301" score="willpower" count="1" paidLater="true"/>
      <cost section="sect294" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect322">
      <choiceState section="all" set="disabled"/>
      <test not="true" hasObject="wizardstaff">
        <combat noWeapon="true"/>
        <test hasObject="jewelleddagger"><combat combatSkillModifier="2"/></test>
      </test>
      <afterCombatTurn turn="3">
        <test combatsActive="true">
          <test expression="[ENDURANCE] > [ENEMYENDURANCE]"><choiceState section="sect99" set="enabled"/></test>
        </test>
      </afterCombatTurn>
      <afterCombats><choiceState section="sect107" set="enabled"/></afterCombats>
    </section>
    <section id="sect323">
      <test not="true" hasPower="prophecy"><choiceState section="sect337" set="disabled"/></test>
      <cost section="sect337" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect324">
      <endurance count="2"/>
      <score id="willpower" count="1"/>
      <test not="true" hasPower="prophecy"><choiceState section="sect236" set="disabled"/></test>
      <cost section="sect236" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect326">
      <score id="willpower" count="-3"/>
      <test expression="[willpower] + [ENDURANCE] > 20"><choiceState section="sect271" set="disabled"/></test>
      <test expression="[willpower] + [ENDURANCE] &lt;= 20"><choiceState section="sect284" set="disabled"/></test>
    </section>
    <section id="sect328"><death/></section>
    <section id="sect334">
      <spend score="willpower" count="2"/>
      <test expression="[willpower] &lt; 11"><choiceState section="sect80" set="disabled"/></test>
    </section>
    <section id="sect336">
      <test not="true" hasPower="psychomancy"><choiceState section="sect224" set="disabled"/></test>
      <cost section="sect224" score="willpower" count="1" paidLater="true"/>
    </section>
    <section id="sect337">
      <resetSectionState sectionId="sect337"/>
      <spend score="willpower" count="1"/>
    </section>
    <section id="sect338">
      <endurance count="4"/>
      <score id="willpower" count="2"/>
    </section>
    <section id="sect339">
      <spend score="willpower" count="1"/>
      <cost section="sect112" score="willpower" count="2" paidLater="true"/>
    </section>
    <section id="sect340"><spend score="willpower" count="2"/></section>
    <section id="sect344">
      <!-- The disguise comes with one of each thing that the guards may ask for. -->
      <drop objectId="elessinpipe"/>
      <pick objectId="elessinpipeworn"/>
      <drop objectId="parchment"/>
      <pick objectId="parchmentworn"/>
      <drop objectId="glassrod"/>
      <pick objectId="glassrodworn"/>
      <test not="true" hasObject="silvercoin"><pick objectId="silvercoin"/></test>
      <test not="true" hasObject="goldcoin"><pick objectId="goldcoin"/></test>
      <test not="true" hasObject="coppercoin"><pick objectId="coppercoin"/></test>
      <saveInventoryState restorePoint="ethetron" objectsType="backpack"/>
      <drop objectId="backpackcontent"/>
      <drop objectId="backpack" restorePoint="ethetron"/>
    </section>
    <section id="sect345">
      <spend score="willpower" count="1"/>
      <cost section="sect288" score="willpower" count="1" paidLater="true"/>
      <test expression="[taramaSwallowed] &amp;&amp; [willpower] &lt; 1"><choiceState section="sect288" set="disabled"/></test>
    </section>
    <section id="sect346"><cost section="sect334" score="willpower" count="2" paidLater="true"/></section>
    <section id="sect347">
      <resetSectionState sectionId="sect347"/>
      <spend score="willpower" count="1"/>
      <test expression="[willpower] &lt; 1"><choiceState section="sect70" set="disabled"/></test>
      <test not="true" hasPower="psychomancy"><choiceState section="sect70" set="disabled"/></test>
    </section>
    <section id="sect349"><death/></section>
    <section id="sect350"><pick objectId="moonstone"/></section>
  </sections>
</mechanics>
