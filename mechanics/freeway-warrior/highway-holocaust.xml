<?xml version="1.0" encoding="UTF-8"?>
<mechanics book="highway-holocaust" system="freeway-warrior">
  <sections count="350">
    <section id="gamerulz">
      <setSkills/>
    </section>
    <section id="equipmnt">
      <test not="true" hasObject="backpack"><pick objectId="backpack"/></test>
      <score id="water" set="4"/>
      <randomTable zeroAsTen="true"><score id="medikit" set="[RANDOM] + 2"/></randomTable>
      <object objectId="pistol"/>
      <object objectId="machinepistol"/>
      <object objectId="shotgun"/>
      <object objectId="rifle"/>
      <pickLimit count="1" objectId="pistol|machinepistol|shotgun|rifle"/>
      <message en-text="Take one gun and up to four other things; the three Meals count as one. You set out with 8 rounds for a Pistol, 30 for a Machine Pistol, or 4 for a Shotgun or a Rifle. If you take no gun, you are given the Pistol." es-text="Coge un arma de fuego y hasta cuatro cosas más; las tres Comidas cuentan como una. Partes con 8 balas para la Pistola, 30 para el Subfusil o 4 para la Escopeta o el Fusil. Si no coges ninguna, recibes la Pistola."/>
      <object objectId="solartorch"/>
      <object objectId="grenade"/>
      <object objectId="binoculars"/>
      <object objectId="compass"/>
      <object objectId="cbradio"/>
      <object objectId="signalflare"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="flexiblesaw"/>
      <object objectId="geigercounter"/>
      <pickLimit count="4" kinds="true" objectId="solartorch|grenade|binoculars|compass|cbradio|signalflare|meal|flexiblesaw|geigercounter"/>
      <chooseEquipment en-text="Pick a number to stock your Medi-kit." es-text="Saca un número para llenar el Botiquín."/>
    </section>
    <section id="weapons">
      <test expression="[guns] == 0"><pick objectId="pistol"/></test>
      <test hasObject="pistol"><score id="ammo9mm" set="8"/></test>
      <test hasObject="machinepistol"><score id="ammo9mm" set="30"/></test>
      <test hasObject="shotgun"><score id="ammo12g" set="4"/></test>
      <test hasObject="rifle"><score id="ammo762" set="4"/></test>
    </section>
    <section id="sect2">
      <currentWeapon objectId="machinepistol"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="10"><choiceState section="sect349" set="enabled"/></case>
        <case from="11"><choiceState section="sect229" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect5">
      <currentWeapon objectId="machinepistol"/>
      <shoot with="machinepistol"/>
    </section>
    <section id="sect6">
      <endurance count="-2"/>
    </section>
    <section id="sect7">
      <object objectId="bourbon"/>
    </section>
    <section id="sect8">
      <currentWeapon objectId="pistol"/>
      <test not="true" hasObject="pistol" once="true"><currentWeapon objectId="machinepistol"/></test>
      <test expression="[shooting] + [ENDURANCE] > 15"><choiceState section="sect96" set="disabled"/></test>
      <test expression="[shooting] + [ENDURANCE] &lt; 16"><choiceState section="sect344" set="disabled"/></test>
    </section>
    <section id="sect9">
      <shoot with="pistol"/>
    </section>
    <section id="sect10">
      <endurance count="-3"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[ENDURANCE]"/>
      <randomTable zeroAsTen="true">
        <case to="14"><choiceState section="sect148" set="enabled"/></case>
        <case from="15"><choiceState section="sect272" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect13">
      <drop objectId="signalflare"/>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="4"><choiceState section="sect91" set="enabled"/></case>
        <case from="5"><choiceState section="sect30" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect14">
      <test not="true" hasObject="pistol">
        <test not="true" expression="[has.machinepistol] &amp;&amp; [ammo9mm] &lt; 6"><choiceState section="sect101" set="disabled"/></test>
      </test>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect101" set="disabled"/></test>
      <test not="true" hasObject="machinepistol"><choiceState section="sect131" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 6"><choiceState section="sect131" set="disabled"/></test>
      <test not="true" hasObject="shotgun"><choiceState section="sect72" set="disabled"/></test>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect72" set="disabled"/></test>
      <test not="true" hasObject="rifle"><choiceState section="sect233" set="disabled"/></test>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect233" set="disabled"/></test>
    </section>
    <section id="sect16">
      <choiceState section="all" set="disabled"/>
      <afterCombats>
        <score id="lastWounds" set="[COMBATSENDURANCELOST]"/>
        <test expression="[COMBATSDURATION] &lt;= 3"><choiceState section="sect113" set="enabled"/></test>
        <test expression="[COMBATSDURATION] > 3"><choiceState section="sect291" set="enabled"/></test>
      </afterCombats>
    </section>
    <section id="sect17">
      <death/>
    </section>
    <section id="sect18">
      <endurance count="-4"/>
    </section>
    <section id="sect19">
      <death/>
    </section>
    <section id="sect20">
      <object objectId="geigercounter"/>
      <object objectId="altimeter"/>
      <object objectId="radiationsuit"/>
    </section>
    <section id="sect23">
      <shoot/>
      <test expression="[ENDURANCE] + [stealth] > 11"><choiceState section="sect324" set="disabled"/></test>
      <test expression="[ENDURANCE] + [stealth] &lt; 12"><choiceState section="sect200" set="disabled"/></test>
    </section>
    <section id="sect25">
      <!-- A loss that is not deducted cannot kill. -->
      <combat fake="true"/>
      <choiceState section="all" set="disabled"/>
      <afterCombatTurn turn="1">
        <test expression="[COMBATSENDURANCELOST] > [COMBATSENEMYLOST]">
          <test combatsActive="true"><endurance count="[COMBATSENDURANCELOST]"/></test>
          <choiceState section="sect157" set="enabled"/>
        </test>
        <test not="true" expression="[COMBATSENDURANCELOST] > [COMBATSENEMYLOST]"><choiceState section="sect266" set="enabled"/></test>
        <disableCombats/>
      </afterCombatTurn>
    </section>
    <section id="sect26">
      <currentWeapon objectId="shotgun"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="5"><choiceState section="sect275" set="enabled"/></case>
        <case from="6"><choiceState section="sect111" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect28">
      <currentWeapon objectId="rifle"/>
      <shoot with="rifle"/>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect190" set="disabled"/></test>
    </section>
    <section id="sect29">
      <pick objectId="salt"/>
      <test not="true" hasObject="salt"><choiceState section="all" set="disabled"/></test>
    </section>
    <section id="sect30">
      <endurance count="-2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect31">
      <drop objectId="allweaponlike"/>
      <test not="true" hasObject="file|flexiblesaw"><choiceState section="sect346" set="disabled"/></test>
      <test hasObject="file|flexiblesaw"><choiceState section="sect294" set="disabled"/></test>
    </section>
    <section id="sect32">
      <combat combatSkillModifier="-3"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats>
        <test expression="[COMBATSDURATION] &lt;= 4"><choiceState section="sect187" set="enabled"/></test>
        <test expression="[COMBATSDURATION] > 4"><choiceState section="sect230" set="enabled"/></test>
      </afterCombats>
    </section>
    <section id="sect34">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <test once="true" expression="[RANDOM] &lt;= [perception]"><choiceState section="sect232" set="enabled"/></test>
        <test not="true" once="true" expression="[RANDOM] &lt;= [perception]"><choiceState section="sect309" set="enabled"/></test>
      </randomTable>
    </section>
    <section id="sect35">
      <death/>
    </section>
    <section id="sect37">
      <score id="ammo12g" count="2"/>
    </section>
    <section id="sect40">
      <currentWeapon objectId="rifle"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="5"><choiceState section="sect275" set="enabled"/></case>
        <case from="6"><choiceState section="sect180" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect41">
      <currentWeapon objectId="rifle"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="13"><choiceState section="sect340" set="enabled"/></case>
        <case from="14"><choiceState section="sect302" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect42">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="12"><choiceState section="sect300" set="enabled"/></case>
        <case from="13"><choiceState section="sect209" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect43">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="7"><choiceState section="sect240" set="enabled"/></case>
        <case from="8"><choiceState section="sect4" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect44">
      <score id="medikit" count="-1"/>
    </section>
    <section id="sect45">
      <score id="medikit" count="-1"/>
      <endurance count="-1"/>
      <meal need="drink"/>
      <meal need="drink"/>
    </section>
    <section id="sect46">
      <test not="true" hasObject="binoculars"><choiceState section="sect339" set="disabled"/></test>
    </section>
    <section id="sect47">
      <death/>
    </section>
    <section id="sect48">
      <drop objectId="allweaponlike"/>
      <drop objectId="backpackcontent"/>
    </section>
    <section id="sect49">
      <endurance count="-6"/>
    </section>
    <section id="sect50">
      <drop objectId="allmeals"/>
    </section>
    <section id="sect51">
      <test canShoot="false"><choiceState section="sect130" set="disabled"/></test>
      <test canShoot="true"><choiceState section="sect212" set="disabled"/></test>
    </section>
    <section id="sect52">
      <death/>
    </section>
    <section id="sect53">
      <test canShoot="false"><choiceState section="sect112" set="disabled"/></test>
    </section>
    <section id="sect54">
      <shoot with="machinepistol"/>
    </section>
    <section id="sect55">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[fieldcraft]"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="13"><choiceState section="sect241" set="enabled"/></case>
        <case from="14"><choiceState section="sect256" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect56">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect57">
      <test canShoot="false"><choiceState section="sect193" set="disabled"/></test>
    </section>
    <section id="sect58">
      <test not="true" sectionVisited="sect72|sect101|sect131|sect233"><shoot/></test>
    </section>
    <section id="sect60">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="12"><choiceState section="sect331" set="enabled"/></case>
        <case from="13"><choiceState section="sect218" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect62">
      <shoot with="shotgun"/>
    </section>
    <section id="sect63">
      <object objectId="flickknife"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="5"><choiceState section="sect18" set="enabled"/></case>
        <case from="6"><choiceState section="sect329" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect64">
      <choiceState section="all" set="disabled"/>
      <afterCombats>
        <score id="lastWounds" set="[COMBATSENDURANCELOST]"/>
        <test expression="[COMBATSDURATION] &lt;= 3"><choiceState section="sect113" set="enabled"/></test>
        <test expression="[COMBATSDURATION] > 3"><choiceState section="sect291" set="enabled"/></test>
      </afterCombats>
    </section>
    <section id="sect65">
      <endurance count="-3"/>
      <test not="true" hasObject="cbradio"><choiceState section="sect116" set="disabled"/></test>
      <test hasObject="cbradio"><choiceState section="sect99" set="disabled"/></test>
    </section>
    <section id="sect66">
      <object objectId="fireextinguisher"/>
      <object objectId="medikit" count="2"/>
    </section>
    <section id="sect67">
      <test expression="[perception] > 4"><choiceState section="sect341" set="disabled"/></test>
      <test expression="[perception] &lt; 5"><choiceState section="sect154" set="disabled"/></test>
    </section>
    <section id="sect68">
      <test canShoot="false"><choiceState section="sect135" set="disabled"/></test>
      <test canShoot="true"><choiceState section="sect288" set="disabled"/></test>
    </section>
    <section id="sect70">
      <test canShoot="false"><choiceState section="sect292" set="disabled"/></test>
      <test canShoot="true"><choiceState section="sect238" set="disabled"/></test>
    </section>
    <section id="sect71">
      <test expression="[ENDURANCE] + [stealth] > 14"><choiceState section="sect282" set="disabled"/></test>
      <test expression="[ENDURANCE] + [stealth] &lt; 15"><choiceState section="sect306" set="disabled"/></test>
    </section>
    <section id="sect72">
      <currentWeapon objectId="shotgun"/>
      <choiceState section="all" set="disabled"/>
      <numberPicker min="Math.min(1, [ammo12g])" max="Math.min(4, [ammo12g])" en-text="How many shots do you fire?" es-text="¿Cuántos disparos haces?"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTableIncrement increment="Math.min([NUMBERPICKER], [ammo12g])"/>
      <randomTable>
        <shoot with="shotgun" count="[NUMBERPICKER]"/>
        <numberPicker enabled="false"/>
        <case to="15"><choiceState section="sect164" set="enabled"/></case>
        <case from="16"><choiceState section="sect58" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect73">
      <pick objectId="cbradio"/>
      <test not="true" hasObject="cbradio"><choiceState section="all" set="disabled"/></test>
    </section>
    <section id="sect74">
      <test not="true" hasObject="cbradio"><choiceState section="sect253" set="disabled"/></test>
      <test hasObject="cbradio"><choiceState section="sect158" set="disabled"/></test>
    </section>
    <section id="sect75">
      <meal need="drink"/>
    </section>
    <section id="sect76">
      <test not="true" hasObject="pistol"><choiceState section="sect287" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect287" set="disabled"/></test>
      <test isChoiceEnabled="sect287"><choiceState section="sect32" set="disabled"/></test>
    </section>
    <section id="sect77">
      <shoot with="rifle"/>
    </section>
    <section id="sect78">
      <endurance count="-3"/>
    </section>
    <section id="sect79">
      <endurance count="-6"/>
    </section>
    <section id="sect80">
      <death/>
    </section>
    <section id="sect81">
      <choiceState section="all" set="disabled"/>
      <afterCombats>
        <test expression="[COMBATSDURATION] &lt;= 3"><choiceState section="sect314" set="enabled"/></test>
        <test expression="[COMBATSDURATION] > 3"><choiceState section="sect192" set="enabled"/></test>
      </afterCombats>
    </section>
    <section id="sect83">
      <combat combatSkillModifier="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect84">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect85" pickMaximum="2">
      <object objectId="distributorcap"/>
      <object objectId="condenser"/>
      <object objectId="gasmodifier"/>
      <object objectId="oilplug"/>
      <object objectId="fanbelt"/>
      <object objectId="sparkplugs"/>
      <object objectId="solarregulator"/>
    </section>
    <section id="sect86">
      <meal need="drink"/>
    </section>
    <section id="sect87">
      <currentWeapon objectId="shotgun"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="11"><choiceState section="sect172" set="enabled"/></case>
        <case from="12"><choiceState section="sect23" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect88">
      <currentWeapon objectId="pistol"/>
      <test not="true" hasObject="pistol" once="true"><currentWeapon objectId="machinepistol"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="7"><choiceState section="sect275" set="enabled"/></case>
        <case from="8"><choiceState section="sect9" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect89">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[ENDURANCE]"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="22"><choiceState section="sect10" set="enabled"/></case>
        <case from="23"><choiceState section="sect313" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect90">
      <score id="medikit" count="-1"/>
    </section>
    <section id="sect91">
      <endurance count="-1"/>
    </section>
    <section id="sect92">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case from="0" to="3"><endurance count="-2"/></case>
        <case from="4" to="6"><endurance count="-3"/></case>
        <case from="7" to="9"><endurance count="-4"/></case>
        <choiceState section="all" set="enabled"/>
      </randomTable>
    </section>
    <section id="sect93">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="8"><choiceState section="sect265" set="enabled"/></case>
        <case from="9"><choiceState section="sect289" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect94">
      <test not="true" hasObject="rope"><choiceState section="sect181" set="disabled"/></test>
      <test hasObject="rope"><choiceState section="sect246" set="disabled"/></test>
    </section>
    <section id="sect96">
      <shoot/>
      <test expression="[stealth] + [ENDURANCE] > 9"><choiceState section="sect258" set="disabled"/></test>
      <test expression="[stealth] + [ENDURANCE] &lt; 10"><choiceState section="sect83" set="disabled"/></test>
    </section>
    <section id="sect97">
      <choiceState section="all" set="disabled"/>
      <test expression="[medikit] == 0" once="true"><choiceState section="sect283" set="enabled"/></test>
      <test expression="[medikit] > 0" once="true">
        <randomTable>
          <case to="4"><choiceState section="sect283" set="enabled"/></case>
          <case from="5"><choiceState section="sect44" set="enabled"/></case>
        </randomTable>
      </test>
    </section>
    <section id="sect98">
      <object objectId="geigercounter"/>
      <object objectId="altimeter"/>
      <object objectId="radiationsuit"/>
    </section>
    <section id="sect99">
      <test not="true" hasObject="grenade"><choiceState section="sect276" set="disabled"/></test>
      <test hasObject="grenade"><choiceState section="sect311" set="disabled"/></test>
    </section>
    <section id="sect100">
      <test not="true" hasObject="cbradio"><choiceState section="sect304" set="disabled"/></test>
      <test hasObject="cbradio"><choiceState section="sect73" set="disabled"/></test>
    </section>
    <section id="sect101">
      <currentWeapon objectId="pistol"/>
      <test not="true" hasObject="pistol" once="true"><currentWeapon objectId="machinepistol"/></test>
      <choiceState section="all" set="disabled"/>
      <numberPicker min="Math.min(1, [ammo9mm])" max="Math.min(6, [ammo9mm])" en-text="How many shots do you fire?" es-text="¿Cuántos disparos haces?"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTableIncrement increment="Math.min([NUMBERPICKER], [ammo9mm])"/>
      <randomTable>
        <shoot with="pistol" count="[NUMBERPICKER]"/>
        <numberPicker enabled="false"/>
        <case to="12"><choiceState section="sect164" set="enabled"/></case>
        <case from="13"><choiceState section="sect58" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect102">
      <currentWeapon objectId="machinepistol"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="10"><choiceState section="sect172" set="enabled"/></case>
        <case from="11"><choiceState section="sect23" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect104">
      <endurance count="-3"/>
    </section>
    <section id="sect106">
      <death/>
    </section>
    <section id="sect107">
      <test not="true" hasObject="pistol">
        <test not="true" expression="[has.machinepistol] &amp;&amp; [ammo9mm] &lt; 6"><choiceState section="sect261" set="disabled"/></test>
      </test>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect261" set="disabled"/></test>
      <test not="true" hasObject="shotgun"><choiceState section="sect320" set="disabled"/></test>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect320" set="disabled"/></test>
      <test not="true" hasObject="rifle"><choiceState section="sect28" set="disabled"/></test>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect28" set="disabled"/></test>
      <test not="true" hasObject="machinepistol"><choiceState section="sect5" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 6"><choiceState section="sect5" set="disabled"/></test>
    </section>
    <section id="sect108">
      <currentWeapon objectId="pistol"/>
      <test not="true" hasObject="pistol" once="true"><currentWeapon objectId="machinepistol"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="9"><choiceState section="sect340" set="enabled"/></case>
        <case from="10"><choiceState section="sect302" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect109">
      <combat noWeapon="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect111">
      <shoot with="shotgun"/>
    </section>
    <section id="sect112">
      <shoot/>
      <meal need="drink"/>
    </section>
    <section id="sect113">
      <test expression="[lastWounds] > 3"><choiceState section="sect245" set="disabled"/></test>
      <test expression="[lastWounds] &lt; 4"><choiceState section="sect97" set="disabled"/></test>
    </section>
    <section id="sect114">
      <endurance count="-2"/>
      <test canShoot="false"><choiceState section="sect193" set="disabled"/></test>
    </section>
    <section id="sect115">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect116">
      <test canShoot="false"><choiceState section="sect143" set="disabled"/></test>
      <test canShoot="true"><choiceState section="sect183" set="disabled"/></test>
    </section>
    <section id="sect117">
      <choiceState section="all" set="disabled"/>
      <randomTable zeroAsTen="true">
        <endurance count="-[RANDOM]"/>
        <choiceState section="all" set="enabled"/>
      </randomTable>
    </section>
    <section id="sect118">
      <endurance count="-3"/>
      <choiceState section="all" set="disabled"/>
      <test expression="[stealth] >= 4"><randomTableIncrement increment="1"/></test>
      <randomTable>
        <case to="2"><choiceState section="sect35" set="enabled"/></case>
        <case from="3" to="6"><choiceState section="sect334" set="enabled"/></case>
        <case from="7"><choiceState section="sect279" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect119">
      <object objectId="pistol"/>
      <object objectId="ammo9mm" count="4"/>
      <object objectId="rifle"/>
      <object objectId="ammo762" count="4"/>
      <object objectId="canteen"/>
      <object objectId="water" count="3"/>
      <object objectId="medikit" count="3"/>
      <object objectId="flickknife"/>
      <object objectId="club"/>
      <object objectId="binoculars"/>
      <object objectId="rope"/>
      <object objectId="fireextinguisher"/>
    </section>
    <section id="sect121">
      <death/>
    </section>
    <section id="sect122">
      <endurance count="-2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect124">
      <currentWeapon objectId="pistol"/>
      <test not="true" hasObject="pistol" once="true"><currentWeapon objectId="machinepistol"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="14"><choiceState section="sect349" set="enabled"/></case>
        <case from="15"><choiceState section="sect229" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect125">
      <test expression="[perception] > 3"><choiceState section="sect341" set="disabled"/></test>
      <test expression="[perception] &lt; 4"><choiceState section="sect154" set="disabled"/></test>
    </section>
    <section id="sect126">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="7"><choiceState section="sect18" set="enabled"/></case>
        <case from="8"><choiceState section="sect329" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect128">
      <test canShoot="false"><choiceState section="sect107" set="disabled"/></test>
    </section>
    <section id="sect129">
      <combat noWeapon="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect130">
      <shoot/>
      <combat noWeapon="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect131">
      <currentWeapon objectId="machinepistol"/>
      <choiceState section="all" set="disabled"/>
      <numberPicker min="Math.min(1, [ammo9mm] / 6)" max="Math.min(5, [ammo9mm] / 6)" en-text="How many bursts do you fire?" es-text="¿Cuántas ráfagas disparas?"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTableIncrement increment="Math.min([NUMBERPICKER], [ammo9mm] / 6)"/>
      <randomTable>
        <shoot with="machinepistol" count="[NUMBERPICKER]"/>
        <numberPicker enabled="false"/>
        <case to="11"><choiceState section="sect164" set="enabled"/></case>
        <case from="12"><choiceState section="sect58" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect132">
      <shoot/>
    </section>
    <section id="sect133">
      <score id="meal" count="-3"/>
      <score id="medikit" count="-1"/>
    </section>
    <section id="sect136">
      <object objectId="pistol"/>
      <object objectId="ammo9mm" count="3"/>
    </section>
    <section id="sect137">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="6"><choiceState section="sect281" set="enabled"/></case>
        <case from="7"><choiceState section="sect160" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect138">
      <test expression="[ENDURANCE] + [stealth] > 11"><choiceState section="sect324" set="disabled"/></test>
      <test expression="[ENDURANCE] + [stealth] &lt; 12"><choiceState section="sect200" set="disabled"/></test>
    </section>
    <section id="sect140">
      <currentWeapon objectId="machinepistol"/>
      <test expression="[shooting] + [ENDURANCE] > 10"><choiceState section="sect96" set="disabled"/></test>
      <test expression="[shooting] + [ENDURANCE] &lt; 11"><choiceState section="sect153" set="disabled"/></test>
    </section>
    <section id="sect141">
      <pick objectId="huntingknife"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect142">
      <combat combatSkillModifier="-2"/>
      <afterCombatTurn turn="1"><combat combatSkillModifier="0"/></afterCombatTurn>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect143">
      <shoot/>
      <object objectId="pistol"/>
      <object objectId="ammo9mm" count="2"/>
      <object objectId="rifle"/>
      <object objectId="ammo762" count="2"/>
      <object objectId="canteen"/>
      <object objectId="water" count="3"/>
      <object objectId="medikit" count="3"/>
      <object objectId="flickknife"/>
      <object objectId="club"/>
      <object objectId="binoculars"/>
      <object objectId="rope"/>
      <object objectId="fireextinguisher"/>
    </section>
    <section id="sect145">
      <currentWeapon objectId="rifle"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="9"><choiceState section="sect349" set="enabled"/></case>
        <case from="10"><choiceState section="sect229" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect148">
      <death/>
    </section>
    <section id="sect150">
      <meal need="drink"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="11"><choiceState section="sect236" set="enabled"/></case>
        <case from="12"><choiceState section="sect165" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect151">
      <death/>
    </section>
    <section id="sect152">
      <numberPicker min="1" max="350" en-text="Which number is missing?" es-text="¿Qué número falta?" en-actionButton="Try it" es-actionButton="Probar"/>
      <numberPickerChoosed>
        <test expression="[NUMBERPICKER] == 20"><goToSection section="sect20"/></test>
        <test expression="[NUMBERPICKER] != 20"><toast en-text="The lock stays shut." es-text="La cerradura sigue cerrada."/></test>
      </numberPickerChoosed>
    </section>
    <section id="sect153">
      <shoot with="machinepistol"/>
    </section>
    <section id="sect155">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTable>
        <case to="9"><choiceState section="sect76" set="enabled"/></case>
        <case from="10"><choiceState section="sect244" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect156">
      <meal need="drink"/>
      <test not="true" hasObject="salt"><endurance count="-4"/></test>
    </section>
    <section id="sect157">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[medikit]"/>
      <randomTable>
        <case to="12"><choiceState section="sect106" set="enabled"/></case>
        <case from="13"><choiceState section="sect45" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect158">
      <pick objectId="cbradio"/>
      <test not="true" hasObject="cbradio"><choiceState section="all" set="disabled"/></test>
    </section>
    <section id="sect159">
      <currentWeapon objectId="shotgun"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="7"><choiceState section="sect340" set="enabled"/></case>
        <case from="8"><choiceState section="sect302" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect161">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[fieldcraft]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="10"><choiceState section="sect274" set="enabled"/></case>
        <case from="11"><choiceState section="sect53" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect162">
      <object objectId="pistol"/>
      <object objectId="ammo9mm" count="12"/>
    </section>
    <section id="sect163">
      <test not="true" hasObject="huntingknife"><pick objectId="huntingknife"/></test>
      <object objectId="meal"/>
      <object objectId="water" count="2"/>
      <object objectId="machinepistol"/>
      <object objectId="pistol"/>
      <object objectId="rifle"/>
      <object objectId="binoculars"/>
      <object objectId="file"/>
      <object objectId="signalflare"/>
      <object objectId="compass"/>
      <object objectId="geigercounter"/>
      <pickLimit count="1" objectId="machinepistol|pistol|rifle"/>
      <message en-text="The gun that you leave with brings its rounds." es-text="El arma de fuego con la que te vayas trae su munición."/>
      <choiceSelected section="all">
        <test hasObject="machinepistol"><score id="ammo9mm" count="20"/></test>
        <test hasObject="pistol"><score id="ammo9mm" count="6"/></test>
        <test hasObject="rifle"><score id="ammo762" count="6"/></test>
      </choiceSelected>
      <meal need="drink"/>
    </section>
    <section id="sect164">
      <test not="true" sectionVisited="sect72|sect101|sect131|sect233"><shoot/></test>
    </section>
    <section id="sect165">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="1"><choiceState section="sect17" set="enabled"/></case>
        <case from="2" to="5"><choiceState section="sect317" set="enabled"/></case>
        <case from="6"><choiceState section="sect217" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect166">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="5"><choiceState section="sect301" set="enabled"/></case>
        <case from="6" to="10"><choiceState section="sect78" set="enabled"/></case>
        <case from="11"><choiceState section="sect213" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect167">
      <test expression="[ENDURANCE] + [stealth] > 8"><choiceState section="sect19" set="disabled"/></test>
      <test expression="[ENDURANCE] + [stealth] &lt; 9"><choiceState section="sect65" set="disabled"/></test>
      <test expression="[ENDURANCE] + [stealth] > 14"><choiceState section="sect65" set="disabled"/></test>
      <test expression="[ENDURANCE] + [stealth] &lt; 15"><choiceState section="sect248" set="disabled"/></test>
    </section>
    <section id="sect168">
      <shoot/>
    </section>
    <section id="sect169">
      <test not="true" hasObject="goggles"><choiceState section="sect223" set="disabled"/></test>
      <test hasObject="goggles"><choiceState section="sect252" set="disabled"/></test>
    </section>
    <section id="sect172">
      <shoot/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="7"><choiceState section="sect47" set="enabled"/></case>
        <case from="8"><choiceState section="sect138" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect173">
      <choiceState section="all" set="disabled"/>
      <test expression="[ENDURANCE] >= 19"><randomTableIncrement increment="2"/></test>
      <randomTable>
        <case to="4"><choiceState section="sect225" set="enabled"/></case>
        <case from="5"><choiceState section="sect202" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect175">
      <object objectId="pistol"/>
      <object objectId="machinepistol"/>
      <object objectId="knife"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="canteen"/>
      <object objectId="water" count="3"/>
      <object objectId="medikit" count="5"/>
      <object objectId="lighter"/>
      <object objectId="grenade"/>
      <object objectId="compass"/>
      <object objectId="goldnugget"/>
    </section>
    <section id="sect176">
      <object objectId="shotgun"/>
    </section>
    <section id="sect177">
      <currentWeapon objectId="shotgun"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="9"><choiceState section="sect49" set="enabled"/></case>
        <case from="10"><choiceState section="sect348" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect178">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="7"><choiceState section="sect326" set="enabled"/></case>
        <case from="8" to="13"><choiceState section="sect104" set="enabled"/></case>
        <case from="14"><choiceState section="sect21" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect179">
      <meal need="drink"/>
    </section>
    <section id="sect180">
      <shoot with="rifle"/>
    </section>
    <section id="sect183">
      <combat noWeapon="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect188">
      <test expression="[ENDURANCE] + [stealth] > 8"><choiceState section="sect221" set="disabled"/></test>
      <test expression="[ENDURANCE] + [stealth] &lt; 9"><choiceState section="sect290" set="disabled"/></test>
    </section>
    <section id="sect190">
      <test not="true" sectionVisited="sect261"><shoot/></test>
    </section>
    <section id="sect191">
      <shoot/>
      <endurance count="-8"/>
    </section>
    <section id="sect193">
      <test not="true" hasObject="pistol">
        <test not="true" expression="[has.machinepistol] &amp;&amp; [ammo9mm] &lt; 6"><choiceState section="sect8" set="disabled"/></test>
      </test>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect8" set="disabled"/></test>
      <test not="true" hasObject="machinepistol"><choiceState section="sect140" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 6"><choiceState section="sect140" set="disabled"/></test>
      <test not="true" hasObject="shotgun"><choiceState section="sect310" set="disabled"/></test>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect310" set="disabled"/></test>
      <test not="true" hasObject="rifle"><choiceState section="sect264" set="disabled"/></test>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect264" set="disabled"/></test>
    </section>
    <section id="sect195">
      <test expression="[stealth] + [ENDURANCE] > 9"><choiceState section="sect258" set="disabled"/></test>
      <test expression="[stealth] + [ENDURANCE] &lt; 10"><choiceState section="sect83" set="disabled"/></test>
    </section>
    <section id="sect196">
      <test not="true" hasObject="telescope|binoculars"><choiceState section="sect34" set="disabled"/></test>
      <test hasObject="telescope|binoculars"><choiceState section="sect147" set="disabled"/></test>
    </section>
    <section id="sect197">
      <endurance count="-2"/>
    </section>
    <section id="sect198">
      <meal need="drink"/>
    </section>
    <section id="sect202">
      <meal need="drink"/>
    </section>
    <section id="sect203">
      <test canShoot="false"><choiceState section="sect130" set="disabled"/></test>
      <test canShoot="true"><choiceState section="sect71" set="disabled"/></test>
    </section>
    <section id="sect205">
      <object objectId="club"/>
    </section>
    <section id="sect206">
      <drop objectId="currentmissile"/>
      <combat noWeapon="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect207">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[medikit]"/>
      <randomTable>
        <case to="11"><choiceState section="sect330" set="enabled"/></case>
        <case from="12"><choiceState section="sect234" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect208">
      <pick objectId="shotgun"/>
      <score id="ammo12g" count="2"/>
    </section>
    <section id="sect210">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="2"><choiceState section="sect27" set="enabled"/></case>
        <case from="3" to="8"><choiceState section="sect328" set="enabled"/></case>
        <case from="9"><choiceState section="sect121" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect211">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[fieldcraft]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="12"><choiceState section="sect155" set="enabled"/></case>
        <case from="13"><choiceState section="sect46" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect212">
      <combat noWeapon="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect214">
      <currentWeapon objectId="shotgun"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="11"><choiceState section="sect349" set="enabled"/></case>
        <case from="12"><choiceState section="sect229" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect216">
      <object objectId="knife"/>
      <object objectId="knife"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="mirror"/>
      <object objectId="medikit" count="2"/>
      <object objectId="canteen"/>
      <object objectId="water" count="2"/>
      <object objectId="ammo9mm" count="12"/>
      <object objectId="ammo12g" count="3"/>
      <object objectId="telescope"/>
      <object objectId="file"/>
      <meal need="drink"/>
    </section>
    <section id="sect217">
      <endurance count="-2"/>
    </section>
    <section id="sect218">
      <endurance count="-2"/>
      <object objectId="crowbar"/>
    </section>
    <section id="sect219">
      <test not="true" hasObject="fireextinguisher"><choiceState section="sect59" set="disabled"/></test>
      <test hasObject="fireextinguisher"><choiceState section="sect92" set="disabled"/></test>
    </section>
    <section id="sect221">
      <endurance count="-7"/>
    </section>
    <section id="sect222">
      <meal/>
      <meal need="drink"/>
      <meal need="drink"/>
    </section>
    <section id="sect226">
      <meal need="drink"/>
    </section>
    <section id="sect227">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="10"><choiceState section="sect323" set="enabled"/></case>
        <case from="11" to="14"><choiceState section="sect263" set="enabled"/></case>
        <case from="15"><choiceState section="sect69" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect228">
      <pick objectId="machete"/>
    </section>
    <section id="sect229">
      <shoot/>
      <test expression="[ENDURANCE] + [stealth] > 11"><choiceState section="sect324" set="disabled"/></test>
      <test expression="[ENDURANCE] + [stealth] &lt; 12"><choiceState section="sect200" set="disabled"/></test>
    </section>
    <section id="sect230">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTable>
        <case to="8"><choiceState section="sect345" set="enabled"/></case>
        <case from="9"><choiceState section="sect95" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect231">
      <meal need="drink"/>
      <test expression="[ENDURANCE] + [perception] > 20"><choiceState section="sect167" set="disabled"/></test>
      <test expression="[ENDURANCE] + [perception] &lt; 21"><choiceState section="sect338" set="disabled"/></test>
    </section>
    <section id="sect232">
      <test expression="[meal] &lt; 3"><choiceState section="sect133" set="disabled"/></test>
      <test expression="[meal] >= 3"><choiceState section="sect322" set="disabled"/></test>
    </section>
    <section id="sect233">
      <currentWeapon objectId="rifle"/>
      <choiceState section="all" set="disabled"/>
      <numberPicker min="Math.min(1, [ammo762])" max="Math.min(4, [ammo762])" en-text="How many shots do you fire?" es-text="¿Cuántos disparos haces?"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTableIncrement increment="Math.min([NUMBERPICKER], [ammo762])"/>
      <randomTable>
        <shoot with="rifle" count="[NUMBERPICKER]"/>
        <numberPicker enabled="false"/>
        <case to="7"><choiceState section="sect164" set="enabled"/></case>
        <case from="8"><choiceState section="sect58" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect234">
      <endurance count="-1"/>
      <meal need="drink"/>
      <meal need="drink"/>
    </section>
    <section id="sect235">
      <test not="true" hasObject="solartorch"><choiceState section="sect24" set="disabled"/></test>
      <test hasObject="solartorch"><choiceState section="sect117" set="disabled"/></test>
    </section>
    <section id="sect236">
      <death/>
    </section>
    <section id="sect237">
      <test not="true" hasObject="pistol">
        <test not="true" expression="[has.machinepistol] &amp;&amp; [ammo9mm] &lt; 6"><choiceState section="sect88" set="disabled"/></test>
      </test>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect88" set="disabled"/></test>
      <test not="true" hasObject="machinepistol"><choiceState section="sect333" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 6"><choiceState section="sect333" set="disabled"/></test>
      <test not="true" hasObject="shotgun"><choiceState section="sect26" set="disabled"/></test>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect26" set="disabled"/></test>
      <test not="true" hasObject="rifle"><choiceState section="sect40" set="disabled"/></test>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect40" set="disabled"/></test>
    </section>
    <section id="sect238">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="2"><choiceState section="sect79" set="enabled"/></case>
        <case from="3"><choiceState section="sect197" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect239">
      <test not="true" hasObject="flexiblesaw"><choiceState section="sect186" set="disabled"/></test>
      <test not="true" hasObject="signalflare"><choiceState section="sect13" set="disabled"/></test>
      <test hasObject="flexiblesaw|signalflare"><choiceState section="sect55" set="disabled"/></test>
    </section>
    <section id="sect241">
      <death/>
    </section>
    <section id="sect242">
      <drop backpackItemSlots="2"/>
      <drop objectId="cbradio"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTableIncrement increment="[fieldcraft]"/>
      <randomTable>
        <case to="10"><choiceState section="sect80" set="enabled"/></case>
        <case from="11"><choiceState section="sect12" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect243">
      <test not="true" hasObject="pistol">
        <test not="true" expression="[has.machinepistol] &amp;&amp; [ammo9mm] &lt; 6"><choiceState section="sect124" set="disabled"/></test>
      </test>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect124" set="disabled"/></test>
      <test not="true" hasObject="machinepistol"><choiceState section="sect2" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 6"><choiceState section="sect2" set="disabled"/></test>
      <test not="true" hasObject="rifle"><choiceState section="sect145" set="disabled"/></test>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect145" set="disabled"/></test>
      <test not="true" hasObject="shotgun"><choiceState section="sect214" set="disabled"/></test>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect214" set="disabled"/></test>
      <!-- The story gives no way round this shot. -->
      <test canShoot="false"><choiceState section="sect124" set="enabled"/></test>
    </section>
    <section id="sect247">
      <test not="true" hasObject="shotgun"><choiceState section="sect37" set="disabled"/></test>
      <test hasObject="shotgun"><choiceState section="sect208" set="disabled"/></test>
    </section>
    <section id="sect248">
      <test not="true" hasObject="cbradio"><choiceState section="sect116" set="disabled"/></test>
      <test hasObject="cbradio"><choiceState section="sect99" set="disabled"/></test>
    </section>
    <section id="sect250">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect252">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="10"><choiceState section="sect67" set="enabled"/></case>
        <case from="11"><choiceState section="sect199" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect254">
      <currentWeapon objectId="machinepistol"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="8"><choiceState section="sect340" set="enabled"/></case>
        <case from="9"><choiceState section="sect302" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect255">
      <numberPicker min="1" max="350" en-text="Which number is missing?" es-text="¿Qué número falta?" en-actionButton="Try it" es-actionButton="Probar"/>
      <numberPickerChoosed>
        <test expression="[NUMBERPICKER] == 98"><goToSection section="sect98"/></test>
        <test expression="[NUMBERPICKER] != 98"><toast en-text="The lock stays shut." es-text="La cerradura sigue cerrada."/></test>
      </numberPickerChoosed>
    </section>
    <section id="sect256">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect258">
      <death/>
    </section>
    <section id="sect259">
      <drop objectId="pistol"/>
      <combat combatSkillModifier="-4"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats>
        <test expression="[COMBATSDURATION] &lt;= 4"><choiceState section="sect187" set="enabled"/></test>
        <test expression="[COMBATSDURATION] > 4"><choiceState section="sect230" set="enabled"/></test>
      </afterCombats>
    </section>
    <section id="sect260">
      <test expression="[ENDURANCE] + [stealth] > 11"><choiceState section="sect324" set="disabled"/></test>
      <test expression="[ENDURANCE] + [stealth] &lt; 12"><choiceState section="sect200" set="disabled"/></test>
    </section>
    <section id="sect261">
      <currentWeapon objectId="pistol"/>
      <test not="true" hasObject="pistol" once="true"><currentWeapon objectId="machinepistol"/></test>
      <shoot with="pistol"/>
      <choiceState section="all" set="disabled"/>
      <numberPicker min="Math.min(1, [ammo9mm])" max="Math.min(5, [ammo9mm])" en-text="How many shots do you fire?" es-text="¿Cuántos disparos haces?"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTableIncrement increment="Math.min([NUMBERPICKER], [ammo9mm])"/>
      <randomTable>
        <shoot with="pistol" count="[NUMBERPICKER]"/>
        <numberPicker enabled="false"/>
        <case to="10"><choiceState section="sect64" set="enabled"/></case>
        <case from="11"><choiceState section="sect190" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect262">
      <test canShoot="false"><choiceState section="sect132" set="disabled"/></test>
      <test canShoot="true"><choiceState section="sect250" set="disabled"/></test>
    </section>
    <section id="sect263">
      <endurance count="-4"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTable>
        <case to="6"><choiceState section="sect52" set="enabled"/></case>
        <case from="7"><choiceState section="sect278" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect264">
      <currentWeapon objectId="rifle"/>
      <test expression="[shooting] + [ENDURANCE] > 7"><choiceState section="sect96" set="disabled"/></test>
      <test expression="[shooting] + [ENDURANCE] &lt; 8"><choiceState section="sect77" set="disabled"/></test>
    </section>
    <section id="sect265">
      <endurance count="-4"/>
      <test canShoot="false"><choiceState section="sect206" set="disabled"/></test>
    </section>
    <section id="sect266">
      <meal need="drink"/>
    </section>
    <section id="sect268">
      <currentWeapon objectId="rifle"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="9"><choiceState section="sect172" set="enabled"/></case>
        <case from="10"><choiceState section="sect23" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect269">
      <object objectId="ammo762" count="3"/>
      <object objectId="hammer"/>
    </section>
    <section id="sect270">
      <test expression="[medikit] > 0">
        <optionalRule en-text="Refill your canteen for one Medi-kit unit" es-text="Rellenar la cantimplora a cambio de una unidad del Botiquín">
          <score id="medikit" count="-1"/>
          <score id="water" set="4 + 4 * [has.canteen]"/>
        </optionalRule>
      </test>
      <meal need="drink"/>
      <test not="true" hasObject="salt"><endurance count="-4"/></test>
    </section>
    <section id="sect272">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect273">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect274">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[medikit]"/>
      <randomTable>
        <case to="11"><choiceState section="sect106" set="enabled"/></case>
        <case from="12"><choiceState section="sect45" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect275">
      <shoot/>
      <combat noWeapon="2"/>
      <combat combatSkillModifier="-2"/>
      <afterCombatTurn turn="2"><combat combatSkillModifier="0"/></afterCombatTurn>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect276">
      <drop objectId="grenade"/>
    </section>
    <section id="sect280">
      <drop objectId="allmeals"/>
    </section>
    <section id="sect281">
      <test canShoot="false"><choiceState section="sect14" set="disabled"/></test>
    </section>
    <section id="sect282">
      <death/>
    </section>
    <section id="sect283">
      <death/>
    </section>
    <section id="sect284">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="9"><choiceState section="sect265" set="enabled"/></case>
        <case from="10"><choiceState section="sect289" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect286">
      <choiceState section="all" set="disabled"/>
      <afterCombats>
        <test expression="[COMBATSDURATION] &lt;= 7"><choiceState section="sect3" set="enabled"/></test>
        <test expression="[COMBATSDURATION] > 7"><choiceState section="sect316" set="enabled"/></test>
      </afterCombats>
    </section>
    <section id="sect287">
      <choiceState section="all" set="disabled"/>
      <numberPicker min="Math.min(1, [ammo9mm])" max="[ammo9mm]" en-text="How many shots do you fire?" es-text="¿Cuántos disparos haces?"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTableIncrement increment="Math.min([NUMBERPICKER], [ammo9mm])"/>
      <randomTable>
        <shoot with="pistol" count="[NUMBERPICKER]"/>
        <numberPicker enabled="false"/>
        <case to="13"><choiceState section="sect259" set="enabled"/></case>
        <case from="14"><choiceState section="sect174" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect288">
      <pick objectId="rifle"/>
      <score id="ammo762" count="3"/>
    </section>
    <section id="sect289">
      <test canShoot="false"><choiceState section="sect206" set="disabled"/></test>
    </section>
    <section id="sect290">
      <test canShoot="false"><choiceState section="sect132" set="disabled"/></test>
    </section>
    <section id="sect291">
      <choiceState section="all" set="disabled"/>
      <afterCombats>
        <score id="lastWounds" set="[COMBATSENDURANCELOST]"/>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </section>
    <section id="sect292">
      <test not="true" hasObject="pistol">
        <test not="true" expression="[has.machinepistol] &amp;&amp; [ammo9mm] &lt; 6"><choiceState section="sect108" set="disabled"/></test>
      </test>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect108" set="disabled"/></test>
      <test not="true" hasObject="rifle"><choiceState section="sect41" set="disabled"/></test>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect41" set="disabled"/></test>
      <test not="true" hasObject="machinepistol"><choiceState section="sect254" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 6"><choiceState section="sect254" set="disabled"/></test>
      <test not="true" hasObject="shotgun"><choiceState section="sect159" set="disabled"/></test>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect159" set="disabled"/></test>
    </section>
    <section id="sect293">
      <endurance count="-3"/>
      <shoot/>
    </section>
    <section id="sect295">
      <meal/>
    </section>
    <section id="sect297">
      <score id="water" set="4 + 4 * [has.canteen]"/>
    </section>
    <section id="sect298">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTable>
        <case to="10"><choiceState section="sect76" set="enabled"/></case>
        <case from="11"><choiceState section="sect244" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect299">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect300">
      <drop objectId="allweaponlike"/>
    </section>
    <section id="sect301">
      <death/>
    </section>
    <section id="sect302">
      <shoot/>
    </section>
    <section id="sect303">
      <object objectId="knife"/>
      <object objectId="knife"/>
      <object objectId="pistol"/>
      <object objectId="ammo9mm" count="8"/>
      <object objectId="dagger"/>
      <object objectId="mirror"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="medikit" count="1"/>
      <object objectId="canteen"/>
      <object objectId="water" count="1"/>
      <object objectId="ammo12g" count="2"/>
      <object objectId="telescope"/>
    </section>
    <section id="sect306">
      <combat combatSkillModifier="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect307">
      <test canShoot="false"><choiceState section="sect237" set="disabled"/></test>
    </section>
    <section id="sect308">
      <currentWeapon objectId="pistol"/>
      <test not="true" hasObject="pistol" once="true"><currentWeapon objectId="machinepistol"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="14"><choiceState section="sect172" set="enabled"/></case>
        <case from="15"><choiceState section="sect23" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect309">
      <test canShoot="false"><choiceState section="sect107" set="disabled"/></test>
    </section>
    <section id="sect310">
      <currentWeapon objectId="shotgun"/>
      <test expression="[shooting] + [ENDURANCE] > 11"><choiceState section="sect96" set="disabled"/></test>
      <test expression="[shooting] + [ENDURANCE] &lt; 12"><choiceState section="sect62" set="disabled"/></test>
    </section>
    <section id="sect313">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect314">
      <object objectId="meathook"/>
      <meal need="drink"/>
    </section>
    <section id="sect316">
      <endurance count="-2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect319">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[fieldcraft]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="10"><choiceState section="sect207" set="enabled"/></case>
        <case from="11"><choiceState section="sect75" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect320">
      <currentWeapon objectId="shotgun"/>
      <shoot with="shotgun"/>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect190" set="disabled"/></test>
    </section>
    <section id="sect321">
      <object objectId="knife"/>
      <object objectId="knife"/>
      <object objectId="rifle"/>
      <object objectId="ammo762" count="6"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="medikit" count="3"/>
      <object objectId="rope"/>
      <object objectId="goggles"/>
      <object objectId="solartorch"/>
      <meal need="drink"/>
    </section>
    <section id="sect322">
      <test canShoot="false"><choiceState section="sect107" set="disabled"/></test>
    </section>
    <section id="sect323">
      <death/>
    </section>
    <section id="sect324">
      <death/>
    </section>
    <section id="sect326">
      <death/>
    </section>
    <section id="sect329">
      <choiceState section="all" set="disabled"/>
      <test expression="[shooting] + [stealth] + [perception] >= 9"><randomTableIncrement increment="2"/></test>
      <randomTable>
        <case to="3"><choiceState section="sect191" set="enabled"/></case>
        <case from="4" to="6"><choiceState section="sect293" set="enabled"/></case>
        <case from="7"><choiceState section="sect168" set="enabled"/></case>
      </randomTable>
      <test expression="[MOSTSHOTS] > 0 &amp;&amp; [guns] > 1">
        <message en-text="Make ready the gun that you mean to fire before you go on." es-text="Prepara el arma que quieras disparar antes de seguir."/>
      </test>
    </section>
    <section id="sect330">
      <death/>
    </section>
    <section id="sect331">
      <endurance count="-6"/>
    </section>
    <section id="sect332">
      <test not="true" hasObject="pistol">
        <test not="true" expression="[has.machinepistol] &amp;&amp; [ammo9mm] &lt; 6"><choiceState section="sect308" set="disabled"/></test>
      </test>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect308" set="disabled"/></test>
      <test not="true" hasObject="machinepistol"><choiceState section="sect102" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 6"><choiceState section="sect102" set="disabled"/></test>
      <test not="true" hasObject="rifle"><choiceState section="sect268" set="disabled"/></test>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect268" set="disabled"/></test>
      <test not="true" hasObject="shotgun"><choiceState section="sect87" set="disabled"/></test>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect87" set="disabled"/></test>
      <!-- The story gives no way round this shot. -->
      <test canShoot="false"><choiceState section="sect308" set="enabled"/></test>
    </section>
    <section id="sect333">
      <currentWeapon objectId="machinepistol"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="6"><choiceState section="sect275" set="enabled"/></case>
        <case from="7"><choiceState section="sect54" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect334">
      <endurance count="-3"/>
    </section>
    <section id="sect335">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="7"><choiceState section="sect114" set="enabled"/></case>
        <case from="8"><choiceState section="sect57" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect336">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="6"><choiceState section="sect134" set="enabled"/></case>
        <case from="7"><choiceState section="sect201" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect337">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="7"><choiceState section="sect122" set="enabled"/></case>
        <case from="8"><choiceState section="sect141" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect338">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTable>
        <case to="7"><choiceState section="sect6" set="enabled"/></case>
        <case from="8"><choiceState section="sect296" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect340">
      <shoot/>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="2"><choiceState section="sect79" set="enabled"/></case>
        <case from="3"><choiceState section="sect197" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect341">
      <combat noWeapon="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect343">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="12"><choiceState section="sect31" set="enabled"/></case>
        <case from="13"><choiceState section="sect277" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect344">
      <shoot with="pistol"/>
    </section>
    <section id="sect345">
      <death/>
    </section>
    <section id="sect346">
      <meal need="drink"/>
    </section>
    <section id="sect347">
      <test not="true" hasObject="binoculars|telescope"><choiceState section="sect11" set="disabled"/></test>
      <test hasObject="binoculars|telescope"><choiceState section="sect33" set="disabled"/></test>
    </section>
    <section id="sect348">
      <shoot with="shotgun"/>
    </section>
    <section id="sect349">
      <shoot/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="7"><choiceState section="sect151" set="enabled"/></case>
        <case from="8"><choiceState section="sect260" set="enabled"/></case>
      </randomTable>
    </section>
  </sections>
</mechanics>
