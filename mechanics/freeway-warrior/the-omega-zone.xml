<?xml version="1.0" encoding="UTF-8"?>
<mechanics book="the-omega-zone" system="freeway-warrior">
  <sections count="350">
    <section id="tssf">
      <endurance count="[MAXENDURANCE]" toast="false"/>
    </section>
    <section id="gamerulz">
      <setSkills/>
    </section>
    <section id="equipmnt">
      <test not="true" hasObject="map"><pick objectId="map"/></test>
      <test not="true" hasObject="backpack"><pick objectId="backpack"/></test>
      <test expression="[weapons] == 0"><pick objectId="huntingknife"/></test>
      <score id="water" set="4 + 4 * [has.canteen]"/>
      <randomTable zeroAsTen="true"><score id="medikit" set="Math.max([medikit], [RANDOM] + 2)"/></randomTable>
      <test once="true" expression="[guns] == 0">
        <object objectId="pistol"/>
        <object objectId="machinepistol"/>
        <object objectId="shotgun"/>
        <object objectId="rifle"/>
        <pickLimit count="1" objectId="pistol|machinepistol|shotgun|rifle"/>
        <message en-text="Take one gun and up to four other things; the three Meals count as one. You set out with 8 rounds for a Pistol, 30 for a Machine Pistol, or 4 for a Shotgun or a Rifle. If you take no gun, you are given the Pistol." es-text="Coge un arma de fuego y hasta cuatro cosas más; las tres Comidas cuentan como una. Partes con 8 balas para la Pistola, 30 para el Subfusil o 4 para la Escopeta o el Fusil. Si no coges ninguna, recibes la Pistola."/>
      </test>
      <test once="true" expression="[guns] > 0">
        <message en-text="Take up to four things; the three Meals count as one. You keep your guns, and set out with at least 8 rounds for a Pistol, 30 for a Machine Pistol, and 4 for a Shotgun or a Rifle." es-text="Coge hasta cuatro cosas; las tres Comidas cuentan como una. Conservas tus armas de fuego y partes con al menos 8 balas para la Pistola, 30 para el Subfusil y 4 para la Escopeta o el Fusil."/>
      </test>
      <object objectId="solartorch"/>
      <object objectId="grenade"/>
      <object objectId="binoculars"/>
      <object objectId="compass"/>
      <object objectId="cbradio"/>
      <object objectId="rope"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="flexiblesaw"/>
      <object objectId="matches"/>
      <pickLimit count="4" kinds="true" objectId="solartorch|grenade|binoculars|compass|cbradio|rope|meal|flexiblesaw|matches"/>
      <chooseEquipment en-text="Pick a number to stock your Medi-kit." es-text="Saca un número para llenar el Botiquín."/>
    </section>
    <section id="weapons">
      <test expression="[guns] == 0"><pick objectId="pistol"/></test>
      <test hasObject="pistol"><score id="ammo9mm" set="Math.max([ammo9mm], 8)"/></test>
      <test hasObject="machinepistol"><score id="ammo9mm" set="Math.max([ammo9mm], 30)"/></test>
      <test hasObject="shotgun"><score id="ammo12g" set="Math.max([ammo12g], 4)"/></test>
      <test hasObject="rifle"><score id="ammo762" set="Math.max([ammo762], 4)"/></test>
    </section>
    <section id="sect2">
      <!-- The load is left behind, so it costs no Stealth. -->
      <test expression="[stealth.base] + [ENDURANCE] > 21"><choiceState section="sect176" set="disabled"/></test>
      <test expression="[stealth.base] + [ENDURANCE] &lt; 22"><choiceState section="sect82" set="disabled"/></test>
    </section>
    <section id="sect3">
      <test expression="[stealth] + [ENDURANCE] > 14"><choiceState section="sect223" set="disabled"/></test>
      <test expression="[stealth] + [ENDURANCE] &lt; 15"><choiceState section="sect170" set="disabled"/></test>
    </section>
    <section id="sect4">
      <shoot/>
      <test canShoot="false"><choiceState section="sect181" set="disabled"/></test>
      <test canShoot="true"><choiceState section="sect270" set="disabled"/></test>
    </section>
    <section id="sect7">
      <combat noWeapon="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect8">
      <endurance count="-2"/>
      <meal/>
    </section>
    <section id="sect9">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <test once="true" expression="[RANDOM] % 2 == 0"><choiceState section="sect185" set="enabled"/></test>
        <test not="true" once="true" expression="[RANDOM] % 2 == 0"><choiceState section="sect319" set="enabled"/></test>
      </randomTable>
    </section>
    <section id="sect10">
      <endurance count="-2"/>
      <endurance count="-1"/>
      <test expression="[stealth] + [ENDURANCE] > 15"><choiceState section="sect57" set="disabled"/></test>
      <test expression="[stealth] + [ENDURANCE] &lt; 16"><choiceState section="sect83" set="disabled"/></test>
      <test expression="[stealth] + [ENDURANCE] > 19"><choiceState section="sect83" set="disabled"/></test>
      <test expression="[stealth] + [ENDURANCE] &lt; 20"><choiceState section="sect254" set="disabled"/></test>
    </section>
    <section id="sect11">
      <object objectId="binoculars"/>
      <object objectId="compass"/>
      <object objectId="signalflare"/>
      <object objectId="pistol"/>
      <object objectId="shotgun"/>
      <object objectId="knife"/>
      <object objectId="hammer"/>
      <object objectId="ammo12g" count="5"/>
      <object objectId="ammo9mm" count="22"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="water" count="4"/>
      <object objectId="medikit" count="4"/>
    </section>
    <section id="sect12">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTableIncrement increment="[ENDURANCE]"/>
      <randomTable>
        <case to="21"><choiceState section="sect220" set="enabled"/></case>
        <case from="22" to="28"><choiceState section="sect105" set="enabled"/></case>
        <case from="29"><choiceState section="sect70" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect13">
      <endurance count="-2"/>
      <combat noWeapon="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats>
        <test expression="[COMBATSDURATION] &lt;= 4"><choiceState section="sect206" set="enabled"/></test>
        <test expression="[COMBATSDURATION] > 4"><choiceState section="sect120" set="enabled"/></test>
      </afterCombats>
    </section>
    <section id="sect15">
      <combat immuneTurns="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect16">
      <test expression="[driving] + [ENDURANCE] > 13"><choiceState section="sect184" set="disabled"/></test>
      <test expression="[driving] + [ENDURANCE] &lt; 14"><choiceState section="sect258" set="disabled"/></test>
      <test expression="[driving] + [ENDURANCE] > 18"><choiceState section="sect258" set="disabled"/></test>
      <test expression="[driving] + [ENDURANCE] &lt; 19"><choiceState section="sect336" set="disabled"/></test>
    </section>
    <section id="sect18">
      <death/>
    </section>
    <section id="sect19">
      <shoot/>
    </section>
    <section id="sect20">
      <death/>
    </section>
    <section id="sect22">
      <shoot/>
    </section>
    <section id="sect23">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <test once="true" expression="[RANDOM] &lt;= [medikit]"><choiceState section="sect180" set="enabled"/></test>
        <test not="true" once="true" expression="[RANDOM] &lt;= [medikit]"><choiceState section="sect79" set="enabled"/></test>
      </randomTable>
    </section>
    <section id="sect25">
      <endurance count="-1"/>
    </section>
    <section id="sect26">
      <test hasObject="rope|towchain"><randomTableIncrement increment="2"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[fieldcraft]"/>
      <randomTable>
        <case to="9"><choiceState section="sect123" set="enabled"/></case>
        <case from="10"><choiceState section="sect216" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect27">
      <endurance count="-3"/>
      <score id="medikit" count="-1"/>
      <shoot/>
    </section>
    <section id="sect30">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="4"><choiceState section="sect143" set="enabled"/></case>
        <case from="5"><choiceState section="sect293" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect31">
      <endurance count="-3"/>
      <test canShoot="false"><choiceState section="sect181" set="disabled"/></test>
      <test canShoot="true"><choiceState section="sect270" set="disabled"/></test>
    </section>
    <section id="sect32">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="4"><choiceState section="sect46" set="enabled"/></case>
        <case from="5"><choiceState section="sect316" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect33">
      <meal need="drink"/>
    </section>
    <section id="sect36">
      <currentWeapon objectId="shotgun"/>
      <choiceState section="all" set="disabled"/>
      <numberPicker min="Math.min(1, [ammo12g])" max="Math.min(5, [ammo12g])" en-text="How many shots do you fire?" es-text="¿Cuántos disparos haces?" en-actionButton="Fire" es-actionButton="Disparar"/>
      <numberPickerChoosed>
        <shoot with="shotgun" count="[NUMBERPICKER]"/>
        <numberPicker enabled="false"/>
        <test expression="[stealth] + [ENDURANCE] + [NUMBERPICKER] &lt;= 11"><choiceState section="sect249" set="enabled"/></test>
        <test expression="[stealth] + [ENDURANCE] + [NUMBERPICKER] > 11"><choiceState section="sect210" set="enabled"/></test>
      </numberPickerChoosed>
    </section>
    <section id="sect39">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="12"><choiceState section="sect347" set="enabled"/></case>
        <case from="13" to="16"><choiceState section="sect10" set="enabled"/></case>
        <case from="17"><choiceState section="sect291" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect41">
      <death/>
    </section>
    <section id="sect43">
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
    </section>
    <section id="sect45">
      <death/>
    </section>
    <section id="sect46">
      <test canShoot="false"><choiceState section="sect341" set="disabled"/></test>
    </section>
    <section id="sect48">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="8"><choiceState section="sect279" set="enabled"/></case>
        <case from="9" to="12"><choiceState section="sect97" set="enabled"/></case>
        <case from="13"><choiceState section="sect155" set="enabled"/></case>
      </randomTable>
      <test expression="[MOSTSHOTS] > 0 &amp;&amp; [guns] > 1">
        <message en-text="Make ready the gun that you mean to fire before you go on." es-text="Prepara el arma que quieras disparar antes de seguir."/>
      </test>
    </section>
    <section id="sect49">
      <meal need="drink"/>
    </section>
    <section id="sect51">
      <drop objectId="currentweapon"/>
    </section>
    <section id="sect52">
      <death/>
    </section>
    <section id="sect53">
      <shoot/>
    </section>
    <section id="sect54">
      <endurance count="-1"/>
      <forfeit of="backpack"/>
      <test not="true" hasObject="grenade"><choiceState section="sect114" set="disabled"/></test>
      <test not="true" hasObject="tenonsaw"><choiceState section="sect343" set="disabled"/></test>
    </section>
    <section id="sect55">
      <object objectId="pistol"/>
      <object objectId="ammo9mm" count="10"/>
      <test canShoot="false"><choiceState section="sect69" set="disabled"/></test>
    </section>
    <section id="sect56">
      <test expression="[stealth] + [ENDURANCE] > 18"><choiceState section="sect249" set="disabled"/></test>
      <test expression="[stealth] + [ENDURANCE] &lt; 19"><choiceState section="sect210" set="disabled"/></test>
    </section>
    <section id="sect57">
      <death/>
    </section>
    <section id="sect58">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="7"><choiceState section="sect315" set="enabled"/></case>
        <case from="8"><choiceState section="sect199" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect59">
      <object objectId="whistle"/>
    </section>
    <section id="sect61">
      <currentWeapon objectId="machinepistol"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="10"><choiceState section="sect346" set="enabled"/></case>
        <case from="11"><choiceState section="sect4" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect63">
      <object objectId="meal"/>
      <object objectId="pistol"/>
      <object objectId="ammo9mm" count="3"/>
      <object objectId="knife"/>
      <object objectId="whistle"/>
    </section>
    <section id="sect65">
      <drop objectId="contactmine"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="9"><choiceState section="sect107" set="enabled"/></case>
        <case from="10"><choiceState section="sect224" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect66">
      <object objectId="electrolyte"/>
      <object objectId="wirecutters"/>
      <object objectId="screwdriver"/>
    </section>
    <section id="sect67">
      <test canShoot="false"><choiceState section="sect215" set="disabled"/></test>
      <test expression="[weapons] &lt; 1"><choiceState section="sect166" set="disabled"/></test>
    </section>
    <section id="sect68">
      <endurance count="-3"/>
    </section>
    <section id="sect69">
      <test not="true" hasObject="pistol">
        <test not="true" expression="[has.machinepistol] &amp;&amp; [ammo9mm] &lt; 6"><choiceState section="sect133" set="disabled"/></test>
      </test>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect133" set="disabled"/></test>
      <test not="true" hasObject="machinepistol"><choiceState section="sect248" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 6"><choiceState section="sect248" set="disabled"/></test>
      <test not="true" hasObject="rifle"><choiceState section="sect278" set="disabled"/></test>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect278" set="disabled"/></test>
      <test not="true" hasObject="shotgun"><choiceState section="sect339" set="disabled"/></test>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect339" set="disabled"/></test>
    </section>
    <section id="sect71">
      <test canShoot="false"><choiceState section="sect111" set="disabled"/></test>
    </section>
    <section id="sect72">
      <endurance count="-4"/>
    </section>
    <section id="sect73">
      <death/>
    </section>
    <section id="sect74">
      <test canShoot="false"><choiceState section="sect299" set="disabled"/></test>
      <test expression="[perception] &lt; 6"><choiceState section="sect268" set="disabled"/></test>
    </section>
    <section id="sect76">
      <endurance count="-2"/>
    </section>
    <section id="sect78">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="6"><choiceState section="sect20" set="enabled"/></case>
        <case from="7"><choiceState section="sect213" set="enabled"/></case>
      </randomTable>
      <test expression="[MOSTSHOTS] > 0 &amp;&amp; [guns] > 1">
        <message en-text="Make ready the gun that you mean to fire before you go on." es-text="Prepara el arma que quieras disparar antes de seguir."/>
      </test>
    </section>
    <section id="sect80">
      <test not="true" hasObject="binoculars|telescope"><choiceState section="sect126" set="disabled"/></test>
      <test hasObject="binoculars|telescope"><choiceState section="sect232" set="disabled"/></test>
    </section>
    <section id="sect82">
      <object objectId="ammo762" count="6"/>
      <object objectId="grenade"/>
      <object objectId="bowieknife"/>
    </section>
    <section id="sect83">
      <endurance count="-3"/>
    </section>
    <section id="sect84">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="8"><choiceState section="sect194" set="enabled"/></case>
        <case from="9"><choiceState section="sect228" set="enabled"/></case>
      </randomTable>
      <test expression="[MOSTSHOTS] > 0 &amp;&amp; [guns] > 1">
        <message en-text="Make ready the gun that you mean to fire before you go on." es-text="Prepara el arma que quieras disparar antes de seguir."/>
      </test>
    </section>
    <section id="sect85">
      <test canShoot="false"><choiceState section="sect295" set="disabled"/></test>
      <test canShoot="true"><choiceState section="sect261" set="disabled"/></test>
    </section>
    <section id="sect86">
      <test not="true" hasObject="pistol">
        <test not="true" expression="[has.machinepistol] &amp;&amp; [ammo9mm] &lt; 6"><choiceState section="sect172" set="disabled"/></test>
      </test>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect172" set="disabled"/></test>
      <test not="true" hasObject="machinepistol"><choiceState section="sect337" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 6"><choiceState section="sect337" set="disabled"/></test>
      <test not="true" hasObject="rifle"><choiceState section="sect246" set="disabled"/></test>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect246" set="disabled"/></test>
      <test not="true" hasObject="shotgun"><choiceState section="sect219" set="disabled"/></test>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect219" set="disabled"/></test>
      <!-- The story gives no way round this shot. -->
      <test canShoot="false"><choiceState section="sect172" set="enabled"/></test>
    </section>
    <section id="sect87">
      <endurance count="-4"/>
    </section>
    <section id="sect88">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="sect192" set="enabled"/></afterCombats>
      <afterCombatTurn turn="5">
        <test combatsWon="false">
          <disableCombats/>
          <choiceState section="sect11" set="enabled"/>
        </test>
      </afterCombatTurn>
    </section>
    <section id="sect90">
      <test not="true" hasObject="engineoil"><choiceState section="sect154" set="disabled"/></test>
      <test hasObject="engineoil"><choiceState section="sect313" set="disabled"/></test>
    </section>
    <section id="sect91">
      <test expression="[driving] + [ENDURANCE] > 20"><choiceState section="sect52" set="disabled"/></test>
      <test expression="[driving] + [ENDURANCE] &lt; 21"><choiceState section="sect231" set="disabled"/></test>
    </section>
    <section id="sect92">
      <object objectId="plastictube"/>
    </section>
    <section id="sect94">
      <endurance count="-2"/>
    </section>
    <section id="sect95">
      <endurance count="-1"/>
      <test canShoot="false"><choiceState section="sect22" set="disabled"/></test>
    </section>
    <section id="sect97">
      <shoot/>
      <endurance count="-3"/>
    </section>
    <section id="sect98">
      <currentWeapon objectId="rifle"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="10"><choiceState section="sect346" set="enabled"/></case>
        <case from="11"><choiceState section="sect4" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect99">
      <shoot/>
      <test canShoot="false"><choiceState section="sect78" set="disabled"/></test>
    </section>
    <section id="sect100">
      <pick objectId="contactmine"/>
      <test not="true" hasObject="contactmine"><choiceState section="all" set="disabled"/></test>
    </section>
    <section id="sect103">
      <endurance count="-3"/>
      <endurance count="-2"/>
      <meal/>
    </section>
    <section id="sect105">
      <endurance count="-6"/>
    </section>
    <section id="sect106">
      <drop objectId="solarregulator"/>
    </section>
    <section id="sect107">
      <endurance count="-2"/>
      <drop backpackItemSlots="last"/>
      <score id="medikit" count="-2"/>
      <test expression="([ammo9mm] > 0) + ([ammo762] > 0) + ([ammo12g] > 0) > 1" once="true">
        <forfeit count="6" of="ammo9mm|ammo762|ammo12g"/>
      </test>
      <test expression="([ammo9mm] > 0) + ([ammo762] > 0) + ([ammo12g] > 0) == 1" once="true">
        <score id="ammo9mm" count="-6"/>
        <score id="ammo762" count="-6"/>
        <score id="ammo12g" count="-6"/>
      </test>
    </section>
    <section id="sect108">
      <test not="true" hasObject="plastictube"><choiceState section="sect269" set="disabled"/></test>
      <test hasObject="plastictube"><choiceState section="sect92" set="disabled"/></test>
    </section>
    <section id="sect109">
      <score id="meal" count="-1"/>
      <numberPicker min="0" max="[meal]" en-text="How many more Meals do you throw?" es-text="¿Cuántas Comidas más lanzas?"/>
      <randomTableIncrement increment="3 * Math.min([NUMBERPICKER], [meal])"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[fieldcraft]"/>
      <randomTable>
        <score id="meal" count="-[NUMBERPICKER]"/>
        <numberPicker enabled="false"/>
        <case to="9"><choiceState section="sect265" set="enabled"/></case>
        <case from="10"><choiceState section="sect234" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect110">
      <endurance count="4"/>
    </section>
    <section id="sect112">
      <shoot/>
    </section>
    <section id="sect113">
      <death/>
    </section>
    <section id="sect114">
      <drop objectId="grenade"/>
    </section>
    <section id="sect115">
      <death/>
    </section>
    <section id="sect117">
      <object objectId="pistol"/>
      <object objectId="ammo9mm" count="8"/>
      <object objectId="knife"/>
      <test canShoot="false"><choiceState section="sect69" set="disabled"/></test>
    </section>
    <section id="sect120">
      <combat maxEludeTurn="0"/>
      <combat eludeTurn="0"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="sect63" set="enabled"/></afterCombats>
      <afterElude><choiceState section="sect211" set="enabled"/></afterElude>
    </section>
    <section id="sect121">
      <test expression="[perception] + [ENDURANCE] > 15"><choiceState section="sect193" set="disabled"/></test>
      <test expression="[perception] + [ENDURANCE] &lt; 16"><choiceState section="sect87" set="disabled"/></test>
      <test expression="[perception] + [ENDURANCE] > 20"><choiceState section="sect87" set="disabled"/></test>
      <test expression="[perception] + [ENDURANCE] &lt; 21"><choiceState section="sect21" set="disabled"/></test>
    </section>
    <section id="sect122">
      <endurance count="-2"/>
      <combat noWeapon="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect123">
      <endurance count="-6"/>
    </section>
    <section id="sect125">
      <currentWeapon objectId="rifle"/>
      <choiceState section="all" set="disabled"/>
      <numberPicker min="Math.min(1, [ammo762])" max="Math.min(3, [ammo762])" en-text="How many shots do you fire?" es-text="¿Cuántos disparos haces?" en-actionButton="Fire" es-actionButton="Disparar"/>
      <numberPickerChoosed>
        <shoot with="rifle" count="[NUMBERPICKER]"/>
        <numberPicker enabled="false"/>
        <test expression="[stealth] + [ENDURANCE] + [NUMBERPICKER] &lt;= 13"><choiceState section="sect249" set="enabled"/></test>
        <test expression="[stealth] + [ENDURANCE] + [NUMBERPICKER] > 13"><choiceState section="sect210" set="enabled"/></test>
      </numberPickerChoosed>
    </section>
    <section id="sect127">
      <endurance count="-1"/>
    </section>
    <section id="sect128">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="3"><choiceState section="sect188" set="enabled"/></case>
        <case from="4" to="6"><choiceState section="sect244" set="enabled"/></case>
        <case from="7"><choiceState section="sect345" set="enabled"/></case>
      </randomTable>
      <test expression="[MOSTSHOTS] > 0 &amp;&amp; [guns] > 1">
        <message en-text="Make ready the gun that you mean to fire before you go on." es-text="Prepara el arma que quieras disparar antes de seguir."/>
      </test>
    </section>
    <section id="sect130">
      <test canShoot="false"><choiceState section="sect53" set="disabled"/></test>
    </section>
    <section id="sect132">
      <currentWeapon objectId="pistol"/>
      <test not="true" hasObject="pistol" once="true"><currentWeapon objectId="machinepistol"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="10"><choiceState section="sect346" set="enabled"/></case>
        <case from="11"><choiceState section="sect4" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect133">
      <currentWeapon objectId="pistol"/>
      <test not="true" hasObject="pistol" once="true"><currentWeapon objectId="machinepistol"/></test>
      <test expression="[shooting] + [ENDURANCE] > 8"><choiceState section="sect99" set="disabled"/></test>
      <test expression="[shooting] + [ENDURANCE] &lt; 9"><choiceState section="sect296" set="disabled"/></test>
    </section>
    <section id="sect134">
      <endurance count="-1"/>
      <test expression="[stealth] + [ENDURANCE] > 15"><choiceState section="sect57" set="disabled"/></test>
      <test expression="[stealth] + [ENDURANCE] &lt; 16"><choiceState section="sect83" set="disabled"/></test>
      <test expression="[stealth] + [ENDURANCE] > 19"><choiceState section="sect83" set="disabled"/></test>
      <test expression="[stealth] + [ENDURANCE] &lt; 20"><choiceState section="sect254" set="disabled"/></test>
    </section>
    <section id="sect135">
      <meal/>
    </section>
    <section id="sect136">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTable>
        <case to="8"><choiceState section="sect235" set="enabled"/></case>
        <case from="9"><choiceState section="sect34" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect137">
      <object objectId="medikit" count="2"/>
    </section>
    <section id="sect141">
      <death/>
    </section>
    <section id="sect142">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTable>
        <case to="3"><choiceState section="sect205" set="enabled"/></case>
        <case from="4" to="7"><choiceState section="sect25" set="enabled"/></case>
        <case from="8"><choiceState section="sect330" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect143">
      <endurance count="-1"/>
    </section>
    <section id="sect144">
      <death/>
    </section>
    <section id="sect145">
      <object objectId="whistle"/>
    </section>
    <section id="sect146">
      <death/>
    </section>
    <section id="sect147">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="5"><choiceState section="sect242" set="enabled"/></case>
        <case from="6"><choiceState section="sect221" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect148">
      <currentWeapon objectId="pistol"/>
      <test not="true" hasObject="pistol" once="true"><currentWeapon objectId="machinepistol"/></test>
      <choiceState section="all" set="disabled"/>
      <numberPicker min="Math.min(1, [ammo9mm])" max="Math.min(8, [ammo9mm])" en-text="How many shots do you fire?" es-text="¿Cuántos disparos haces?" en-actionButton="Fire" es-actionButton="Disparar"/>
      <numberPickerChoosed>
        <shoot with="pistol" count="[NUMBERPICKER]"/>
        <numberPicker enabled="false"/>
        <test expression="[stealth] + [ENDURANCE] + [NUMBERPICKER] &lt;= 13"><choiceState section="sect249" set="enabled"/></test>
        <test expression="[stealth] + [ENDURANCE] + [NUMBERPICKER] > 13"><choiceState section="sect210" set="enabled"/></test>
      </numberPickerChoosed>
    </section>
    <section id="sect150">
      <shoot/>
      <meal need="drink"/>
      <object objectId="rifle"/>
      <object objectId="ammo762" count="42"/>
      <object objectId="pistol"/>
      <object objectId="ammo9mm" count="25"/>
      <object objectId="combatviewer"/>
      <object objectId="grenade"/>
      <object objectId="teargas"/>
      <object objectId="cbradio"/>
      <object objectId="knife"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="medikit" count="8"/>
      <object objectId="water" count="3"/>
      <object objectId="compass"/>
      <object objectId="varkensmap"/>
    </section>
    <section id="sect152">
      <object objectId="rifle"/>
      <object objectId="shotgun"/>
      <object objectId="ammo762" count="6"/>
      <object objectId="ammo12g" count="12"/>
      <object objectId="huntingknife"/>
      <object objectId="bowieknife"/>
      <object objectId="solartorch"/>
      <object objectId="fishingtackle"/>
      <object objectId="toolkit"/>
      <object objectId="rope"/>
      <object objectId="blanket"/>
    </section>
    <section id="sect153">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="4"><choiceState section="sect271" set="enabled"/></case>
        <case from="5" to="8"><choiceState section="sect72" set="enabled"/></case>
        <case from="9"><choiceState section="sect179" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect154">
      <meal need="drink"/>
      <drop objectId="engineoil"/>
    </section>
    <section id="sect155">
      <shoot/>
    </section>
    <section id="sect156">
      <meal need="drink"/>
    </section>
    <section id="sect161">
      <endurance count="-4"/>
    </section>
    <section id="sect162">
      <endurance count="-2"/>
      <combat noWeapon="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats>
        <test expression="[COMBATSDURATION] &lt;= 4"><choiceState section="sect206" set="enabled"/></test>
        <test expression="[COMBATSDURATION] > 4"><choiceState section="sect120" set="enabled"/></test>
      </afterCombats>
    </section>
    <section id="sect163">
      <test not="true" hasObject="pistol">
        <test not="true" expression="[has.machinepistol] &amp;&amp; [ammo9mm] &lt; 6"><choiceState section="sect132" set="disabled"/></test>
      </test>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect132" set="disabled"/></test>
      <test not="true" hasObject="machinepistol"><choiceState section="sect61" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 6"><choiceState section="sect61" set="disabled"/></test>
      <test not="true" hasObject="shotgun"><choiceState section="sect212" set="disabled"/></test>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect212" set="disabled"/></test>
      <test not="true" hasObject="rifle"><choiceState section="sect98" set="disabled"/></test>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect98" set="disabled"/></test>
    </section>
    <section id="sect165">
      <object objectId="solartorch"/>
      <object objectId="screwdriver"/>
    </section>
    <section id="sect166">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="4"><choiceState section="sect144" set="enabled"/></case>
        <case from="5" to="9"><choiceState section="sect51" set="enabled"/></case>
        <case from="10"><choiceState section="sect24" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect167">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTable>
        <case to="9"><choiceState section="sect281" set="enabled"/></case>
        <case from="10"><choiceState section="sect225" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect168">
      <endurance count="-4"/>
    </section>
    <section id="sect169">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="3"><choiceState section="sect340" set="enabled"/></case>
        <case from="4"><choiceState section="sect277" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect171">
      <test canShoot="false"><choiceState section="sect163" set="disabled"/></test>
    </section>
    <section id="sect172">
      <currentWeapon objectId="pistol"/>
      <test not="true" hasObject="pistol" once="true"><currentWeapon objectId="machinepistol"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="9"><choiceState section="sect27" set="enabled"/></case>
        <case from="10"><choiceState section="sect112" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect173">
      <test canShoot="false"><choiceState section="sect181" set="disabled"/></test>
      <test canShoot="true"><choiceState section="sect270" set="disabled"/></test>
    </section>
    <section id="sect174">
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="blanket"/>
      <object objectId="solartorch"/>
      <object objectId="file"/>
      <object objectId="toolkit"/>
      <object objectId="airpump"/>
      <object objectId="water" count="3"/>
      <object objectId="medikit" count="2"/>
      <object objectId="rope"/>
    </section>
    <section id="sect175">
      <meal/>
    </section>
    <section id="sect176">
      <combat immuneTurns="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="sect320" set="enabled"/></afterCombats>
      <afterCombatTurn turn="4">
        <test combatsWon="false">
          <disableCombats/>
          <choiceState section="sect217" set="enabled"/>
        </test>
      </afterCombatTurn>
    </section>
    <section id="sect179">
      <endurance count="-1"/>
    </section>
    <section id="sect180">
      <test expression="[medikit] > 0">
        <optionalRule en-text="Refill your canteen for one Medi-kit unit" es-text="Rellenar la cantimplora a cambio de una unidad del Botiquín">
          <score id="medikit" count="-1"/>
          <score id="water" set="4 + 4 * [has.canteen]"/>
        </optionalRule>
      </test>
    </section>
    <section id="sect181">
      <test expression="[stealth] + [shooting] + [ENDURANCE] > 20"><choiceState section="sect141" set="disabled"/></test>
      <test expression="[stealth] + [shooting] + [ENDURANCE] &lt; 21"><choiceState section="sect150" set="disabled"/></test>
      <test expression="[MOSTSHOTS] > 0 &amp;&amp; [guns] > 1">
        <message en-text="Make ready the gun that you mean to fire before you go on." es-text="Prepara el arma que quieras disparar antes de seguir."/>
      </test>
    </section>
    <section id="sect182">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="6"><choiceState section="sect308" set="enabled"/></case>
        <case from="7"><choiceState section="sect226" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect184">
      <death/>
    </section>
    <section id="sect186">
      <endurance count="-1"/>
    </section>
    <section id="sect187">
      <death/>
    </section>
    <section id="sect188">
      <test canShoot="false"><choiceState section="sect267" set="disabled"/></test>
    </section>
    <section id="sect189">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[fieldcraft]"/>
      <randomTable>
        <case to="7"><choiceState section="sect94" set="enabled"/></case>
        <case from="8"><choiceState section="sect62" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect190">
      <test expression="[meal] &lt; 1"><choiceState section="sect109" set="disabled"/></test>
    </section>
    <section id="sect191">
      <drop objectId="grenade"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="7"><choiceState section="sect249" set="enabled"/></case>
        <case from="8"><choiceState section="sect210" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect192">
      <object objectId="binoculars"/>
      <object objectId="compass"/>
      <object objectId="signalflare"/>
      <object objectId="pistol"/>
      <object objectId="shotgun"/>
      <object objectId="knife"/>
      <object objectId="hammer"/>
      <object objectId="ammo12g" count="5"/>
      <object objectId="ammo9mm" count="22"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="water" count="4"/>
      <object objectId="medikit" count="4"/>
    </section>
    <section id="sect193">
      <death/>
    </section>
    <section id="sect194">
      <death/>
    </section>
    <section id="sect196">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="4"><choiceState section="sect46" set="enabled"/></case>
        <case from="5"><choiceState section="sect316" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect197">
      <drop objectId="contactmine"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="9"><choiceState section="sect107" set="enabled"/></case>
        <case from="10"><choiceState section="sect224" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect202">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="6"><choiceState section="sect67" set="enabled"/></case>
        <case from="7"><choiceState section="sect131" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect204">
      <combat immuneTurns="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect205">
      <death/>
    </section>
    <section id="sect207">
      <test expression="[fieldcraft] + [stealth] + [ENDURANCE] > 19"><choiceState section="sect73" set="disabled"/></test>
      <test expression="[fieldcraft] + [stealth] + [ENDURANCE] &lt; 20"><choiceState section="sect283" set="disabled"/></test>
    </section>
    <section id="sect208">
      <endurance count="-2"/>
    </section>
    <section id="sect209">
      <meal/>
    </section>
    <section id="sect211">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="9"><choiceState section="sect115" set="enabled"/></case>
        <case from="10"><choiceState section="sect40" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect212">
      <currentWeapon objectId="shotgun"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="10"><choiceState section="sect346" set="enabled"/></case>
        <case from="11"><choiceState section="sect4" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect213">
      <shoot/>
    </section>
    <section id="sect214">
      <object objectId="meal" unlimited="true"/>
    </section>
    <section id="sect215">
      <death/>
    </section>
    <section id="sect218">
      <test not="true" hasObject="solarregulator"><choiceState section="sect106" set="disabled"/></test>
      <test hasObject="solarregulator"><choiceState section="sect156" set="disabled"/></test>
    </section>
    <section id="sect219">
      <currentWeapon objectId="shotgun"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="7"><choiceState section="sect27" set="enabled"/></case>
        <case from="8"><choiceState section="sect112" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect220">
      <death/>
    </section>
    <section id="sect221">
      <endurance count="-1"/>
    </section>
    <section id="sect222">
      <test canShoot="false"><choiceState section="sect341" set="disabled"/></test>
    </section>
    <section id="sect223">
      <endurance count="-2"/>
      <test expression="[medikit] == 0"><drop backpackItemSlots="1"/></test>
      <score id="medikit" count="-1"/>
    </section>
    <section id="sect227">
      <meal need="drink"/>
    </section>
    <section id="sect228">
      <shoot/>
    </section>
    <section id="sect229">
      <object objectId="cbradio"/>
    </section>
    <section id="sect233">
      <test expression="[perception] > 4"><choiceState section="sect139" set="disabled"/></test>
      <test expression="[perception] &lt; 5"><choiceState section="sect77" set="disabled"/></test>
    </section>
    <section id="sect235">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="1"/>
      <randomTable zeroAsTen="true">
        <endurance count="-[RANDOM]"/>
        <choiceState section="all" set="enabled"/>
      </randomTable>
    </section>
    <section id="sect238">
      <score id="water" set="4 + 4 * [has.canteen]"/>
      <endurance count="4"/>
    </section>
    <section id="sect239">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="8"><choiceState section="sect122" set="enabled"/></case>
        <case from="9" to="13"><choiceState section="sect204" set="enabled"/></case>
        <case from="14"><choiceState section="sect333" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect240">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="5"><choiceState section="sect8" set="enabled"/></case>
        <case from="6"><choiceState section="sect103" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect241">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="3"><choiceState section="sect173" set="enabled"/></case>
        <case from="4"><choiceState section="sect327" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect242">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="8"><choiceState section="sect13" set="enabled"/></case>
        <case from="9"><choiceState section="sect76" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect243">
      <object objectId="solartorch"/>
      <object objectId="screwdriver"/>
    </section>
    <section id="sect246">
      <currentWeapon objectId="rifle"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="11"><choiceState section="sect27" set="enabled"/></case>
        <case from="12"><choiceState section="sect112" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect247">
      <object objectId="fireextinguisher"/>
      <object objectId="string"/>
    </section>
    <section id="sect248">
      <currentWeapon objectId="machinepistol"/>
      <test expression="[shooting] + [ENDURANCE] > 6"><choiceState section="sect99" set="disabled"/></test>
      <test expression="[shooting] + [ENDURANCE] &lt; 7"><choiceState section="sect296" set="disabled"/></test>
    </section>
    <section id="sect249">
      <death/>
    </section>
    <section id="sect250">
      <meal/>
    </section>
    <section id="sect251">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect252">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTable>
        <case to="6"><choiceState section="sect41" set="enabled"/></case>
        <case from="7" to="10"><choiceState section="sect161" set="enabled"/></case>
        <case from="11"><choiceState section="sect321" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect253">
      <combat combatSkillModifier="-2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect255">
      <death/>
    </section>
    <section id="sect256">
      <endurance count="4"/>
    </section>
    <section id="sect257">
      <drop objectId="contactmine"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="9"><choiceState section="sect107" set="enabled"/></case>
        <case from="10"><choiceState section="sect224" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect259">
      <endurance count="-2"/>
    </section>
    <section id="sect261">
      <test not="true" hasObject="grenade"><choiceState section="sect191" set="disabled"/></test>
      <test not="true" hasObject="signalflare"><choiceState section="sect338" set="disabled"/></test>
      <test hasObject="grenade|signalflare"><choiceState section="sect56" set="disabled"/></test>
    </section>
    <section id="sect264">
      <randomTableIncrement increment="[stealth.base]"/>
      <test expression="[guns] > 1"><randomTableIncrement increment="1 - [guns]"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[ENDURANCE]"/>
      <randomTable>
        <case to="18"><choiceState section="sect45" set="enabled"/></case>
        <case from="19" to="22"><choiceState section="sect349" set="enabled"/></case>
        <case from="23"><choiceState section="sect130" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect266">
      <endurance count="-4"/>
      <test canShoot="false"><choiceState section="sect341" set="disabled"/></test>
    </section>
    <section id="sect267">
      <shoot/>
      <combat noWeapon="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect268">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="4"><choiceState section="sect308" set="enabled"/></case>
        <case from="5"><choiceState section="sect118" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect270">
      <death/>
    </section>
    <section id="sect271">
      <death/>
    </section>
    <section id="sect272">
      <object objectId="medikit" count="1"/>
    </section>
    <section id="sect273">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTable>
        <case to="3"><choiceState section="sect331" set="enabled"/></case>
        <case from="4" to="7"><choiceState section="sect168" set="enabled"/></case>
        <case from="8"><choiceState section="sect60" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect275">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="3"><choiceState section="sect95" set="enabled"/></case>
        <case from="4" to="8"><choiceState section="sect322" set="enabled"/></case>
        <case from="9"><choiceState section="sect255" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect278">
      <currentWeapon objectId="rifle"/>
      <test expression="[shooting] + [ENDURANCE] > 7"><choiceState section="sect99" set="disabled"/></test>
      <test expression="[shooting] + [ENDURANCE] &lt; 8"><choiceState section="sect296" set="disabled"/></test>
    </section>
    <section id="sect279">
      <shoot/>
      <death/>
    </section>
    <section id="sect281">
      <death/>
    </section>
    <section id="sect282">
      <test expression="[BACKPACK-ITEMS-ON-ACTIONCHART] &lt; 2"><score id="medikit" count="-2"/></test>
      <drop backpackItemSlots="2"/>
    </section>
    <section id="sect283">
      <meal/>
    </section>
    <section id="sect285">
      <endurance count="-3"/>
    </section>
    <section id="sect286">
      <meal need="drink"/>
      <meal need="drink"/>
      <test not="true" hasObject="cbradio"><choiceState section="sect102" set="disabled"/></test>
      <test hasObject="cbradio"><choiceState section="sect344" set="disabled"/></test>
    </section>
    <section id="sect287">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="4"><choiceState section="sect46" set="enabled"/></case>
        <case from="5"><choiceState section="sect316" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect289">
      <test not="true" hasObject="binoculars|telescope"><choiceState section="sect201" set="disabled"/></test>
      <test hasObject="binoculars|telescope"><choiceState section="sect6" set="disabled"/></test>
    </section>
    <section id="sect290">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="8"><choiceState section="sect348" set="enabled"/></case>
        <case from="9" to="13"><choiceState section="sect15" set="enabled"/></case>
        <case from="14"><choiceState section="sect140" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect291">
      <endurance count="-1"/>
      <test expression="[stealth] + [ENDURANCE] > 15"><choiceState section="sect57" set="disabled"/></test>
      <test expression="[stealth] + [ENDURANCE] &lt; 16"><choiceState section="sect83" set="disabled"/></test>
      <test expression="[stealth] + [ENDURANCE] > 19"><choiceState section="sect83" set="disabled"/></test>
      <test expression="[stealth] + [ENDURANCE] &lt; 20"><choiceState section="sect254" set="disabled"/></test>
    </section>
    <section id="sect295">
      <test not="true" hasObject="pistol">
        <test not="true" expression="[has.machinepistol] &amp;&amp; [ammo9mm] &lt; 6"><choiceState section="sect148" set="disabled"/></test>
      </test>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect148" set="disabled"/></test>
      <test not="true" hasObject="machinepistol"><choiceState section="sect323" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 6"><choiceState section="sect323" set="disabled"/></test>
      <test not="true" hasObject="shotgun"><choiceState section="sect36" set="disabled"/></test>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect36" set="disabled"/></test>
      <test not="true" hasObject="rifle"><choiceState section="sect125" set="disabled"/></test>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect125" set="disabled"/></test>
    </section>
    <section id="sect296">
      <shoot/>
    </section>
    <section id="sect299">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="9"><choiceState section="sect328" set="enabled"/></case>
        <case from="10"><choiceState section="sect19" set="enabled"/></case>
      </randomTable>
      <test expression="[MOSTSHOTS] > 0 &amp;&amp; [guns] > 1">
        <message en-text="Make ready the gun that you mean to fire before you go on." es-text="Prepara el arma que quieras disparar antes de seguir."/>
      </test>
    </section>
    <section id="sect301">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="5"><choiceState section="sect146" set="enabled"/></case>
        <case from="6"><choiceState section="sect157" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect303">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="7"><choiceState section="sect162" set="enabled"/></case>
        <case from="8"><choiceState section="sect259" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect305">
      <drop objectId="contactmine"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="9"><choiceState section="sect107" set="enabled"/></case>
        <case from="10"><choiceState section="sect224" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect308">
      <death/>
    </section>
    <section id="sect309">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="10"><choiceState section="sect285" set="enabled"/></case>
        <case from="11"><choiceState section="sect116" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect310">
      <object objectId="machinepistol"/>
      <object objectId="pistol"/>
      <object objectId="ammo9mm" count="25"/>
      <object objectId="canteen"/>
      <object objectId="water" count="3"/>
      <object objectId="huntingknife"/>
      <object objectId="baseballbat"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="compass"/>
      <object objectId="flexiblesaw"/>
      <object objectId="signalflare"/>
    </section>
    <section id="sect311">
      <test expression="[fieldcraft] &lt; 4"><choiceState section="sect238" set="disabled"/></test>
      <test expression="[fieldcraft] >= 4"><choiceState section="sect23" set="disabled"/></test>
    </section>
    <section id="sect312">
      <combat noWeapon="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect313">
      <meal need="drink"/>
    </section>
    <section id="sect314">
      <test not="true" hasObject="solarregulator"><choiceState section="sect106" set="disabled"/></test>
      <test hasObject="solarregulator"><choiceState section="sect156" set="disabled"/></test>
    </section>
    <section id="sect315">
      <combat immuneTurns="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats>
        <test expression="[COMBATSDURATION] &lt;= 4"><choiceState section="sect17" set="enabled"/></test>
        <test expression="[COMBATSDURATION] > 4"><choiceState section="sect253" set="enabled"/></test>
      </afterCombats>
    </section>
    <section id="sect316">
      <test expression="[stealth] + [ENDURANCE] > 12"><choiceState section="sect113" set="disabled"/></test>
      <test expression="[stealth] + [ENDURANCE] &lt; 13"><choiceState section="sect266" set="disabled"/></test>
      <test expression="[stealth] + [ENDURANCE] > 19"><choiceState section="sect266" set="disabled"/></test>
      <test expression="[stealth] + [ENDURANCE] &lt; 20"><choiceState section="sect222" set="disabled"/></test>
    </section>
    <section id="sect317">
      <test canShoot="false"><choiceState section="sect48" set="disabled"/></test>
    </section>
    <section id="sect319">
      <choiceState section="all" set="disabled"/>
      <randomTable zeroAsTen="true">
        <test once="true" expression="[stealth] + [fieldcraft] &lt;= [RANDOM]"><choiceState section="sect84" set="enabled"/></test>
        <test not="true" once="true" expression="[stealth] + [fieldcraft] &lt;= [RANDOM]">
          <choiceState section="sect297" set="enabled"/>
        </test>
      </randomTable>
    </section>
    <section id="sect320">
      <object objectId="ammo762" count="6"/>
      <object objectId="grenade"/>
      <object objectId="bowieknife"/>
    </section>
    <section id="sect322">
      <test canShoot="false"><choiceState section="sect22" set="disabled"/></test>
    </section>
    <section id="sect323">
      <currentWeapon objectId="machinepistol"/>
      <choiceState section="all" set="disabled"/>
      <numberPicker min="Math.min(1, [ammo9mm] / 6)" max="Math.min(5, [ammo9mm] / 6)" en-text="How many bursts do you fire?" es-text="¿Cuántas ráfagas disparas?" en-actionButton="Fire" es-actionButton="Disparar"/>
      <numberPickerChoosed>
        <shoot with="machinepistol" count="[NUMBERPICKER]"/>
        <numberPicker enabled="false"/>
        <test expression="[stealth] + [ENDURANCE] + [NUMBERPICKER] &lt;= 12"><choiceState section="sect249" set="enabled"/></test>
        <test expression="[stealth] + [ENDURANCE] + [NUMBERPICKER] > 12"><choiceState section="sect210" set="enabled"/></test>
      </numberPickerChoosed>
    </section>
    <section id="sect327">
      <endurance count="-3"/>
      <test canShoot="false"><choiceState section="sect181" set="disabled"/></test>
      <test canShoot="true"><choiceState section="sect270" set="disabled"/></test>
    </section>
    <section id="sect328">
      <shoot/>
      <death/>
    </section>
    <section id="sect329">
      <endurance count="-3"/>
    </section>
    <section id="sect331">
      <death/>
    </section>
    <section id="sect332">
      <test not="true" hasObject="binoculars|telescope"><choiceState section="sect263" set="disabled"/></test>
      <test hasObject="binoculars|telescope"><choiceState section="sect203" set="disabled"/></test>
    </section>
    <section id="sect337">
      <currentWeapon objectId="machinepistol"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="7"><choiceState section="sect27" set="enabled"/></case>
        <case from="8"><choiceState section="sect112" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect338">
      <drop objectId="signalflare"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="9"><choiceState section="sect249" set="enabled"/></case>
        <case from="10"><choiceState section="sect210" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect339">
      <currentWeapon objectId="shotgun"/>
      <test expression="[shooting] + [ENDURANCE] > 7"><choiceState section="sect99" set="disabled"/></test>
      <test expression="[shooting] + [ENDURANCE] &lt; 8"><choiceState section="sect296" set="disabled"/></test>
    </section>
    <section id="sect340">
      <endurance count="-1"/>
      <test expression="[stealth] + [ENDURANCE] > 15"><choiceState section="sect57" set="disabled"/></test>
      <test expression="[stealth] + [ENDURANCE] &lt; 16"><choiceState section="sect83" set="disabled"/></test>
      <test expression="[stealth] + [ENDURANCE] > 19"><choiceState section="sect83" set="disabled"/></test>
      <test expression="[stealth] + [ENDURANCE] &lt; 20"><choiceState section="sect254" set="disabled"/></test>
    </section>
    <section id="sect341">
      <shoot/>
    </section>
    <section id="sect342">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="4"><choiceState section="sect262" set="enabled"/></case>
        <case from="5"><choiceState section="sect37" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect343">
      <endurance count="-1"/>
    </section>
    <section id="sect345">
      <shoot/>
      <test canShoot="false"><choiceState section="sect69" set="disabled"/></test>
    </section>
    <section id="sect346">
      <shoot/>
      <endurance count="-3"/>
      <test canShoot="false"><choiceState section="sect181" set="disabled"/></test>
      <test canShoot="true"><choiceState section="sect270" set="disabled"/></test>
    </section>
    <section id="sect347">
      <death/>
    </section>
    <section id="sect348">
      <endurance count="-2"/>
      <combat noWeapon="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect349">
      <endurance count="-1"/>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="0"><choiceState section="sect187" set="enabled"/></case>
        <case from="1" to="4"><choiceState section="sect208" set="enabled"/></case>
        <case from="5"><choiceState section="sect284" set="enabled"/></case>
      </randomTable>
    </section>
  </sections>
</mechanics>
