<?xml version="1.0" encoding="UTF-8"?>
<mechanics book="return-of-tide" system="adventure">
  <translated-images>
    <image>map.png</image>
  </translated-images>
  <sections count="80">
    <section id="tssf">
      <endurance count="+[MAXENDURANCE]"/>
    </section>
    <section id="gamerulz">
      <setSkills/>
    </section>
    <section id="discplnz">
      <setDisciplines/>
    </section>
    <section id="equipmnt" pickMaximum="3">
      <pick objectId="bottle"/>
      <test not="true" hasObject="map">
        <pick objectId="map"/>
      </test>
      <test not="true" hasObject="backpack">
        <pick objectId="backpack"/>
      </test>
      <randomTable>
        <pick class="money" count="[RANDOM] + 4"/>
      </randomTable>
      <kaiMonasteryStorage/>
      <object objectId="broadsword"/>
      <object objectId="shortsword"/>
      <object objectId="warhammer"/>
      <object objectId="spear"/>
      <object objectId="cordial"/>
      <object objectId="peppermints"/>
      <object objectId="meal"/>
      <object objectId="meal" index="1"/>
      <chooseEquipment en-text="Pick a number to see how many Crowns you gather." es-text="Saca un número para ver cuántas Coronas recoges."/>
    </section>
    <section id="sect1">
      <test not="true" hasTag="leftwater">
        <choiceState section="sect15" set="disabled"/>
      </test>
      <test not="true" hasTag="turnedsign">
        <choiceState section="sect70" set="disabled"/>
      </test>
      <test hasTag="leftwater|turnedsign">
        <choiceState section="sect33" set="disabled"/>
      </test>
    </section>
    <section id="sect2">
      <saveInventoryState restorePoint="strongroom"/>
      <drop objectId="all"/>
    </section>
    <section id="sect5">
      <test not="true" hasObject="ledger">
        <choiceState section="sect29" set="disabled"/>
      </test>
      <test not="true" hasTag="wren">
        <choiceState section="sect78" set="disabled"/>
      </test>
      <test not="true" hasDiscipline="mndblst">
        <choiceState section="sect41" set="disabled"/>
      </test>
    </section>
    <section id="sect6">
      <death/>
    </section>
    <section id="sect7">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="0" to="4">
          <choiceState section="sect79" set="enabled"/>
        </case>
        <case from="5" to="9">
          <choiceState section="sect47" set="enabled"/>
        </case>
      </randomTable>
    </section>
    <section id="sect8">
      <endurance count="-2"/>
    </section>
    <section id="sect9">
      <test not="true" hasTag="culch" hasDiscipline="mindomtr">
        <choiceState section="sect71" set="disabled"/>
      </test>
      <test not="true" hasTag="dog">
        <choiceState section="sect23" set="disabled"/>
      </test>
      <test not="true" hasTag="pellfree">
        <choiceState section="sect3" set="disabled"/>
      </test>
    </section>
    <section id="sect11">
      <test not="true" hasDiscipline="mindshld">
        <choiceState section="sect59" set="disabled"/>
      </test>
    </section>
    <section id="sect12">
      <endurance count="+4"/>
      <tag id="pellfree"/>
    </section>
    <section id="sect13">
      <endurance count="+2"/>
    </section>
    <section id="sect15">
      <pick objectId="whistle"/>
    </section>
    <section id="sect16">
      <test not="true" hasDiscipline="anmlknsp">
        <choiceState section="sect57" set="disabled"/>
      </test>
    </section>
    <section id="sect19">
      <endurance count="-1"/>
    </section>
    <section id="sect21">
      <restoreInventoryState restorePoint="strongroom"/>
    </section>
    <section id="sect22">
      <choiceState section="all" set="disabled"/>
      <test hasDiscipline="sixthsns">
        <randomTableIncrement increment="+2"/>
      </test>
      <randomTable>
        <case from="0" to="0">
          <choiceState section="sect24" set="enabled"/>
        </case>
        <case from="1" to="11">
          <choiceState section="sect53" set="enabled"/>
        </case>
      </randomTable>
    </section>
    <section id="sect23">
      <endurance count="+2"/>
    </section>
    <section id="sect24">
      <death/>
    </section>
    <section id="sect25">
      <unregisterGlobalRule id="undertow"/>
      <test not="true" hasObject="lead">
        <choiceState section="sect62" set="disabled"/>
      </test>
      <test not="true" hasDiscipline="healing">
        <choiceState section="sect42" set="disabled"/>
      </test>
    </section>
    <section id="sect26">
      <choiceState section="all" set="disabled"/>
      <afterCombats>
        <choiceState section="sect30" set="enabled"/>
      </afterCombats>
    </section>
    <section id="sect27">
      <death/>
    </section>
    <section id="sect28">
      <test not="true" hasTag="tench">
        <choiceState section="sect75" set="disabled"/>
      </test>
      <test not="true" hasDiscipline="camflage">
        <choiceState section="sect13" set="disabled"/>
      </test>
    </section>
    <section id="sect29">
      <drop objectId="ledger"/>
    </section>
    <section id="sect30">
      <numberPicker en-text="Set the dial to" es-text="Pon el disco en el" min="1" max="99" en-actionButton="Answer" es-actionButton="Responder"/>
      <numberPickerChoosed>
        <test expression="[NUMBERPICKER] == 63">
          <goToSection section="sect63"/>
        </test>
        <test expression="[NUMBERPICKER] != 63">
          <goToSection section="sect77"/>
        </test>
      </numberPickerChoosed>
    </section>
    <section id="sect32">
      <endurance count="-5"/>
    </section>
    <section id="sect34">
      <endurance count="-2"/>
      <pick objectId="datestamp"/>
    </section>
    <section id="sect35">
      <object objectId="cordial"/>
      <object objectId="money" count="3"/>
    </section>
    <section id="sect37">
      <tag id="pellfree"/>
    </section>
    <section id="sect38">
      <test not="true" hasObject="pattens">
        <endurance count="-2"/>
      </test>
      <meal/>
    </section>
    <section id="sect40">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="0" to="3">
          <choiceState section="sect61" set="enabled"/>
        </case>
        <case from="4" to="9">
          <choiceState section="sect69" set="enabled"/>
        </case>
      </randomTable>
    </section>
    <section id="sect45">
      <endurance count="-3"/>
    </section>
    <section id="sect48">
      <endurance count="-7"/>
    </section>
    <section id="sect49">
      <choiceState section="all" set="disabled"/>
      <combat eludeTurn="2"/>
      <afterCombats>
        <choiceState section="sect51" set="enabled"/>
      </afterCombats>
      <afterElude>
        <choiceState section="sect19" set="enabled"/>
      </afterElude>
    </section>
    <section id="sect50">
      <endurance count="+2"/>
    </section>
    <section id="sect51">
      <tag id="culch"/>
    </section>
    <section id="sect52">
      <death/>
    </section>
    <section id="sect55">
      <endurance count="-4"/>
    </section>
    <section id="sect56">
      <object objectId="meal" price="1" unlimited="true"/>
      <object objectId="cordial" price="4" unlimited="true"/>
      <object objectId="peppermints" price="2"/>
      <object objectId="hatch" price="9"/>
      <object objectId="sword" price="4"/>
      <object objectId="backpack" price="2"/>
      <sell objectId="pearl" price="8"/>
      <sell objectId="pattens" price="1"/>
      <sell objectId="pass" price="1"/>
      <sell objectId="broadsword" price="2"/>
      <sell objectId="warhammer" price="2"/>
      <sell objectId="shortsword" price="2"/>
    </section>
    <section id="sect57">
      <object objectId="pearl"/>
    </section>
    <section id="sect58">
      <choiceState section="all" set="disabled"/>
      <test hasTag="fleet">
        <combat enemyTurnLoss="-1"/>
      </test>
      <afterCombats>
        <choiceState section="sect4" set="enabled"/>
      </afterCombats>
    </section>
    <section id="sect59">
      <endurance count="+2"/>
    </section>
    <section id="sect60">
      <choiceState section="all" set="disabled"/>
      <afterCombats>
        <choiceState section="sect4" set="enabled"/>
      </afterCombats>
    </section>
    <section id="sect61">
      <registerGlobalRule id="undertow">
        <objectUsed objectId="peppermints">
          <unregisterGlobalRule id="undertow"/>
          <toast en-text="The peppermint goes through your head like a cold wind. The undertow is gone." es-text="La menta te atraviesa la cabeza como un viento frío. Se acabó la resaca de mar."/>
        </objectUsed>
        <test combatsActive="true">
          <combat combatSkillModifierIncrement="-2"/>
        </test>
        <message id="undertow" en-text="Undertow: deduct 2 from your COMBAT SKILL until you use Peppermints or are cured." es-text="Resaca de mar: resta 2 a tu DESTREZA EN EL COMBATE hasta que uses unas Pastillas de Menta o te curen."/>
      </registerGlobalRule>
    </section>
    <section id="sect63">
      <restoreInventoryState restorePoint="strongroom"/>
      <pick objectId="ledger"/>
      <object objectId="money" count="10"/>
    </section>
    <section id="sect64">
      <tag id="rakers"/>
      <endurance count="+3"/>
    </section>
    <section id="sect65">
      <death/>
    </section>
    <section id="sect66">
      <tag id="sisters"/>
      <object objectId="cordial"/>
      <object objectId="meal"/>
    </section>
    <section id="sect67">
      <test not="true" hasTag="rakers">
        <choiceState section="sect8" set="disabled"/>
      </test>
    </section>
    <section id="sect68">
      <tag id="fleet"/>
      <endurance count="+3"/>
    </section>
    <section id="sect69">
      <meal/>
      <test not="true" hasDiscipline="mindomtr">
        <choiceState section="sect17" set="disabled"/>
      </test>
      <test not="true" hasDiscipline="tracking">
        <choiceState section="sect35" set="disabled"/>
      </test>
    </section>
    <section id="sect70">
      <endurance count="-3"/>
    </section>
    <section id="sect72">
      <choiceState section="all" set="disabled"/>
      <combat noMindblast="true"/>
      <afterCombats>
        <choiceState section="sect53" set="enabled"/>
      </afterCombats>
    </section>
    <section id="sect73">
      <meal/>
      <test not="true" hasDiscipline="hunting">
        <choiceState section="sect12" set="disabled"/>
      </test>
      <test not="true" hasDiscipline="sixthsns">
        <choiceState section="sect37" set="disabled"/>
      </test>
    </section>
    <section id="sect74">
      <drop objectId="bottle"/>
      <test not="true" hasTag="sisters">
        <choiceState section="sect46" set="disabled"/>
      </test>
      <test not="true" hasTag="rakers">
        <choiceState section="sect46" set="disabled"/>
      </test>
      <test not="true" hasTag="fleet">
        <choiceState section="sect46" set="disabled"/>
      </test>
      <test hasTag="fleet">
        <test hasTag="rakers">
          <test hasTag="sisters">
            <choiceState section="sect31" set="disabled"/>
          </test>
        </test>
      </test>
    </section>
    <section id="sect75">
      <endurance count="+4"/>
      <object objectId="cordial"/>
    </section>
    <section id="sect76">
      <test not="true" hasObject="datestamp">
        <choiceState section="sect10" set="disabled"/>
      </test>
      <test not="true" hasDiscipline="camflage|sixthsns">
        <choiceState section="sect14" set="disabled"/>
      </test>
    </section>
    <section id="sect77">
      <choiceState section="all" set="disabled"/>
      <pick objectId="quarterstaff"/>
      <combat noMindblast="true" enemyTurnLoss="-1"/>
      <afterCombats>
        <choiceState section="sect21" set="enabled"/>
      </afterCombats>
    </section>
    <section id="sect79">
      <endurance count="-2"/>
    </section>
  </sections>
</mechanics>
