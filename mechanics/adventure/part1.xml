<?xml version="1.0" encoding="UTF-8"?>
<mechanics book="letter-for-the-sea" system="adventure">
  <translated-images>
    <image>map.png</image>
  </translated-images>
  <sections count="75">
    <section id="gamerulz">
      <setSkills/>
    </section>
    <section id="discplnz">
      <setDisciplines/>
    </section>
    <section id="equipmnt" pickMaximum="2">
      <pick objectId="letter"/>
      <pick objectId="map"/>
      <test not="true" hasObject="backpack">
        <pick objectId="backpack"/>
      </test>
      <pick objectId="quarterstaff"/>
      <pick class="meal" count="1"/>
      <randomTable>
        <pick class="money" count="[RANDOM] + 4"/>
      </randomTable>
      <object objectId="sword"/>
      <object objectId="axe"/>
      <object objectId="dagger"/>
      <object objectId="cordial"/>
      <object objectId="meal"/>
      <object objectId="meal" index="1"/>
      <chooseEquipment en-text="Pick a number to see what is in the petty cash." es-text="Saca un número para ver qué hay en la caja."/>
    </section>
    <section id="sect1">
      <test not="true" hasDiscipline="camflage">
        <choiceState section="sect11" set="disabled"/>
      </test>
    </section>
    <section id="sect2">
      <endurance count="+2"/>
    </section>
    <section id="sect3">
      <death/>
    </section>
    <section id="sect4">
      <tag id="tench"/>
      <test not="true" hasDiscipline="mindomtr">
        <endurance count="-2"/>
      </test>
    </section>
    <section id="sect6">
      <pick class="meal" count="-1"/>
      <tag id="dog"/>
    </section>
    <section id="sect7">
      <object objectId="pattens"/>
      <object objectId="rainwater"/>
    </section>
    <section id="sect8">
      <choiceState section="all" set="disabled"/>
      <afterCombats>
        <choiceState section="sect9" set="enabled"/>
      </afterCombats>
    </section>
    <section id="sect10">
      <pick class="money" count="9"/>
    </section>
    <section id="sect11">
      <object objectId="meal"/>
    </section>
    <section id="sect12">
      <object objectId="lead"/>
    </section>
    <section id="sect13">
      <object objectId="pass"/>
      <object objectId="money" count="5"/>
      <object objectId="mace"/>
    </section>
    <section id="sect14">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="0" to="3">
          <choiceState section="sect49" set="enabled"/>
        </case>
        <case from="4" to="9">
          <choiceState section="sect9" set="enabled"/>
        </case>
      </randomTable>
    </section>
    <section id="sect15">
      <unregisterGlobalRule id="saltbloom"/>
      <endurance count="+4"/>
      <test not="true" hasDiscipline="healing">
        <choiceState section="sect12" set="disabled"/>
      </test>
    </section>
    <section id="sect16">
      <saveInventoryState restorePoint="crab" objectsType="backpackitems"/>
      <drop objectId="backpack"/>
    </section>
    <section id="sect17">
      <choiceState section="all" set="disabled"/>
      <afterCombats>
        <choiceState section="sect54" set="enabled"/>
      </afterCombats>
    </section>
    <section id="sect18">
      <test not="true" hasDiscipline="mindshld">
        <choiceState section="sect2" set="disabled"/>
      </test>
    </section>
    <section id="sect21">
      <pick class="money" count="-2"/>
    </section>
    <section id="sect22">
      <death/>
    </section>
    <section id="sect23">
      <choiceState section="all" set="disabled"/>
      <test hasDiscipline="anmlknsp">
        <combat combatSkillModifier="+2"/>
      </test>
      <afterCombats>
        <choiceState section="sect18" set="enabled"/>
      </afterCombats>
    </section>
    <section id="sect24">
      <test not="true" hasDiscipline="tracking" hasObject="pattens">
        <choiceState section="sect42" set="disabled"/>
      </test>
    </section>
    <section id="sect25">
      <death/>
    </section>
    <section id="sect26">
      <death/>
    </section>
    <section id="sect27">
      <tag id="turnedsign"/>
      <endurance count="+3"/>
    </section>
    <section id="sect28">
      <tag id="dog"/>
    </section>
    <section id="sect30">
      <choiceState section="all" set="disabled"/>
      <test hasDiscipline="sixthsns">
        <randomTableIncrement increment="+2"/>
      </test>
      <randomTable>
        <case from="0" to="5">
          <choiceState section="sect40" set="enabled"/>
        </case>
        <case from="6" to="11">
          <choiceState section="sect60" set="enabled"/>
        </case>
      </randomTable>
    </section>
    <section id="sect32">
      <choiceState section="all" set="disabled"/>
      <combat combatSkillModifier="+2"/>
      <afterCombatTurn turn="1">
        <combat combatSkillModifier="0"/>
      </afterCombatTurn>
      <afterCombats>
        <choiceState section="sect60" set="enabled"/>
      </afterCombats>
    </section>
    <section id="sect33">
      <object objectId="cordial"/>
    </section>
    <section id="sect34">
      <numberPicker en-text="How many boats went out?" es-text="¿Cuántas barcas salieron?" min="1" max="99" en-actionButton="Answer" es-actionButton="Responder"/>
      <numberPickerChoosed>
        <test expression="[NUMBERPICKER] == 41">
          <goToSection section="sect41"/>
        </test>
        <test expression="[NUMBERPICKER] != 41">
          <goToSection section="sect45"/>
        </test>
      </numberPickerChoosed>
    </section>
    <section id="sect35">
      <object objectId="cordial"/>
    </section>
    <section id="sect36">
      <test not="true" hasDiscipline="hunting">
        <choiceState section="sect50" set="disabled"/>
      </test>
    </section>
    <section id="sect37">
      <test not="true" hasDiscipline="tracking">
        <choiceState section="sect63" set="disabled"/>
      </test>
    </section>
    <section id="sect38">
      <death/>
    </section>
    <section id="sect39">
      <test not="true" hasObject="backpack">
        <pick objectId="backpack"/>
      </test>
      <restoreInventoryState restorePoint="crab"/>
    </section>
    <section id="sect40">
      <registerGlobalRule id="saltbloom">
        <objectUsed objectId="rainwater">
          <unregisterGlobalRule id="saltbloom"/>
          <toast en-text="The rain washes the saltbloom away." es-text="La lluvia se lleva la flor de sal."/>
        </objectUsed>
        <endurance count="-1"/>
        <message id="saltbloom" en-text="Saltbloom: you lose 1 ENDURANCE point in each section until you use a Flask of Rain or are cured." es-text="Flor de sal: pierdes 1 punto de RESISTENCIA en cada sección hasta que uses un Frasco de Lluvia o te curen."/>
      </registerGlobalRule>
    </section>
    <section id="sect41">
      <tag id="counted"/>
      <endurance count="+3"/>
    </section>
    <section id="sect42">
      <object objectId="money" count="6"/>
    </section>
    <section id="sect44">
      <test expression="[MONEY] &lt; 2">
        <choiceState section="sect21" set="disabled"/>
      </test>
      <test not="true" hasDiscipline="mndblst">
        <choiceState section="sect53" set="disabled"/>
      </test>
    </section>
    <section id="sect45">
      <choiceState section="all" set="disabled"/>
      <combat noMindblast="true"/>
      <afterCombats>
        <choiceState section="sect57" set="enabled"/>
      </afterCombats>
    </section>
    <section id="sect46">
      <choiceState section="all" set="disabled"/>
      <combat mindforceCS="-1"/>
      <afterCombats>
        <choiceState section="sect69" set="enabled"/>
      </afterCombats>
    </section>
    <section id="sect47">
      <tag id="wren"/>
      <object objectId="meal"/>
    </section>
    <section id="sect49">
      <endurance count="-2"/>
      <object objectId="pearl"/>
    </section>
    <section id="sect50">
      <endurance count="+3"/>
      <object objectId="meal"/>
      <object objectId="meal" index="1"/>
    </section>
    <section id="sect51">
      <choiceState section="all" set="disabled"/>
      <combat noMindblast="true"/>
      <afterCombats>
        <choiceState section="sect39" set="enabled"/>
      </afterCombats>
    </section>
    <section id="sect52">
      <object objectId="meal" price="1" unlimited="true"/>
      <object objectId="cordial" price="4" unlimited="true"/>
      <object objectId="rainwater" price="5"/>
      <object objectId="pattens" price="3"/>
      <object objectId="backpack" price="2"/>
      <object objectId="sword" price="4"/>
      <object objectId="spear" price="3"/>
      <object objectId="hatch" price="9"/>
      <sell objectId="pearl" price="8"/>
      <sell objectId="dagger" price="1"/>
      <sell objectId="axe" price="2"/>
      <sell objectId="mace" price="2"/>
      <sell objectId="quarterstaff" price="1"/>
      <sell objectId="shortsword" price="2"/>
      <sell objectId="sword" price="2"/>
      <sell objectId="spear" price="1"/>
      <test sectionVisited="sect58">
        <choiceState section="sect65" set="disabled"/>
      </test>
    </section>
    <section id="sect53">
      <pick class="money" count="3"/>
    </section>
    <section id="sect54">
      <meal/>
    </section>
    <section id="sect55">
      <choiceState section="all" set="disabled"/>
      <test hasDiscipline="sixthsns">
        <randomTableIncrement increment="+3"/>
      </test>
      <randomTable>
        <case from="0" to="2">
          <choiceState section="sect38" set="enabled"/>
        </case>
        <case from="3" to="12">
          <choiceState section="sect67" set="enabled"/>
        </case>
      </randomTable>
    </section>
    <section id="sect56">
      <test not="true" hasObject="backpack">
        <pick objectId="backpack"/>
      </test>
      <restoreInventoryState restorePoint="crab"/>
      <test not="true" hasDiscipline="anmlknsp">
        <endurance count="-2"/>
      </test>
      <object objectId="pearl"/>
    </section>
    <section id="sect57">
      <drop objectId="letter"/>
    </section>
    <section id="sect58">
      <choiceState section="all" set="disabled"/>
      <pick class="money" count="-3"/>
      <test hasDiscipline="anmlknsp">
        <randomTableIncrement increment="+3"/>
      </test>
      <randomTable>
        <case from="0" to="5">
          <choiceState section="sect20" set="enabled"/>
        </case>
        <case from="6" to="12">
          <choiceState section="sect10" set="enabled"/>
        </case>
      </randomTable>
    </section>
    <section id="sect60">
      <meal/>
    </section>
    <section id="sect61">
      <endurance count="-2"/>
    </section>
    <section id="sect62">
      <endurance count="+3"/>
      <test not="true" hasDiscipline="sixthsns">
        <choiceState section="sect70" set="disabled"/>
      </test>
    </section>
    <section id="sect63">
      <object objectId="cape"/>
    </section>
    <section id="sect64">
      <endurance count="-2"/>
      <object objectId="rainwater"/>
      <object objectId="money" count="4"/>
    </section>
    <section id="sect65">
      <test expression="[MONEY] &lt; 3">
        <choiceState section="sect58" set="disabled"/>
      </test>
    </section>
    <section id="sect66">
      <test not="true" hasDiscipline="anmlknsp">
        <choiceState section="sect28" set="disabled"/>
      </test>
      <test expression="[MEALS] &lt; 1">
        <choiceState section="sect6" set="disabled"/>
      </test>
    </section>
    <section id="sect67">
      <endurance count="-4"/>
    </section>
    <section id="sect68">
      <tag id="leftwater"/>
    </section>
    <section id="sect69">
      <unregisterGlobalRule id="saltbloom"/>
      <endurance count="+6"/>
    </section>
    <section id="sect70">
      <object objectId="pass"/>
    </section>
    <section id="sect71">
      <test not="true" hasDiscipline="mindomtr">
        <choiceState section="sect33" set="disabled"/>
      </test>
    </section>
    <section id="sect72">
      <choiceState section="all" set="disabled"/>
      <combat eludeTurn="1"/>
      <afterCombats>
        <choiceState section="sect13" set="enabled"/>
      </afterCombats>
      <afterElude>
        <choiceState section="sect73" set="enabled"/>
      </afterElude>
    </section>
    <section id="sect73">
      <endurance count="-1"/>
    </section>
    <section id="sect74">
      <test not="true" hasDiscipline="camflage" hasObject="pass">
        <choiceState section="sect47" set="disabled"/>
      </test>
    </section>
  </sections>
</mechanics>
