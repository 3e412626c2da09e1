<?xml version="1.0" encoding="UTF-8"?>
<mechanics book="slaughter-mountain-run" system="freeway-warrior">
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
      <object objectId="signalflare"/>
      <pickLimit count="4" kinds="true" objectId="solartorch|grenade|binoculars|compass|cbradio|rope|meal|flexiblesaw|signalflare"/>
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
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="10"><choiceState section="sect270" set="enabled"/></case>
        <case from="11"><choiceState section="sect190" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect4">
      <currentWeapon objectId="pistol"/>
      <test not="true" hasObject="pistol" once="true"><currentWeapon objectId="machinepistol"/></test>
      <shoot with="pistol"/>
    </section>
    <section id="sect5">
      <object objectId="rifle"/>
      <object objectId="ammo762" count="8"/>
    </section>
    <section id="sect6">
      <meal/>
      <meal need="drink"/>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="2"><choiceState section="sect99" set="enabled"/></case>
        <case from="3"><choiceState section="sect218" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect7">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="11"><choiceState section="sect159" set="enabled"/></case>
        <case from="12"><choiceState section="sect233" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect8">
      <test canShoot="false"><choiceState section="sect61" set="disabled"/></test>
    </section>
    <section id="sect9">
      <drop objectId="grenade"/>
    </section>
    <section id="sect10">
      <currentWeapon objectId="rifle"/>
      <shoot with="rifle"/>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect176" set="disabled"/></test>
    </section>
    <section id="sect12">
      <meal need="drink"/>
    </section>
    <section id="sect13">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="12"><choiceState section="sect270" set="enabled"/></case>
        <case from="13"><choiceState section="sect190" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect14">
      <death/>
    </section>
    <section id="sect17">
      <endurance count="-2"/>
    </section>
    <section id="sect18">
      <shoot/>
      <object objectId="meal"/>
      <object objectId="medikit" count="1"/>
      <object objectId="flickknife"/>
      <object objectId="compass"/>
      <object objectId="binoculars"/>
    </section>
    <section id="sect19">
      <test not="true" sectionVisited="sect38|sect179|sect279"><shoot/></test>
    </section>
    <section id="sect20">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="10"><choiceState section="sect182" set="enabled"/></case>
        <case from="11" to="15"><choiceState section="sect326" set="enabled"/></case>
        <case from="16"><choiceState section="sect108" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect21">
      <combat combatSkillModifier="2"/>
      <afterCombatTurn turn="2"><combat combatSkillModifier="0"/></afterCombatTurn>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect22">
      <object objectId="cigarettes" unlimited="true"/>
    </section>
    <section id="sect23">
      <shoot/>
      <object objectId="machinepistol"/>
      <object objectId="ammo9mm" count="18"/>
      <object objectId="flexiblesaw"/>
      <object objectId="grenade"/>
      <object objectId="canteen"/>
      <object objectId="water" count="3"/>
      <object objectId="smallblanket"/>
      <object objectId="medikit" count="3"/>
      <object objectId="knife"/>
      <object objectId="meatcleaver"/>
      <object objectId="breadknife"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
    </section>
    <section id="sect24">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="3"><choiceState section="sect96" set="enabled"/></case>
        <case from="4" to="6"><choiceState section="sect145" set="enabled"/></case>
        <case from="7"><choiceState section="sect287" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect25">
      <endurance count="-3"/>
    </section>
    <section id="sect26">
      <shoot/>
    </section>
    <section id="sect27">
      <currentWeapon objectId="pistol"/>
      <test not="true" hasObject="pistol" once="true"><currentWeapon objectId="machinepistol"/></test>
      <shoot with="pistol"/>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect176" set="disabled"/></test>
    </section>
    <section id="sect28">
      <endurance count="-2"/>
    </section>
    <section id="sect31">
      <death/>
    </section>
    <section id="sect32">
      <test canShoot="false"><choiceState section="sect327" set="disabled"/></test>
    </section>
    <section id="sect35">
      <shoot/>
    </section>
    <section id="sect36">
      <object objectId="meal"/>
      <object objectId="medikit" count="1"/>
      <object objectId="flickknife"/>
      <object objectId="compass"/>
      <object objectId="binoculars"/>
    </section>
    <section id="sect37">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="6"><choiceState section="sect202" set="enabled"/></case>
        <case from="7"><choiceState section="sect280" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect38">
      <currentWeapon objectId="shotgun"/>
      <choiceState section="all" set="disabled"/>
      <numberPicker min="Math.min(1, [ammo12g])" max="Math.min(4, [ammo12g])" en-text="How many shots do you fire?" es-text="¿Cuántos disparos haces?" en-actionButton="Fire" es-actionButton="Disparar"/>
      <numberPickerChoosed>
        <shoot with="shotgun" count="[NUMBERPICKER]"/>
        <numberPicker enabled="false"/>
        <test expression="[driving] + [shooting] + [NUMBERPICKER] &lt;= 5"><choiceState section="sect318" set="enabled"/></test>
        <test expression="[driving] + [shooting] + [NUMBERPICKER] > 5"><choiceState section="sect19" set="enabled"/></test>
      </numberPickerChoosed>
    </section>
    <section id="sect39">
      <death/>
    </section>
    <section id="sect40">
      <currentWeapon objectId="pistol"/>
      <test not="true" hasObject="pistol" once="true"><currentWeapon objectId="machinepistol"/></test>
      <shoot with="pistol"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTableIncrement increment="[ENDURANCE]"/>
      <randomTable>
        <case to="18"><choiceState section="sect297" set="enabled"/></case>
        <case from="19"><choiceState section="sect197" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect43">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="8"><choiceState section="sect235" set="enabled"/></case>
        <case from="9" to="12"><choiceState section="sect258" set="enabled"/></case>
        <case from="13"><choiceState section="sect26" set="enabled"/></case>
      </randomTable>
      <test expression="[MOSTSHOTS] > 0 &amp;&amp; [guns] > 1">
        <message en-text="Make ready the gun that you mean to fire before you go on." es-text="Prepara el arma que quieras disparar antes de seguir."/>
      </test>
    </section>
    <section id="sect44">
      <score id="medikit" count="-1"/>
      <endurance count="-2"/>
    </section>
    <section id="sect45">
      <pick objectId="maddogmap"/>
      <test expression="[stealth] + [ENDURANCE] > 14"><choiceState section="sect83" set="disabled"/></test>
      <test expression="[stealth] + [ENDURANCE] &lt; 15"><choiceState section="sect185" set="disabled"/></test>
    </section>
    <section id="sect48">
      <object objectId="weldingtorch"/>
      <object objectId="oxyacetylene"/>
      <object objectId="boltcutters"/>
      <object objectId="copperrods"/>
    </section>
    <section id="sect49">
      <currentWeapon objectId="rifle"/>
      <shoot with="rifle"/>
    </section>
    <section id="sect53">
      <test not="true" hasObject="pistol">
        <test not="true" expression="[has.machinepistol] &amp;&amp; [ammo9mm] &lt; 6"><choiceState section="sect40" set="disabled"/></test>
      </test>
      <test expression="[ammo9mm] &lt; 2"><choiceState section="sect40" set="disabled"/></test>
      <test not="true" hasObject="machinepistol"><choiceState section="sect271" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 12"><choiceState section="sect271" set="disabled"/></test>
      <test not="true" hasObject="shotgun"><choiceState section="sect181" set="disabled"/></test>
      <test expression="[ammo12g] &lt; 2"><choiceState section="sect181" set="disabled"/></test>
      <test not="true" hasObject="rifle"><choiceState section="sect95" set="disabled"/></test>
      <test expression="[ammo762] &lt; 2"><choiceState section="sect95" set="disabled"/></test>
    </section>
    <section id="sect54">
      <endurance count="-2"/>
    </section>
    <section id="sect55">
      <endurance count="-6"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="11"><choiceState section="sect159" set="enabled"/></case>
        <case from="12"><choiceState section="sect233" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect56">
      <meal need="drink"/>
      <meal need="drink"/>
      <meal need="drink"/>
    </section>
    <section id="sect59">
      <meal need="drink"/>
    </section>
    <section id="sect60">
      <endurance count="-1"/>
    </section>
    <section id="sect61">
      <test not="true" hasObject="pistol">
        <test not="true" expression="[has.machinepistol] &amp;&amp; [ammo9mm] &lt; 6"><choiceState section="sect323" set="disabled"/></test>
      </test>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect323" set="disabled"/></test>
      <test not="true" hasObject="machinepistol"><choiceState section="sect214" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 6"><choiceState section="sect214" set="disabled"/></test>
      <test not="true" hasObject="shotgun"><choiceState section="sect116" set="disabled"/></test>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect116" set="disabled"/></test>
      <test not="true" hasObject="rifle"><choiceState section="sect84" set="disabled"/></test>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect84" set="disabled"/></test>
    </section>
    <section id="sect62">
      <currentWeapon objectId="shotgun"/>
      <shoot with="shotgun"/>
    </section>
    <section id="sect63">
      <object objectId="grenade"/>
      <object objectId="medikit" count="2"/>
      <object objectId="knife"/>
      <object objectId="ammo9mm" count="12"/>
    </section>
    <section id="sect64">
      <test expression="[ENDURANCE] + [stealth] > 10"><choiceState section="sect117" set="disabled"/></test>
      <test expression="[ENDURANCE] + [stealth] &lt; 11"><choiceState section="sect295" set="disabled"/></test>
      <test expression="[ENDURANCE] + [stealth] > 16"><choiceState section="sect295" set="disabled"/></test>
      <test expression="[ENDURANCE] + [stealth] &lt; 17"><choiceState section="sect334" set="disabled"/></test>
    </section>
    <section id="sect65">
      <shoot/>
      <choiceState section="all" set="disabled"/>
      <numberPicker min="Math.min(1, [SHOTS])" max="[SHOTS]" en-text="How many shots do you fire?" es-text="¿Cuántos disparos haces?"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTableIncrement increment="Math.min([NUMBERPICKER], [SHOTS])"/>
      <randomTable>
        <shoot count="[NUMBERPICKER]"/>
        <numberPicker enabled="false"/>
        <case to="9"><choiceState section="sect246" set="enabled"/></case>
        <case from="10"><choiceState section="sect266" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect69">
      <meal need="drink"/>
    </section>
    <section id="sect70">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTable>
        <case to="4"><choiceState section="sect14" set="enabled"/></case>
        <case from="5" to="7"><choiceState section="sect275" set="enabled"/></case>
        <case from="8"><choiceState section="sect3" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect71">
      <endurance count="-2"/>
      <object objectId="meal"/>
      <object objectId="medikit" count="1"/>
      <object objectId="flickknife"/>
      <object objectId="compass"/>
      <object objectId="binoculars"/>
    </section>
    <section id="sect72">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTable>
        <case to="4"><choiceState section="sect273" set="enabled"/></case>
        <case from="5"><choiceState section="sect156" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect74">
      <death/>
    </section>
    <section id="sect77">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="6"><choiceState section="sect151" set="enabled"/></case>
        <case from="7"><choiceState section="sect138" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect78">
      <score id="ammo9mm" count="-6"/>
    </section>
    <section id="sect79">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="7"><choiceState section="sect263" set="enabled"/></case>
        <case from="8"><choiceState section="sect173" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect80">
      <object objectId="ammo762" count="5"/>
      <object objectId="ammo9mm" count="9"/>
      <object objectId="ammo12g" count="4"/>
      <pickLimit count="1" kinds="true"/>
    </section>
    <section id="sect81">
      <endurance count="-3"/>
    </section>
    <section id="sect83">
      <endurance count="-3"/>
      <test expression="[medikit] &lt; 1"><choiceState section="sect320" set="disabled"/></test>
      <test expression="[medikit] >= 1"><choiceState section="sect135" set="disabled"/></test>
    </section>
    <section id="sect84">
      <currentWeapon objectId="rifle"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="7"><choiceState section="sect292" set="enabled"/></case>
        <case from="8"><choiceState section="sect18" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect86">
      <endurance count="-3"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="13"><choiceState section="sect270" set="enabled"/></case>
        <case from="14"><choiceState section="sect190" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect89">
      <drop objectId="signalflare"/>
    </section>
    <section id="sect93">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="8"><choiceState section="sect315" set="enabled"/></case>
        <case from="9"><choiceState section="sect261" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect94">
      <test not="true" hasObject="flexiblesaw"><choiceState section="sect221" set="disabled"/></test>
      <test not="true" hasObject="grenade"><choiceState section="sect236" set="disabled"/></test>
    </section>
    <section id="sect95">
      <currentWeapon objectId="rifle"/>
      <shoot with="rifle"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTableIncrement increment="[ENDURANCE]"/>
      <randomTable>
        <case to="19"><choiceState section="sect297" set="enabled"/></case>
        <case from="20"><choiceState section="sect197" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect97">
      <endurance count="-2"/>
      <test canShoot="false"><choiceState section="sect327" set="disabled"/></test>
    </section>
    <section id="sect98">
      <pick objectId="signalflare"/>
      <test not="true" hasObject="signalflare"><choiceState section="all" set="disabled"/></test>
    </section>
    <section id="sect101">
      <object objectId="pistol"/>
      <object objectId="ammo9mm" count="8"/>
      <object objectId="medikit" count="1"/>
      <object objectId="canteen"/>
      <object objectId="water" count="2"/>
      <object objectId="meal"/>
      <object objectId="knife"/>
      <object objectId="goggles"/>
    </section>
    <section id="sect102">
      <drop objectId="bourbon"/>
    </section>
    <section id="sect103">
      <shoot/>
      <object objectId="rifle"/>
      <object objectId="ammo762" count="8"/>
    </section>
    <section id="sect105">
      <test expression="[ENDURANCE] + [perception] > 24"><choiceState section="sect262" set="disabled"/></test>
      <test expression="[ENDURANCE] + [perception] &lt; 25"><choiceState section="sect184" set="disabled"/></test>
    </section>
    <section id="sect106">
      <meal need="drink"/>
    </section>
    <section id="sect107">
      <currentWeapon objectId="machinepistol"/>
      <shoot with="machinepistol"/>
    </section>
    <section id="sect111">
      <object objectId="facemask"/>
    </section>
    <section id="sect112">
      <test not="true" hasObject="pistol">
        <test not="true" expression="[has.machinepistol] &amp;&amp; [ammo9mm] &lt; 6"><choiceState section="sect27" set="disabled"/></test>
      </test>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect27" set="disabled"/></test>
      <test not="true" hasObject="machinepistol"><choiceState section="sect142" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 6"><choiceState section="sect142" set="disabled"/></test>
      <test not="true" hasObject="shotgun"><choiceState section="sect319" set="disabled"/></test>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect319" set="disabled"/></test>
      <test not="true" hasObject="rifle"><choiceState section="sect10" set="disabled"/></test>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect10" set="disabled"/></test>
    </section>
    <section id="sect113">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="1"><choiceState section="sect322" set="enabled"/></case>
        <case from="2" to="5"><choiceState section="sect256" set="enabled"/></case>
        <case from="6"><choiceState section="sect23" set="enabled"/></case>
      </randomTable>
      <test expression="[MOSTSHOTS] > 0 &amp;&amp; [guns] > 1">
        <message en-text="Make ready the gun that you mean to fire before you go on." es-text="Prepara el arma que quieras disparar antes de seguir."/>
      </test>
    </section>
    <section id="sect114">
      <test not="true" hasObject="signalflare"><choiceState section="sect294" set="disabled"/></test>
      <test hasObject="signalflare"><choiceState section="sect98" set="disabled"/></test>
    </section>
    <section id="sect115">
      <test not="true" hasObject="bourbon"><choiceState section="sect161" set="disabled"/></test>
      <test hasObject="bourbon"><choiceState section="sect207" set="disabled"/></test>
    </section>
    <section id="sect116">
      <currentWeapon objectId="shotgun"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="3"><choiceState section="sect292" set="enabled"/></case>
        <case from="4"><choiceState section="sect18" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect117">
      <death/>
    </section>
    <section id="sect118">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="13"><choiceState section="sect43" set="enabled"/></case>
        <case from="14"><choiceState section="sect104" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect119">
      <endurance count="-1"/>
      <combat noWeapon="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect120">
      <drop objectId="leviathan"/>
      <drop objectId="signalflare"/>
    </section>
    <section id="sect121">
      <object objectId="machinepistol"/>
      <object objectId="ammo9mm" count="24"/>
    </section>
    <section id="sect123">
      <object objectId="toolkit"/>
      <object objectId="airpump"/>
      <object objectId="water" count="3"/>
      <object objectId="engineoil"/>
      <object objectId="monkeywrench"/>
    </section>
    <section id="sect124">
      <object objectId="toolkit"/>
      <object objectId="solartorch"/>
      <object objectId="engineoil"/>
    </section>
    <section id="sect126">
      <object objectId="machinepistol"/>
      <object objectId="ammo9mm" count="18"/>
      <object objectId="flexiblesaw"/>
      <object objectId="grenade"/>
      <object objectId="canteen"/>
      <object objectId="water" count="3"/>
      <object objectId="smallblanket"/>
      <object objectId="medikit" count="3"/>
      <object objectId="knife"/>
      <object objectId="meatcleaver"/>
      <object objectId="breadknife"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
    </section>
    <section id="sect127">
      <death/>
    </section>
    <section id="sect128">
      <test expression="[fieldcraft] + [perception] > 8"><choiceState section="sect253" set="disabled"/></test>
      <test expression="[fieldcraft] + [perception] &lt; 9"><choiceState section="sect70" set="disabled"/></test>
    </section>
    <section id="sect129">
      <numberPicker min="1" max="350" en-text="Which number is missing?" es-text="¿Qué número falta?" en-actionButton="Try it" es-actionButton="Probar"/>
      <numberPickerChoosed>
        <test expression="[NUMBERPICKER] == 52"><goToSection section="sect52"/></test>
        <test expression="[NUMBERPICKER] != 52"><toast en-text="The lock stays shut." es-text="La cerradura sigue cerrada."/></test>
      </numberPickerChoosed>
    </section>
    <section id="sect130">
      <endurance count="-2"/>
      <object objectId="toolkit"/>
      <object objectId="siren"/>
      <object objectId="ammo762" count="6"/>
      <object objectId="huntingknife"/>
      <object objectId="tenonsaw"/>
      <object objectId="ammo12g" count="4"/>
      <object objectId="plastictube"/>
      <object objectId="file"/>
    </section>
    <section id="sect131">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="8"><choiceState section="sect86" set="enabled"/></case>
        <case from="9"><choiceState section="sect2" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect133">
      <meal need="drink"/>
      <meal need="drink"/>
      <test not="true" hasObject="binoculars|telescope"><choiceState section="sect296" set="disabled"/></test>
      <test hasObject="binoculars|telescope"><choiceState section="sect224" set="disabled"/></test>
    </section>
    <section id="sect136">
      <combat combatSkillModifier="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect138">
      <object objectId="pistol"/>
      <object objectId="dagger"/>
      <object objectId="canteen"/>
      <object objectId="water" count="3"/>
      <object objectId="facemask"/>
      <object objectId="rope"/>
      <object objectId="machinepistol"/>
      <object objectId="ammo9mm" count="21"/>
      <object objectId="lighter"/>
      <object objectId="grenade"/>
      <object objectId="medikit" count="1"/>
    </section>
    <section id="sect139">
      <endurance count="-3"/>
      <forfeit of="backpack"/>
    </section>
    <section id="sect140">
      <choiceState section="all" set="disabled"/>
      <afterCombats>
        <test expression="[COMBATSDURATION] &lt;= 4"><choiceState section="sect284" set="enabled"/></test>
        <test expression="[COMBATSDURATION] > 4"><choiceState section="sect313" set="enabled"/></test>
      </afterCombats>
    </section>
    <section id="sect142">
      <currentWeapon objectId="machinepistol"/>
      <shoot with="machinepistol"/>
      <test expression="[ammo9mm] &lt; ([has.machinepistol] ? 1 : 6)"><choiceState section="sect176" set="disabled"/></test>
    </section>
    <section id="sect143">
      <object objectId="machinepistol"/>
      <object objectId="ammo9mm" count="24"/>
      <object objectId="grenade"/>
    </section>
    <section id="sect144">
      <test expression="[ammo9mm] &lt; 6"><choiceState section="sect78" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 1 || [ammo9mm] > 5"><choiceState section="sect229" set="disabled"/></test>
    </section>
    <section id="sect146">
      <meal need="drink"/>
      <object objectId="machinepistol"/>
      <object objectId="lighter"/>
      <object objectId="grenade"/>
      <object objectId="medikit" count="1"/>
      <object objectId="pistol"/>
      <object objectId="ammo9mm" count="16"/>
      <object objectId="dagger"/>
      <object objectId="facemask"/>
      <object objectId="rope"/>
    </section>
    <section id="sect148">
      <test canShoot="false"><choiceState section="sect245" set="disabled"/></test>
    </section>
    <section id="sect149">
      <object objectId="cbradio"/>
    </section>
    <section id="sect150">
      <endurance count="3"/>
      <test not="true" hasObject="fireextinguisher"><choiceState section="sect47" set="disabled"/></test>
      <test hasObject="fireextinguisher"><choiceState section="sect316" set="disabled"/></test>
    </section>
    <section id="sect151">
      <death/>
    </section>
    <section id="sect153">
      <meal/>
    </section>
    <section id="sect154">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTableIncrement increment="[ENDURANCE]"/>
      <randomTable>
        <case to="28"><choiceState section="sect144" set="enabled"/></case>
        <case from="29"><choiceState section="sect194" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect155">
      <endurance count="-8"/>
    </section>
    <section id="sect157">
      <object objectId="leviathan"/>
      <combat enemyImmuneTurns="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect158">
      <combat immuneTurns="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats>
        <test expression="[COMBATSDURATION] &lt;= 4"><choiceState section="sect237" set="enabled"/></test>
        <test expression="[COMBATSDURATION] > 4"><choiceState section="sect336" set="enabled"/></test>
      </afterCombats>
    </section>
    <section id="sect159">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="7"><choiceState section="sect186" set="enabled"/></case>
        <case from="8"><choiceState section="sect282" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect161">
      <drop objectId="bourbon"/>
    </section>
    <section id="sect162">
      <test canShoot="false"><choiceState section="sect328" set="disabled"/></test>
    </section>
    <section id="sect163">
      <shoot/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect164">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="6"><choiceState section="sect278" set="enabled"/></case>
        <case from="7"><choiceState section="sect16" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect165">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTable>
        <case to="8"><choiceState section="sect195" set="enabled"/></case>
        <case from="9"><choiceState section="sect309" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect166">
      <afterCombatTurn turn="2"><combat combatSkillModifier="2"/></afterCombatTurn>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect170">
      <death/>
    </section>
    <section id="sect174">
      <death/>
    </section>
    <section id="sect175">
      <test canShoot="false"><choiceState section="sect65" set="disabled"/></test>
    </section>
    <section id="sect176">
      <shoot/>
    </section>
    <section id="sect177">
      <test canShoot="false"><choiceState section="sect349" set="disabled"/></test>
    </section>
    <section id="sect179">
      <currentWeapon objectId="pistol"/>
      <test not="true" hasObject="pistol" once="true"><currentWeapon objectId="machinepistol"/></test>
      <choiceState section="all" set="disabled"/>
      <numberPicker min="Math.min(1, [ammo9mm])" max="Math.min(4, [ammo9mm])" en-text="How many shots do you fire?" es-text="¿Cuántos disparos haces?" en-actionButton="Fire" es-actionButton="Disparar"/>
      <numberPickerChoosed>
        <shoot with="pistol" count="[NUMBERPICKER]"/>
        <numberPicker enabled="false"/>
        <test expression="[driving] + [shooting] + [NUMBERPICKER] &lt;= 8"><choiceState section="sect318" set="enabled"/></test>
        <test expression="[driving] + [shooting] + [NUMBERPICKER] > 8"><choiceState section="sect19" set="enabled"/></test>
      </numberPickerChoosed>
    </section>
    <section id="sect180">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="7"><choiceState section="sect234" set="enabled"/></case>
        <case from="8"><choiceState section="sect298" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect181">
      <currentWeapon objectId="shotgun"/>
      <shoot with="shotgun"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTableIncrement increment="[ENDURANCE]"/>
      <randomTable>
        <case to="15"><choiceState section="sect297" set="enabled"/></case>
        <case from="16"><choiceState section="sect197" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect182">
      <death/>
    </section>
    <section id="sect183">
      <object objectId="crowbar"/>
      <object objectId="solarregulator"/>
      <object objectId="matches"/>
      <object objectId="towchain"/>
      <object objectId="hammer"/>
    </section>
    <section id="sect184">
      <object objectId="weldingtorch"/>
      <object objectId="oxyacetylene"/>
    </section>
    <section id="sect186">
      <endurance count="-3"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect187">
      <object objectId="pistol"/>
      <object objectId="dagger"/>
      <object objectId="rope"/>
      <object objectId="machinepistol"/>
      <object objectId="ammo9mm" count="16"/>
      <object objectId="medikit" count="1"/>
    </section>
    <section id="sect190">
      <endurance count="-1"/>
    </section>
    <section id="sect191">
      <object objectId="machinepistol"/>
      <object objectId="ammo9mm" count="24"/>
    </section>
    <section id="sect192">
      <death/>
    </section>
    <section id="sect195">
      <endurance count="-3"/>
    </section>
    <section id="sect197">
      <shoot/>
    </section>
    <section id="sect198">
      <death/>
    </section>
    <section id="sect200">
      <test canShoot="false"><choiceState section="sect112" set="disabled"/></test>
    </section>
    <section id="sect201">
      <test not="true" hasObject="matches|solartorch"><choiceState section="sect109" set="disabled"/></test>
      <test hasObject="matches|solartorch"><choiceState section="sect238" set="disabled"/></test>
    </section>
    <section id="sect202">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[medikit]"/>
      <randomTable>
        <case to="10"><choiceState section="sect155" set="enabled"/></case>
        <case from="11"><choiceState section="sect44" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect203">
      <death/>
    </section>
    <section id="sect204">
      <object objectId="canteen"/>
      <object objectId="camera"/>
      <object objectId="medikit" count="1"/>
      <object objectId="microscope"/>
      <object objectId="scissors"/>
      <object objectId="wristwatch"/>
    </section>
    <section id="sect205">
      <test not="true" hasObject="cbradio"><choiceState section="sect220" set="disabled"/></test>
      <test hasObject="cbradio"><choiceState section="sect46" set="disabled"/></test>
    </section>
    <section id="sect206">
      <test expression="[perception] + [stealth] > 5"><choiceState section="sect25" set="disabled"/></test>
      <test expression="[perception] + [stealth] &lt; 6"><choiceState section="sect277" set="disabled"/></test>
      <test expression="[perception] + [stealth] > 8"><choiceState section="sect277" set="disabled"/></test>
      <test expression="[perception] + [stealth] &lt; 9"><choiceState section="sect341" set="disabled"/></test>
    </section>
    <section id="sect207">
      <test expression="[BACKPACK-ITEMS-ON-ACTIONCHART] &lt; 2" once="true">
        <test expression="[weapons] == 0" once="true"><score id="medikit" count="-2"/></test>
        <test expression="[weapons] > 0" once="true">
          <test expression="[medikit] >= 2" once="true">
            <optionalRule en-text="Hand over two Medi-kit units and keep your weapons" es-text="Entregar dos unidades del Botiquín y conservar las armas">
              <score id="medikit" count="-2"/>
              <tag id="bribedWithMedicine"/>
            </optionalRule>
          </test>
          <test not="true" hasTag="bribedWithMedicine"><forfeit of="weapons"/></test>
        </test>
      </test>
      <drop backpackItemSlots="2|3"/>
    </section>
    <section id="sect209">
      <endurance count="-2"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="13"><choiceState section="sect43" set="enabled"/></case>
        <case from="14"><choiceState section="sect104" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect211">
      <test not="true" hasObject="binoculars|telescope"><choiceState section="sect33" set="disabled"/></test>
      <test hasObject="binoculars|telescope"><choiceState section="sect169" set="disabled"/></test>
    </section>
    <section id="sect212">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect214">
      <currentWeapon objectId="machinepistol"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="4"><choiceState section="sect292" set="enabled"/></case>
        <case from="5"><choiceState section="sect18" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect217">
      <currentWeapon objectId="rifle"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTableIncrement increment="[ENDURANCE]"/>
      <randomTable>
        <case to="32"><choiceState section="sect251" set="enabled"/></case>
        <case from="33"><choiceState section="sect307" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect218">
      <test expression="[ENDURANCE] + [perception] > 22"><choiceState section="sect343" set="disabled"/></test>
      <test expression="[ENDURANCE] + [perception] &lt; 23"><choiceState section="sect259" set="disabled"/></test>
    </section>
    <section id="sect219">
      <drop objectId="signalflare"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="5"><choiceState section="sect198" set="enabled"/></case>
        <case from="6" to="7"><choiceState section="sect272" set="enabled"/></case>
        <case from="8"><choiceState section="sect244" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect221">
      <drop objectId="flexiblesaw"/>
      <test not="true" hasObject="grenade"><choiceState section="sect236" set="disabled"/></test>
    </section>
    <section id="sect222">
      <test not="true" hasObject="pistol">
        <test not="true" expression="[has.machinepistol] &amp;&amp; [ammo9mm] &lt; 6"><choiceState section="sect4" set="disabled"/></test>
      </test>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect4" set="disabled"/></test>
      <test not="true" hasObject="machinepistol"><choiceState section="sect107" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 6"><choiceState section="sect107" set="disabled"/></test>
      <test not="true" hasObject="rifle"><choiceState section="sect49" set="disabled"/></test>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect49" set="disabled"/></test>
      <test not="true" hasObject="shotgun"><choiceState section="sect62" set="disabled"/></test>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect62" set="disabled"/></test>
    </section>
    <section id="sect223">
      <shoot/>
    </section>
    <section id="sect224">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="13"><choiceState section="sect97" set="enabled"/></case>
        <case from="14"><choiceState section="sect32" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect225">
      <test expression="[MOSTSHOTS] &lt; 2"><choiceState section="sect53" set="disabled"/></test>
      <test expression="[MOSTSHOTS] >= 2"><choiceState section="sect242" set="disabled"/></test>
    </section>
    <section id="sect227">
      <score id="medikit" count="Math.min(0, [BACKPACK-ITEMS-ON-ACTIONCHART] - 4)"/>
      <drop backpackItemSlots="1|2|3|4"/>
    </section>
    <section id="sect228">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="5"><choiceState section="sect170" set="enabled"/></case>
        <case from="6"><choiceState section="sect286" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect229">
      <score id="ammo9mm" set="0"/>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="4"><choiceState section="sect265" set="enabled"/></case>
        <case from="5"><choiceState section="sect122" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect230">
      <meal/>
    </section>
    <section id="sect231">
      <score id="medikit" count="-1"/>
    </section>
    <section id="sect232">
      <object objectId="medikit" count="6"/>
      <object objectId="fireaxe"/>
      <object objectId="cbradio"/>
      <object objectId="foilblanket"/>
      <object objectId="fireextinguisher"/>
    </section>
    <section id="sect233">
      <test expression="[MOSTSHOTS] > 0 &amp;&amp; [guns] > 1">
        <message en-text="Make ready the gun that you mean to fire before you go on." es-text="Prepara el arma que quieras disparar antes de seguir."/>
      </test>
    </section>
    <section id="sect234">
      <endurance count="-2"/>
      <test not="true" hasObject="weldingtorch"><choiceState section="sect90" set="disabled"/></test>
      <test not="true" hasObject="oxyacetylene"><choiceState section="sect90" set="disabled"/></test>
      <test isChoiceEnabled="sect90"><choiceState section="sect105" set="disabled"/></test>
    </section>
    <section id="sect235">
      <death/>
    </section>
    <section id="sect236">
      <drop objectId="grenade"/>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="5"><choiceState section="sect67" set="enabled"/></case>
        <case from="6"><choiceState section="sect331" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect237">
      <object objectId="canteen"/>
      <object objectId="water" count="3"/>
      <object objectId="medikit" count="2"/>
      <object objectId="huntingknife"/>
      <object objectId="flexiblesaw"/>
      <object objectId="ammo12g" count="3"/>
      <object objectId="boltcutters"/>
    </section>
    <section id="sect239">
      <object objectId="medikit" count="6"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="water" count="3"/>
    </section>
    <section id="sect240">
      <combat combatSkillModifier="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats>
        <test expression="[COMBATSDURATION] &lt;= 3"><choiceState section="sect77" set="enabled"/></test>
        <test expression="[COMBATSDURATION] > 3"><choiceState section="sect337" set="enabled"/></test>
      </afterCombats>
    </section>
    <section id="sect242">
      <combat combatSkillModifier="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect245">
      <shoot/>
    </section>
    <section id="sect246">
      <test not="true" sectionVisited="sect65"><shoot/></test>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="1"/>
      <randomTable zeroAsTen="true">
        <endurance count="-[RANDOM]"/>
        <choiceState section="all" set="enabled"/>
      </randomTable>
    </section>
    <section id="sect247">
      <death/>
    </section>
    <section id="sect248">
      <object objectId="machinepistol"/>
      <object objectId="ammo9mm" count="18"/>
      <object objectId="flexiblesaw"/>
      <object objectId="grenade"/>
      <object objectId="canteen"/>
      <object objectId="water" count="3"/>
      <object objectId="smallblanket"/>
      <object objectId="medikit" count="3"/>
      <object objectId="knife"/>
      <object objectId="meatcleaver"/>
      <object objectId="breadknife"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
    </section>
    <section id="sect251">
      <drop objectId="rifle"/>
    </section>
    <section id="sect252">
      <test not="true" hasObject="cbradio"><choiceState section="sect30" set="disabled"/></test>
    </section>
    <section id="sect253">
      <object objectId="shotgun"/>
      <object objectId="ammo12g" count="2"/>
      <object objectId="canteen"/>
      <object objectId="water" count="2"/>
      <object objectId="medikit" count="1"/>
      <test expression="[ENDURANCE] + [stealth] > 10"><choiceState section="sect117" set="disabled"/></test>
      <test expression="[ENDURANCE] + [stealth] &lt; 11"><choiceState section="sect295" set="disabled"/></test>
      <test expression="[ENDURANCE] + [stealth] > 16"><choiceState section="sect295" set="disabled"/></test>
      <test expression="[ENDURANCE] + [stealth] &lt; 17"><choiceState section="sect334" set="disabled"/></test>
    </section>
    <section id="sect254">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTable>
        <case to="8"><choiceState section="sect81" set="enabled"/></case>
        <case from="9"><choiceState section="sect243" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect255">
      <combat noWeapon="true" immuneTurns="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats>
        <test expression="[COMBATSDURATION] &lt;= 4"><choiceState section="sect237" set="enabled"/></test>
        <test expression="[COMBATSDURATION] > 4"><choiceState section="sect336" set="enabled"/></test>
      </afterCombats>
    </section>
    <section id="sect256">
      <endurance count="-2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect257">
      <endurance count="-2"/>
    </section>
    <section id="sect258">
      <shoot/>
      <endurance count="-4"/>
    </section>
    <section id="sect259">
      <test expression="[fieldcraft] + [perception] > 7"><choiceState section="sect37" set="disabled"/></test>
      <test expression="[fieldcraft] + [perception] &lt; 8"><choiceState section="sect311" set="disabled"/></test>
    </section>
    <section id="sect260">
      <endurance count="3"/>
    </section>
    <section id="sect262">
      <death/>
    </section>
    <section id="sect263">
      <death/>
    </section>
    <section id="sect264">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect265">
      <test expression="[perception] + [stealth] > 5"><choiceState section="sect25" set="disabled"/></test>
      <test expression="[perception] + [stealth] &lt; 6"><choiceState section="sect277" set="disabled"/></test>
      <test expression="[perception] + [stealth] > 8"><choiceState section="sect277" set="disabled"/></test>
      <test expression="[perception] + [stealth] &lt; 9"><choiceState section="sect341" set="disabled"/></test>
    </section>
    <section id="sect266">
      <test not="true" sectionVisited="sect65"><shoot/></test>
      <object objectId="pistol"/>
      <object objectId="dagger"/>
      <object objectId="canteen"/>
      <object objectId="water" count="3"/>
      <object objectId="facemask"/>
      <object objectId="rope"/>
      <object objectId="machinepistol"/>
      <object objectId="ammo9mm" count="16"/>
      <object objectId="lighter"/>
      <object objectId="grenade"/>
      <object objectId="medikit" count="1"/>
    </section>
    <section id="sect267">
      <test not="true" hasObject="boltcutters"><choiceState section="sect123" set="disabled"/></test>
      <test hasObject="boltcutters"><choiceState section="sect94" set="disabled"/></test>
    </section>
    <section id="sect268">
      <test canShoot="false"><choiceState section="sect222" set="disabled"/></test>
    </section>
    <section id="sect270">
      <endurance count="-4"/>
    </section>
    <section id="sect271">
      <currentWeapon objectId="machinepistol"/>
      <shoot with="machinepistol"/>
    </section>
    <section id="sect272">
      <choiceState section="all" set="disabled"/>
      <randomTable zeroAsTen="true">
        <endurance count="-[RANDOM]"/>
        <choiceState section="all" set="enabled"/>
      </randomTable>
    </section>
    <section id="sect273">
      <death/>
    </section>
    <section id="sect274">
      <test not="true" hasObject="binoculars|telescope"><choiceState section="sect208" set="disabled"/></test>
      <test hasObject="binoculars|telescope"><choiceState section="sect41" set="disabled"/></test>
    </section>
    <section id="sect276">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="4"><choiceState section="sect74" set="enabled"/></case>
        <case from="5"><choiceState section="sect329" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect277">
      <endurance count="-1"/>
    </section>
    <section id="sect278">
      <death/>
    </section>
    <section id="sect279">
      <currentWeapon objectId="machinepistol"/>
      <choiceState section="all" set="disabled"/>
      <numberPicker min="Math.min(1, [ammo9mm] / 6)" max="Math.min(4, [ammo9mm] / 6)" en-text="How many bursts do you fire?" es-text="¿Cuántas ráfagas disparas?" en-actionButton="Fire" es-actionButton="Disparar"/>
      <numberPickerChoosed>
        <shoot with="machinepistol" count="[NUMBERPICKER]"/>
        <numberPicker enabled="false"/>
        <test expression="[driving] + [shooting] + [NUMBERPICKER] &lt;= 6"><choiceState section="sect318" set="enabled"/></test>
        <test expression="[driving] + [shooting] + [NUMBERPICKER] > 6"><choiceState section="sect19" set="enabled"/></test>
      </numberPickerChoosed>
    </section>
    <section id="sect282">
      <test canShoot="false"><choiceState section="sect348" set="disabled"/></test>
    </section>
    <section id="sect286">
      <combat immuneTurns="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect287">
      <test expression="[ENDURANCE] + [stealth] > 12"><choiceState section="sect174" set="disabled"/></test>
      <test expression="[ENDURANCE] + [stealth] &lt; 13"><choiceState section="sect60" set="disabled"/></test>
      <test expression="[ENDURANCE] + [stealth] > 18"><choiceState section="sect60" set="disabled"/></test>
      <test expression="[ENDURANCE] + [stealth] &lt; 19"><choiceState section="sect193" set="disabled"/></test>
    </section>
    <section id="sect289">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="11"><choiceState section="sect159" set="enabled"/></case>
        <case from="12"><choiceState section="sect233" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect290">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="4"><choiceState section="sect133" set="enabled"/></case>
        <case from="5"><choiceState section="sect344" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect292">
      <shoot/>
      <test expression="[ENDURANCE] + [stealth] > 17"><choiceState section="sect247" set="disabled"/></test>
      <test expression="[ENDURANCE] + [stealth] &lt; 18"><choiceState section="sect71" set="disabled"/></test>
    </section>
    <section id="sect295">
      <endurance count="-2"/>
    </section>
    <section id="sect297">
      <death/>
    </section>
    <section id="sect298">
      <death/>
    </section>
    <section id="sect299">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="6"><choiceState section="sect115" set="enabled"/></case>
        <case from="7"><choiceState section="sect68" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect300">
      <meal need="drink"/>
    </section>
    <section id="sect301">
      <test not="true" expression="[has.shotgun] &amp;&amp; [ammo12g] > 0 || [has.rifle] &amp;&amp; [ammo762] > 0">
        <choiceState section="sect330" set="disabled"/>
      </test>
      <test isChoiceEnabled="sect330"><choiceState section="sect206" set="disabled"/></test>
      <test expression="[MOSTSHOTS] > 0 &amp;&amp; [guns] > 1">
        <message en-text="Make ready the gun that you mean to fire before you go on." es-text="Prepara el arma que quieras disparar antes de seguir."/>
      </test>
    </section>
    <section id="sect302">
      <combat immuneTurns="1"/>
      <combat eludeTurn="0"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="sect36" set="enabled"/></afterCombats>
      <afterElude><choiceState section="sect152" set="enabled"/></afterElude>
    </section>
    <section id="sect303">
      <meal need="drink"/>
      <test not="true" hasObject="cbradio"><choiceState section="sect220" set="disabled"/></test>
      <test hasObject="cbradio"><choiceState section="sect46" set="disabled"/></test>
    </section>
    <section id="sect304">
      <test not="true" hasObject="binoculars|telescope"><choiceState section="sect82" set="disabled"/></test>
      <test hasObject="binoculars|telescope"><choiceState section="sect125" set="disabled"/></test>
    </section>
    <section id="sect306">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="9"><choiceState section="sect54" set="enabled"/></case>
        <case from="10"><choiceState section="sect178" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect307">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="12"><choiceState section="sect318" set="enabled"/></case>
        <case from="13"><choiceState section="sect19" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect308">
      <object objectId="machinepistol"/>
      <object objectId="pistol"/>
      <object objectId="ammo9mm" count="12"/>
      <object objectId="ammo762" count="2"/>
      <object objectId="ammo12g" count="5"/>
      <object objectId="knife"/>
    </section>
    <section id="sect310">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTable>
        <case to="8"><choiceState section="sect140" set="enabled"/></case>
        <case from="9" to="12"><choiceState section="sect28" set="enabled"/></case>
        <case from="13"><choiceState section="sect87" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect311">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="2"><choiceState section="sect202" set="enabled"/></case>
        <case from="3"><choiceState section="sect280" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect313">
      <score id="water" count="-4"/>
    </section>
    <section id="sect314">
      <drop objectId="grenade"/>
      <object objectId="rifle"/>
      <object objectId="ammo762" count="8"/>
    </section>
    <section id="sect315">
      <endurance count="-3"/>
      <test not="true" hasObject="bourbon"><choiceState section="sect102" set="disabled"/></test>
      <test hasObject="bourbon"><choiceState section="sect227" set="disabled"/></test>
    </section>
    <section id="sect316">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="7"><choiceState section="sect139" set="enabled"/></case>
        <case from="8"><choiceState section="sect34" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect317">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="3"><choiceState section="sect42" set="enabled"/></case>
        <case from="4"><choiceState section="sect154" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect318">
      <test not="true" sectionVisited="sect38|sect179|sect279"><shoot/></test>
    </section>
    <section id="sect319">
      <currentWeapon objectId="shotgun"/>
      <shoot with="shotgun"/>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect176" set="disabled"/></test>
    </section>
    <section id="sect320">
      <score id="medikit" count="-1"/>
      <endurance count="4"/>
    </section>
    <section id="sect321">
      <endurance count="2"/>
    </section>
    <section id="sect322">
      <death/>
    </section>
    <section id="sect323">
      <currentWeapon objectId="pistol"/>
      <test not="true" hasObject="pistol" once="true"><currentWeapon objectId="machinepistol"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="6"><choiceState section="sect292" set="enabled"/></case>
        <case from="7"><choiceState section="sect18" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect326">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTable>
        <case to="7"><choiceState section="sect39" set="enabled"/></case>
        <case from="8"><choiceState section="sect283" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect327">
      <test not="true" hasObject="pistol">
        <test not="true" expression="[has.machinepistol] &amp;&amp; [ammo9mm] &lt; 6"><choiceState section="sect179" set="disabled"/></test>
      </test>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect179" set="disabled"/></test>
      <test not="true" hasObject="machinepistol"><choiceState section="sect279" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 6"><choiceState section="sect279" set="disabled"/></test>
      <test not="true" hasObject="shotgun"><choiceState section="sect38" set="disabled"/></test>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect38" set="disabled"/></test>
      <test not="true" hasObject="rifle"><choiceState section="sect217" set="disabled"/></test>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect217" set="disabled"/></test>
    </section>
    <section id="sect328">
      <test expression="[ready.machinepistol]">
        <tag id="firedSingleRounds"/>
        <score id="ammo9mm" count="-2"/>
      </test>
      <test not="true" hasTag="firedSingleRounds"><shoot count="2"/></test>
      <object objectId="leviathan"/>
    </section>
    <section id="sect330">
      <test expression="![ready.rifle] &amp;&amp; [ammo12g] > 0" once="true"><currentWeapon objectId="shotgun"/></test>
      <test not="true" expression="[ready.shotgun]" once="true"><currentWeapon objectId="rifle"/></test>
      <shoot/>
    </section>
    <section id="sect331">
      <object objectId="toolkit"/>
      <object objectId="airpump"/>
      <object objectId="water" count="3"/>
      <object objectId="engineoil"/>
      <object objectId="monkeywrench"/>
    </section>
    <section id="sect332">
      <test expression="[ENDURANCE] + [shooting] > 22"><choiceState section="sect151" set="disabled"/></test>
      <test expression="[ENDURANCE] + [shooting] &lt; 23"><choiceState section="sect187" set="disabled"/></test>
    </section>
    <section id="sect333">
      <test expression="[medikit] &lt; 1"><choiceState section="sect231" set="disabled"/></test>
    </section>
    <section id="sect335">
      <choiceState section="all" set="disabled"/>
      <afterCombats>
        <test expression="[COMBATSDURATION] &lt;= 7"><choiceState section="sect91" set="enabled"/></test>
        <test expression="[COMBATSDURATION] > 7"><choiceState section="sect17" set="enabled"/></test>
      </afterCombats>
    </section>
    <section id="sect337">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect338">
      <test not="true" hasObject="grenade"><choiceState section="sect314" set="disabled"/></test>
    </section>
    <section id="sect339">
      <combat combatSkillModifier="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect340">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="6"><choiceState section="sect203" set="enabled"/></case>
        <case from="7"><choiceState section="sect171" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect342">
      <meal/>
    </section>
    <section id="sect343">
      <test canShoot="false"><choiceState section="sect223" set="disabled"/></test>
      <test expression="[weapons] &lt; 1"><choiceState section="sect158" set="disabled"/></test>
    </section>
    <section id="sect344">
      <test not="true" hasObject="binoculars|telescope"><choiceState section="sect296" set="disabled"/></test>
      <test hasObject="binoculars|telescope"><choiceState section="sect224" set="disabled"/></test>
    </section>
    <section id="sect345">
      <test not="true" hasObject="leviathan"><choiceState section="sect120" set="disabled"/></test>
      <test hasObject="leviathan"><choiceState section="sect219" set="disabled"/></test>
    </section>
    <section id="sect346">
      <test not="true" hasObject="grenade"><choiceState section="sect9" set="disabled"/></test>
      <test not="true" hasObject="signalflare"><choiceState section="sect89" set="disabled"/></test>
      <test not="true" hasObject="siren"><choiceState section="sect163" set="disabled"/></test>
      <test canShoot="false"><choiceState section="sect163" set="disabled"/></test>
    </section>
    <section id="sect347">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="10"><choiceState section="sect257" set="enabled"/></case>
        <case from="11"><choiceState section="sect92" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect348">
      <shoot/>
      <object objectId="machinepistol"/>
      <object objectId="ammo9mm" count="18"/>
      <object objectId="flexiblesaw"/>
      <object objectId="grenade"/>
      <object objectId="canteen"/>
      <object objectId="water" count="3"/>
      <object objectId="smallblanket"/>
      <object objectId="medikit" count="3"/>
      <object objectId="knife"/>
      <object objectId="meatcleaver"/>
      <object objectId="breadknife"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
    </section>
    <section id="sect349">
      <test canShoot="true">
        <randomTableIncrement increment="[ready.shotgun] || [ready.machinepistol] &amp;&amp; [ammo9mm] >= 6 ? 2 : -1"/>
      </test>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="6"><choiceState section="sect31" set="enabled"/></case>
        <case from="7"><choiceState section="sect103" set="enabled"/></case>
      </randomTable>
    </section>
  </sections>
</mechanics>
