<?xml version="1.0" encoding="UTF-8"?>
<mechanics book="california-countdown" system="freeway-warrior">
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
    <section id="sect4">
      <shoot with="machinepistol"/>
    </section>
    <section id="sect5">
      <combat immuneTurns="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect6">
      <endurance count="-2"/>
    </section>
    <section id="sect8">
      <test expression="[weapons] > 0"><choiceState section="sect105" set="disabled"/></test>
    </section>
    <section id="sect9">
      <meal/>
    </section>
    <section id="sect11">
      <test expression="[medikit] >= 3">
        <optionalRule en-text="Treat the stings: one Medi-kit unit restores 4 ENDURANCE" es-text="Curar las picaduras: una unidad del Botiquín devuelve 4 puntos de RESISTENCIA">
          <score id="medikit" count="-1"/>
          <endurance count="4"/>
        </optionalRule>
      </test>
    </section>
    <section id="sect14">
      <test not="true" hasObject="pistol">
        <test not="true" expression="[has.machinepistol] &amp;&amp; [ammo9mm] &lt; 6"><choiceState section="sect82" set="disabled"/></test>
      </test>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect82" set="disabled"/></test>
      <test not="true" hasObject="machinepistol"><choiceState section="sect209" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 6"><choiceState section="sect209" set="disabled"/></test>
      <test not="true" hasObject="rifle"><choiceState section="sect254" set="disabled"/></test>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect254" set="disabled"/></test>
      <test not="true" hasObject="shotgun"><choiceState section="sect106" set="disabled"/></test>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect106" set="disabled"/></test>
    </section>
    <section id="sect16">
      <endurance count="-2"/>
      <meal need="drink"/>
    </section>
    <section id="sect18">
      <currentWeapon objectId="pistol"/>
      <test not="true" hasObject="pistol" once="true"><currentWeapon objectId="machinepistol"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="5"><choiceState section="sect98" set="enabled"/></case>
        <case from="6"><choiceState section="sect285" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect19">
      <test not="true" hasObject="solartorch|matches|lighter"><choiceState section="sect190" set="disabled"/></test>
      <test hasObject="solartorch|matches|lighter"><choiceState section="sect44" set="disabled"/></test>
    </section>
    <section id="sect21">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect22">
      <test hasObject="dagger|toolkit|screwdriver"><randomTableIncrement increment="3"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[fieldcraft]"/>
      <randomTable>
        <case to="9"><choiceState section="sect130" set="enabled"/></case>
        <case from="10"><choiceState section="sect277" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect24">
      <combat noWeapon="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect25">
      <shoot count="2"/>
    </section>
    <section id="sect26">
      <death/>
    </section>
    <section id="sect27">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect31">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTableIncrement increment="[fieldcraft]"/>
      <randomTable>
        <case to="12"><choiceState section="sect346" set="enabled"/></case>
        <case from="13"><choiceState section="sect258" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect33">
      <shoot/>
      <test canShoot="false"><choiceState section="sect158" set="disabled"/></test>
    </section>
    <section id="sect34">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="9"><choiceState section="sect186" set="enabled"/></case>
        <case from="10"><choiceState section="sect233" set="enabled"/></case>
      </randomTable>
      <test expression="[MOSTSHOTS] > 0 &amp;&amp; [guns] > 1">
        <message en-text="Make ready the gun that you mean to fire before you go on." es-text="Prepara el arma que quieras disparar antes de seguir."/>
      </test>
    </section>
    <section id="sect36">
      <test not="true" hasObject="rifle"><choiceState section="sect95" set="disabled"/></test>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect95" set="disabled"/></test>
    </section>
    <section id="sect37">
      <shoot/>
      <test canShoot="false"><choiceState section="sect270" set="disabled"/></test>
    </section>
    <section id="sect38">
      <death/>
    </section>
    <section id="sect41">
      <test canShoot="false"><choiceState section="sect90" set="disabled"/></test>
      <test not="true" hasObject="grenade"><choiceState section="sect107" set="disabled"/></test>
    </section>
    <section id="sect42">
      <currentWeapon objectId="pistol"/>
      <test not="true" hasObject="pistol" once="true"><currentWeapon objectId="machinepistol"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="9"><choiceState section="sect328" set="enabled"/></case>
        <case from="10"><choiceState section="sect271" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect43">
      <drop objectId="cbradio"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="5"><choiceState section="sect162" set="enabled"/></case>
        <case from="6" to="9"><choiceState section="sect292" set="enabled"/></case>
        <case from="10"><choiceState section="sect12" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect44">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTableIncrement increment="[ENDURANCE]"/>
      <randomTable>
        <case to="29"><choiceState section="sect140" set="enabled"/></case>
        <case from="30"><choiceState section="sect279" set="enabled"/></case>
      </randomTable>
      <test expression="[MOSTSHOTS] > 0 &amp;&amp; [guns] > 1">
        <message en-text="Make ready the gun that you mean to fire before you go on." es-text="Prepara el arma que quieras disparar antes de seguir."/>
      </test>
    </section>
    <section id="sect45">
      <test expression="[driving] + [ENDURANCE] > 24"><choiceState section="sect187" set="disabled"/></test>
      <test expression="[driving] + [ENDURANCE] &lt; 25"><choiceState section="sect165" set="disabled"/></test>
      <test expression="[driving] + [ENDURANCE] > 30"><choiceState section="sect165" set="disabled"/></test>
      <test expression="[driving] + [ENDURANCE] &lt; 31"><choiceState section="sect274" set="disabled"/></test>
    </section>
    <section id="sect46">
      <shoot/>
    </section>
    <section id="sect47">
      <object objectId="toolkit"/>
      <object objectId="towchain"/>
      <object objectId="boltcutters"/>
    </section>
    <section id="sect50">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTable>
        <case to="5"><choiceState section="sect137" set="enabled"/></case>
        <case from="6" to="8"><choiceState section="sect6" set="enabled"/></case>
        <case from="9"><choiceState section="sect240" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect51">
      <object objectId="binoculars"/>
      <object objectId="canteen"/>
      <object objectId="water" count="2"/>
      <object objectId="knife"/>
      <object objectId="dagger"/>
      <object objectId="machinepistol"/>
      <object objectId="machinepistol"/>
      <object objectId="ammo9mm" count="28"/>
      <object objectId="pistol"/>
      <object objectId="grenade"/>
      <object objectId="toolkit"/>
      <object objectId="meal"/>
    </section>
    <section id="sect55">
      <test not="true" hasObject="plastictube"><choiceState section="sect211" set="disabled"/></test>
      <test hasObject="plastictube"><choiceState section="sect76" set="disabled"/></test>
    </section>
    <section id="sect56">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect58">
      <endurance count="-5"/>
    </section>
    <section id="sect59">
      <test canShoot="false"><choiceState section="sect14" set="disabled"/></test>
    </section>
    <section id="sect60">
      <object objectId="fireextinguisher"/>
      <object objectId="fireaxe"/>
      <object objectId="medikit" count="3"/>
    </section>
    <section id="sect62">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="2"><choiceState section="sect55" set="enabled"/></case>
        <case from="3"><choiceState section="sect238" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect63">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTable>
        <case to="7"><choiceState section="sect58" set="enabled"/></case>
        <case from="8" to="10"><choiceState section="sect201" set="enabled"/></case>
        <case from="11"><choiceState section="sect329" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect64">
      <test canShoot="false"><choiceState section="sect325" set="disabled"/></test>
    </section>
    <section id="sect65">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="9"><choiceState section="sect194" set="enabled"/></case>
        <case from="10"><choiceState section="sect264" set="enabled"/></case>
      </randomTable>
      <test expression="[MOSTSHOTS] > 0 &amp;&amp; [guns] > 1">
        <message en-text="Make ready the gun that you mean to fire before you go on." es-text="Prepara el arma que quieras disparar antes de seguir."/>
      </test>
    </section>
    <section id="sect68">
      <currentWeapon objectId="shotgun"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="9"><choiceState section="sect313" set="enabled"/></case>
        <case from="10"><choiceState section="sect192" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect69">
      <object objectId="toolkit"/>
      <object objectId="engineoil"/>
    </section>
    <section id="sect70">
      <currentWeapon objectId="machinepistol"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="9"><choiceState section="sect205" set="enabled"/></case>
        <case from="10"><choiceState section="sect132" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect73">
      <endurance count="-3"/>
    </section>
    <section id="sect74">
      <object objectId="lighter"/>
    </section>
    <section id="sect75">
      <death/>
    </section>
    <section id="sect76">
      <endurance count="-4"/>
      <score id="water" set="4 + 4 * [has.canteen]"/>
    </section>
    <section id="sect78">
      <currentWeapon objectId="pistol"/>
      <test not="true" hasObject="pistol" once="true"><currentWeapon objectId="machinepistol"/></test>
      <shoot with="pistol"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect79">
      <death/>
    </section>
    <section id="sect81">
      <currentWeapon objectId="shotgun"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="6"><choiceState section="sect275" set="enabled"/></case>
        <case from="7"><choiceState section="sect191" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect82">
      <currentWeapon objectId="pistol"/>
      <test not="true" hasObject="pistol" once="true"><currentWeapon objectId="machinepistol"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="9"><choiceState section="sect94" set="enabled"/></case>
        <case from="10"><choiceState section="sect37" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect83">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect85">
      <meal need="drink"/>
      <meal need="drink"/>
    </section>
    <section id="sect86">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <test once="true" expression="[RANDOM] % 2 == 0"><choiceState section="sect197" set="enabled"/></test>
        <test not="true" once="true" expression="[RANDOM] % 2 == 0"><choiceState section="sect73" set="enabled"/></test>
      </randomTable>
    </section>
    <section id="sect87">
      <death/>
    </section>
    <section id="sect88">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="3"><choiceState section="sect117" set="enabled"/></case>
        <case from="4"><choiceState section="sect180" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect89">
      <combat immuneTurns="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect90">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="6"><choiceState section="sect178" set="enabled"/></case>
        <case from="7"><choiceState section="sect79" set="enabled"/></case>
      </randomTable>
      <test expression="[MOSTSHOTS] > 0 &amp;&amp; [guns] > 1">
        <message en-text="Make ready the gun that you mean to fire before you go on." es-text="Prepara el arma que quieras disparar antes de seguir."/>
      </test>
    </section>
    <section id="sect91">
      <test canShoot="false"><choiceState section="sect236" set="disabled"/></test>
    </section>
    <section id="sect94">
      <shoot/>
      <test canShoot="false"><choiceState section="sect270" set="disabled"/></test>
    </section>
    <section id="sect95">
      <shoot with="rifle"/>
    </section>
    <section id="sect96">
      <test not="true" hasObject="binoculars|telescope|combatviewer"><choiceState section="sect49" set="disabled"/></test>
      <test hasObject="binoculars|telescope|combatviewer"><choiceState section="sect223" set="disabled"/></test>
    </section>
    <section id="sect97">
      <meal need="drink"/>
    </section>
    <section id="sect98">
      <shoot/>
      <death/>
    </section>
    <section id="sect99">
      <object objectId="ammo9mm" count="2"/>
      <object objectId="ammo12g" count="4"/>
      <object objectId="ammo762" count="5"/>
      <object objectId="huntingknife"/>
    </section>
    <section id="sect101">
      <currentWeapon objectId="rifle"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="7"><choiceState section="sect275" set="enabled"/></case>
        <case from="8"><choiceState section="sect191" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect102">
      <endurance count="-2"/>
    </section>
    <section id="sect103">
      <shoot/>
    </section>
    <section id="sect104">
      <meal need="drink"/>
    </section>
    <section id="sect105">
      <pick objectId="huntingknife"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect106">
      <currentWeapon objectId="shotgun"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="8"><choiceState section="sect94" set="enabled"/></case>
        <case from="9"><choiceState section="sect37" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect107">
      <drop objectId="grenade"/>
    </section>
    <section id="sect108">
      <death/>
    </section>
    <section id="sect109">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="4"><choiceState section="sect252" set="enabled"/></case>
        <case from="5"><choiceState section="sect114" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect110">
      <score id="medikit" count="-1"/>
      <endurance count="-2"/>
      <meal need="drink"/>
      <meal need="drink"/>
    </section>
    <section id="sect111">
      <endurance count="-2"/>
      <test hasObject="monkeywrench|hammer|baseballbat"><randomTableIncrement increment="2"/></test>
      <test hasObject="fireaxe"><randomTableIncrement increment="4"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="9"><choiceState section="sect273" set="enabled"/></case>
        <case from="10"><choiceState section="sect72" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect113">
      <shoot/>
      <endurance count="-4"/>
    </section>
    <section id="sect115">
      <test not="true" hasObject="binoculars|telescope|combatviewer"><choiceState section="sect276" set="disabled"/></test>
      <test hasObject="binoculars|telescope|combatviewer"><choiceState section="sect301" set="disabled"/></test>
    </section>
    <section id="sect118">
      <drop objectId="fireextinguisher"/>
    </section>
    <section id="sect119">
      <endurance count="-1"/>
      <combat noWeapon="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect120">
      <test expression="[fieldcraft] + [perception] > 9"><choiceState section="sect314" set="disabled"/></test>
      <test expression="[fieldcraft] + [perception] &lt; 10"><choiceState section="sect188" set="disabled"/></test>
    </section>
    <section id="sect122">
      <currentWeapon objectId="machinepistol"/>
      <shoot with="machinepistol"/>
      <combat noWeapon="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect123">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="9"><choiceState section="sect194" set="enabled"/></case>
        <case from="10"><choiceState section="sect264" set="enabled"/></case>
      </randomTable>
      <test expression="[MOSTSHOTS] > 0 &amp;&amp; [guns] > 1">
        <message en-text="Make ready the gun that you mean to fire before you go on." es-text="Prepara el arma que quieras disparar antes de seguir."/>
      </test>
    </section>
    <section id="sect124">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="4"><choiceState section="sect317" set="enabled"/></case>
        <case from="5"><choiceState section="sect266" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect126">
      <test not="true" hasObject="pistol">
        <test not="true" expression="[has.machinepistol] &amp;&amp; [ammo9mm] &lt; 6"><choiceState section="sect18" set="disabled"/></test>
      </test>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect18" set="disabled"/></test>
      <test not="true" hasObject="machinepistol"><choiceState section="sect70" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 6"><choiceState section="sect70" set="disabled"/></test>
      <test not="true" hasObject="rifle"><choiceState section="sect299" set="disabled"/></test>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect299" set="disabled"/></test>
      <test not="true" hasObject="shotgun"><choiceState section="sect146" set="disabled"/></test>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect146" set="disabled"/></test>
    </section>
    <section id="sect129">
      <meal need="drink"/>
      <meal/>
    </section>
    <section id="sect130">
      <test canShoot="false"><choiceState section="sect90" set="disabled"/></test>
      <test not="true" hasObject="grenade"><choiceState section="sect107" set="disabled"/></test>
    </section>
    <section id="sect132">
      <shoot/>
    </section>
    <section id="sect133">
      <currentWeapon objectId="pistol"/>
      <test not="true" hasObject="pistol" once="true"><currentWeapon objectId="machinepistol"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="10"><choiceState section="sect313" set="enabled"/></case>
        <case from="11"><choiceState section="sect192" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect134">
      <endurance count="-10"/>
    </section>
    <section id="sect135">
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="3"><choiceState section="sect93" set="enabled"/></case>
        <case from="4"><choiceState section="sect303" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect137">
      <death/>
    </section>
    <section id="sect138">
      <test not="true" hasObject="pistol">
        <test not="true" expression="[has.machinepistol] &amp;&amp; [ammo9mm] &lt; 6"><choiceState section="sect78" set="disabled"/></test>
      </test>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect78" set="disabled"/></test>
      <test not="true" hasObject="machinepistol"><choiceState section="sect122" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 6"><choiceState section="sect122" set="disabled"/></test>
      <test not="true" hasObject="rifle"><choiceState section="sect193" set="disabled"/></test>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect193" set="disabled"/></test>
      <test not="true" hasObject="shotgun"><choiceState section="sect268" set="disabled"/></test>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect268" set="disabled"/></test>
      <!-- The story gives no way round this shot. -->
      <test canShoot="false"><choiceState section="sect78" set="enabled"/></test>
    </section>
    <section id="sect139">
      <endurance count="-2"/>
    </section>
    <section id="sect140">
      <combat noWeapon="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect142">
      <death/>
    </section>
    <section id="sect143">
      <shoot/>
    </section>
    <section id="sect144">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="13"><choiceState section="sect298" set="enabled"/></case>
        <case from="14"><choiceState section="sect176" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect146">
      <currentWeapon objectId="shotgun"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="5"><choiceState section="sect205" set="enabled"/></case>
        <case from="6"><choiceState section="sect132" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect148">
      <object objectId="compass"/>
      <object objectId="flickknife"/>
      <object objectId="meathook"/>
      <object objectId="pistol"/>
      <object objectId="ammo9mm" count="5"/>
    </section>
    <section id="sect150">
      <endurance count="2"/>
    </section>
    <section id="sect151">
      <meal need="drink"/>
    </section>
    <section id="sect153">
      <endurance count="-2"/>
    </section>
    <section id="sect154">
      <test not="true" hasObject="pistol">
        <test not="true" expression="[has.machinepistol] &amp;&amp; [ammo9mm] &lt; 6"><choiceState section="sect42" set="disabled"/></test>
      </test>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect42" set="disabled"/></test>
      <test not="true" hasObject="machinepistol"><choiceState section="sect248" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 6"><choiceState section="sect248" set="disabled"/></test>
      <test not="true" hasObject="rifle"><choiceState section="sect267" set="disabled"/></test>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect267" set="disabled"/></test>
      <test not="true" hasObject="shotgun"><choiceState section="sect302" set="disabled"/></test>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect302" set="disabled"/></test>
      <!-- The story gives no way round this shot. -->
      <test canShoot="false"><choiceState section="sect42" set="enabled"/></test>
    </section>
    <section id="sect157">
      <test canShoot="false"><choiceState section="sect270" set="disabled"/></test>
    </section>
    <section id="sect158">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="10"><choiceState section="sect287" set="enabled"/></case>
        <case from="11"><choiceState section="sect46" set="enabled"/></case>
      </randomTable>
      <test expression="[MOSTSHOTS] > 0 &amp;&amp; [guns] > 1">
        <message en-text="Make ready the gun that you mean to fire before you go on." es-text="Prepara el arma que quieras disparar antes de seguir."/>
      </test>
    </section>
    <section id="sect159">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect162">
      <death/>
    </section>
    <section id="sect164">
      <death/>
    </section>
    <section id="sect165">
      <endurance count="-4"/>
    </section>
    <section id="sect167">
      <object objectId="solartorch"/>
      <object objectId="rifle"/>
      <object objectId="ammo762" count="8"/>
    </section>
    <section id="sect168">
      <drop objectId="currentweapon"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[fieldcraft]"/>
      <randomTable>
        <case to="11"><choiceState section="sect21" set="enabled"/></case>
        <case from="12"><choiceState section="sect8" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect169">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="14"><choiceState section="sect297" set="enabled"/></case>
        <case from="15"><choiceState section="sect139" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect170">
      <endurance count="-2"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[ENDURANCE]"/>
      <randomTable>
        <case to="24"><choiceState section="sect269" set="enabled"/></case>
        <case from="25"><choiceState section="sect77" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect172">
      <meal need="drink"/>
      <meal/>
    </section>
    <section id="sect173">
      <test expression="[medikit] &lt; 1"><choiceState section="sect265" set="disabled"/></test>
    </section>
    <section id="sect174">
      <test not="true" hasObject="plastictube"><choiceState section="sect211" set="disabled"/></test>
      <test hasObject="plastictube"><choiceState section="sect76" set="disabled"/></test>
    </section>
    <section id="sect175">
      <drop objectId="teargas"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[ENDURANCE]"/>
      <randomTable>
        <case to="24"><choiceState section="sect261" set="enabled"/></case>
        <case from="25"><choiceState section="sect5" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect176">
      <test canShoot="false"><choiceState section="sect25" set="disabled"/></test>
    </section>
    <section id="sect177">
      <test canShoot="true">
        <test expression="[ready.rifle] || [ready.machinepistol] &amp;&amp; [ammo9mm] >= 6"><randomTableIncrement increment="2"/></test>
      </test>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="8"><choiceState section="sect222" set="enabled"/></case>
        <case from="9"><choiceState section="sect345" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect178">
      <shoot/>
    </section>
    <section id="sect180">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect181">
      <combat immuneTurns="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect182">
      <shoot with="shotgun"/>
    </section>
    <section id="sect183">
      <meal need="drink"/>
    </section>
    <section id="sect184">
      <meal need="drink"/>
      <test not="true" hasObject="combatviewer"><choiceState section="sect39" set="disabled"/></test>
      <test hasObject="combatviewer"><choiceState section="sect125" set="disabled"/></test>
    </section>
    <section id="sect185">
      <endurance count="-5"/>
    </section>
    <section id="sect186">
      <shoot/>
    </section>
    <section id="sect187">
      <death/>
    </section>
    <section id="sect190">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTableIncrement increment="[ENDURANCE]"/>
      <randomTable>
        <case to="26"><choiceState section="sect159" set="enabled"/></case>
        <case from="27"><choiceState section="sect291" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect191">
      <shoot/>
    </section>
    <section id="sect192">
      <shoot/>
    </section>
    <section id="sect193">
      <currentWeapon objectId="rifle"/>
      <shoot with="rifle"/>
      <combat noWeapon="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect194">
      <shoot/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="8"><choiceState section="sect38" set="enabled"/></case>
        <case from="9"><choiceState section="sect257" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect196">
      <test not="true" hasObject="grenade"><choiceState section="sect239" set="disabled"/></test>
      <test not="true" hasObject="teargas"><choiceState section="sect175" set="disabled"/></test>
      <test canShoot="false"><choiceState section="sect126" set="disabled"/></test>
    </section>
    <section id="sect197">
      <death/>
    </section>
    <section id="sect198">
      <test canShoot="false"><choiceState section="sect90" set="disabled"/></test>
      <test not="true" hasObject="grenade"><choiceState section="sect107" set="disabled"/></test>
    </section>
    <section id="sect199">
      <shoot with="rifle"/>
    </section>
    <section id="sect200">
      <meal need="drink"/>
    </section>
    <section id="sect201">
      <endurance count="-3"/>
    </section>
    <section id="sect203">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect205">
      <shoot/>
      <combat immuneTurns="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect206">
      <object objectId="geigercounter"/>
      <object objectId="leadapron"/>
    </section>
    <section id="sect207">
      <test not="true" hasObject="rifle"><choiceState section="sect36" set="disabled"/></test>
      <test hasObject="rifle"><choiceState section="sect154" set="disabled"/></test>
    </section>
    <section id="sect208">
      <death/>
    </section>
    <section id="sect209">
      <currentWeapon objectId="machinepistol"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="7"><choiceState section="sect94" set="enabled"/></case>
        <case from="8"><choiceState section="sect37" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect211">
      <endurance count="3"/>
      <score id="water" set="4 + 4 * [has.canteen]"/>
    </section>
    <section id="sect213">
      <test not="true" hasObject="fireextinguisher"><choiceState section="sect118" set="disabled"/></test>
      <test hasObject="fireextinguisher"><choiceState section="sect244" set="disabled"/></test>
    </section>
    <section id="sect214">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTableIncrement increment="[ENDURANCE]"/>
      <randomTable>
        <case to="22"><choiceState section="sect134" set="enabled"/></case>
        <case from="23"><choiceState section="sect66" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect215">
      <object objectId="medikit" count="4"/>
      <object objectId="shotgun"/>
      <object objectId="knife"/>
      <object objectId="ammo12g" count="2"/>
    </section>
    <section id="sect216">
      <test not="true" hasObject="facemask"><endurance count="-2"/></test>
    </section>
    <section id="sect217">
      <test canShoot="false"><choiceState section="sect270" set="disabled"/></test>
    </section>
    <section id="sect218">
      <test canShoot="false"><choiceState section="sect34" set="disabled"/></test>
      <test canShoot="true"><choiceState section="sect119" set="disabled"/></test>
    </section>
    <section id="sect221">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="5"><choiceState section="sect162" set="enabled"/></case>
        <case from="6" to="9"><choiceState section="sect292" set="enabled"/></case>
        <case from="10"><choiceState section="sect12" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect222">
      <shoot/>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <test once="true" expression="[RANDOM] % 2 == 0"><choiceState section="sect73" set="enabled"/></test>
        <test not="true" once="true" expression="[RANDOM] % 2 == 0"><choiceState section="sect197" set="enabled"/></test>
      </randomTable>
    </section>
    <section id="sect223">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTable>
        <case to="7"><choiceState section="sect58" set="enabled"/></case>
        <case from="8" to="10"><choiceState section="sect201" set="enabled"/></case>
        <case from="11"><choiceState section="sect329" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect224">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTableIncrement increment="[ENDURANCE]"/>
      <randomTable>
        <case to="25"><choiceState section="sect333" set="enabled"/></case>
        <case from="26" to="29"><choiceState section="sect170" set="enabled"/></case>
        <case from="30"><choiceState section="sect102" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect226">
      <currentWeapon objectId="machinepistol"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="6"><choiceState section="sect275" set="enabled"/></case>
        <case from="7"><choiceState section="sect191" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect229">
      <endurance count="3"/>
    </section>
    <section id="sect230">
      <currentWeapon objectId="machinepistol"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="8"><choiceState section="sect313" set="enabled"/></case>
        <case from="9"><choiceState section="sect192" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect232">
      <endurance count="-2"/>
      <meal need="drink"/>
    </section>
    <section id="sect233">
      <shoot/>
    </section>
    <section id="sect234">
      <test not="true" expression="[ARMED]"><combat combatSkillModifier="2"/></test>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect236">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="5"><choiceState section="sect33" set="enabled"/></case>
        <case from="6"><choiceState section="sect143" set="enabled"/></case>
      </randomTable>
      <test expression="[MOSTSHOTS] > 0 &amp;&amp; [guns] > 1">
        <message en-text="Make ready the gun that you mean to fire before you go on." es-text="Prepara el arma que quieras disparar antes de seguir."/>
      </test>
    </section>
    <section id="sect238">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTableIncrement increment="[ENDURANCE]"/>
      <randomTable>
        <case to="27"><choiceState section="sect87" set="enabled"/></case>
        <case from="28"><choiceState section="sect174" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect239">
      <drop objectId="grenade"/>
      <combat immuneTurns="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect242">
      <object objectId="binoculars"/>
      <object objectId="canteen"/>
      <object objectId="water" count="2"/>
      <object objectId="knife"/>
      <object objectId="dagger"/>
      <object objectId="machinepistol"/>
      <object objectId="machinepistol"/>
      <object objectId="ammo9mm" count="28"/>
      <object objectId="pistol"/>
      <object objectId="grenade"/>
      <object objectId="toolkit"/>
      <object objectId="meal"/>
    </section>
    <section id="sect243">
      <meal/>
    </section>
    <section id="sect244">
      <endurance count="-4"/>
    </section>
    <section id="sect245">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTableIncrement increment="[ENDURANCE]"/>
      <randomTable>
        <case to="22"><choiceState section="sect108" set="enabled"/></case>
        <case from="23"><choiceState section="sect116" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect248">
      <currentWeapon objectId="machinepistol"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="7"><choiceState section="sect328" set="enabled"/></case>
        <case from="8"><choiceState section="sect4" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect253">
      <endurance count="3"/>
    </section>
    <section id="sect254">
      <currentWeapon objectId="rifle"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="9"><choiceState section="sect94" set="enabled"/></case>
        <case from="10"><choiceState section="sect37" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect255">
      <shoot/>
    </section>
    <section id="sect256">
      <drop objectId="grenade"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="7"><choiceState section="sect330" set="enabled"/></case>
        <case from="8"><choiceState section="sect212" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect257">
      <endurance count="-1"/>
    </section>
    <section id="sect259">
      <test canShoot="false"><choiceState section="sect177" set="disabled"/></test>
    </section>
    <section id="sect261">
      <death/>
    </section>
    <section id="sect264">
      <shoot/>
    </section>
    <section id="sect265">
      <score id="medikit" count="-3"/>
    </section>
    <section id="sect266">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTable>
        <case to="8"><choiceState section="sect142" set="enabled"/></case>
        <case from="9"><choiceState section="sect219" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect267">
      <currentWeapon objectId="rifle"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="8"><choiceState section="sect328" set="enabled"/></case>
        <case from="9"><choiceState section="sect199" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect268">
      <currentWeapon objectId="shotgun"/>
      <shoot with="shotgun"/>
      <combat noWeapon="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect269">
      <death/>
    </section>
    <section id="sect270">
      <test not="true" hasObject="pistol">
        <test not="true" expression="[has.machinepistol] &amp;&amp; [ammo9mm] &lt; 6"><choiceState section="sect133" set="disabled"/></test>
      </test>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect133" set="disabled"/></test>
      <test not="true" hasObject="machinepistol"><choiceState section="sect230" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 6"><choiceState section="sect230" set="disabled"/></test>
      <test not="true" hasObject="rifle"><choiceState section="sect336" set="disabled"/></test>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect336" set="disabled"/></test>
      <test not="true" hasObject="shotgun"><choiceState section="sect68" set="disabled"/></test>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect68" set="disabled"/></test>
    </section>
    <section id="sect271">
      <shoot with="pistol"/>
    </section>
    <section id="sect272">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTableIncrement increment="[ENDURANCE]"/>
      <randomTable>
        <case to="17"><choiceState section="sect63" set="enabled"/></case>
        <case from="18"><choiceState section="sect149" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect273">
      <endurance count="-5"/>
    </section>
    <section id="sect275">
      <shoot/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="sect161" set="enabled"/></afterCombats>
      <afterCombatTurn turn="4">
        <test combatsWon="false">
          <disableCombats/>
          <choiceState section="sect128" set="enabled"/>
        </test>
      </afterCombatTurn>
    </section>
    <section id="sect279">
      <shoot/>
    </section>
    <section id="sect280">
      <endurance count="-1"/>
    </section>
    <section id="sect281">
      <test canShoot="false"><choiceState section="sect158" set="disabled"/></test>
    </section>
    <section id="sect282">
      <test canShoot="false"><choiceState section="sect14" set="disabled"/></test>
    </section>
    <section id="sect283">
      <test expression="[weapons] &lt; 1"><choiceState section="sect168" set="disabled"/></test>
    </section>
    <section id="sect284">
      <combat immuneTurns="2"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect285">
      <shoot/>
      <combat immuneTurns="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect287">
      <death/>
    </section>
    <section id="sect288">
      <death/>
    </section>
    <section id="sect289">
      <test not="true" hasObject="combatviewer"><choiceState section="sect67" set="disabled"/></test>
      <test hasObject="combatviewer"><choiceState section="sect332" set="disabled"/></test>
    </section>
    <section id="sect290">
      <test not="true" hasObject="pistol">
        <test not="true" expression="[has.machinepistol] &amp;&amp; [ammo9mm] &lt; 6"><choiceState section="sect307" set="disabled"/></test>
      </test>
      <test expression="[ammo9mm] &lt; 1"><choiceState section="sect307" set="disabled"/></test>
      <test not="true" hasObject="machinepistol"><choiceState section="sect226" set="disabled"/></test>
      <test expression="[ammo9mm] &lt; 6"><choiceState section="sect226" set="disabled"/></test>
      <test not="true" hasObject="rifle"><choiceState section="sect101" set="disabled"/></test>
      <test expression="[ammo762] &lt; 1"><choiceState section="sect101" set="disabled"/></test>
      <test not="true" hasObject="shotgun"><choiceState section="sect81" set="disabled"/></test>
      <test expression="[ammo12g] &lt; 1"><choiceState section="sect81" set="disabled"/></test>
      <!-- The story gives no way round this shot. -->
      <test canShoot="false"><choiceState section="sect307" set="enabled"/></test>
    </section>
    <section id="sect292">
      <endurance count="-2"/>
    </section>
    <section id="sect294">
      <shoot/>
      <endurance count="-2"/>
    </section>
    <section id="sect297">
      <death/>
    </section>
    <section id="sect298">
      <endurance count="-2"/>
      <test canShoot="false"><choiceState section="sect25" set="disabled"/></test>
    </section>
    <section id="sect299">
      <currentWeapon objectId="rifle"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="5"><choiceState section="sect98" set="enabled"/></case>
        <case from="6"><choiceState section="sect285" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect300">
      <test not="true" hasObject="binoculars|telescope|combatviewer"><choiceState section="sect251" set="disabled"/></test>
      <test hasObject="binoculars|telescope|combatviewer"><choiceState section="sect338" set="disabled"/></test>
    </section>
    <section id="sect302">
      <currentWeapon objectId="shotgun"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="7"><choiceState section="sect328" set="enabled"/></case>
        <case from="8"><choiceState section="sect182" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect303">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect304">
      <test not="true" hasObject="grenade"><choiceState section="sect256" set="disabled"/></test>
    </section>
    <section id="sect305">
      <object objectId="machinepistol"/>
      <object objectId="ammo9mm" count="12"/>
      <object objectId="solartorch"/>
      <object objectId="binoculars"/>
      <object objectId="grenade"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="meal"/>
      <object objectId="rope"/>
      <object objectId="knife"/>
    </section>
    <section id="sect307">
      <currentWeapon objectId="pistol"/>
      <test not="true" hasObject="pistol" once="true"><currentWeapon objectId="machinepistol"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="7"><choiceState section="sect275" set="enabled"/></case>
        <case from="8"><choiceState section="sect191" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect310">
      <test expression="[perception] + [fieldcraft] > 10"><choiceState section="sect203" set="disabled"/></test>
      <test expression="[perception] + [fieldcraft] &lt; 11"><choiceState section="sect166" set="disabled"/></test>
    </section>
    <section id="sect312">
      <object objectId="pistol"/>
      <object objectId="ammo9mm" count="10"/>
      <object objectId="club"/>
      <object objectId="canteen"/>
      <object objectId="water" count="2"/>
      <object objectId="lighter"/>
      <object objectId="solartorch"/>
      <endurance count="-2"/>
      <meal need="drink"/>
    </section>
    <section id="sect313">
      <shoot/>
      <combat immuneTurns="1"/>
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect314">
      <test canShoot="false"><choiceState section="sect103" set="disabled"/></test>
    </section>
    <section id="sect316">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTableIncrement increment="[stealth]"/>
      <randomTable>
        <case to="9"><choiceState section="sect113" set="enabled"/></case>
        <case from="10" to="14"><choiceState section="sect294" set="enabled"/></case>
        <case from="15"><choiceState section="sect255" set="enabled"/></case>
      </randomTable>
      <test expression="[MOSTSHOTS] > 0 &amp;&amp; [guns] > 1">
        <message en-text="Make ready the gun that you mean to fire before you go on." es-text="Prepara el arma que quieras disparar antes de seguir."/>
      </test>
    </section>
    <section id="sect318">
      <test not="true" hasObject="cbradio"><choiceState section="sect43" set="disabled"/></test>
      <test hasObject="cbradio"><choiceState section="sect221" set="disabled"/></test>
    </section>
    <section id="sect322">
      <object objectId="pistol"/>
      <object objectId="knife"/>
      <object objectId="ammo9mm" count="5"/>
      <object objectId="medikit" count="1"/>
    </section>
    <section id="sect323">
      <test expression="[perception] + [fieldcraft] > 10"><choiceState section="sect281" set="disabled"/></test>
      <test expression="[perception] + [fieldcraft] &lt; 11"><choiceState section="sect91" set="disabled"/></test>
    </section>
    <section id="sect325">
      <shoot/>
    </section>
    <section id="sect328">
      <shoot/>
      <test canShoot="false"><choiceState section="sect75" set="disabled"/></test>
    </section>
    <section id="sect330">
      <endurance count="-3"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[perception]"/>
      <randomTable>
        <case to="7"><choiceState section="sect92" set="enabled"/></case>
        <case from="8"><choiceState section="sect280" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect331">
      <test canShoot="false"><choiceState section="sect270" set="disabled"/></test>
    </section>
    <section id="sect333">
      <death/>
    </section>
    <section id="sect335">
      <object objectId="pistol"/>
      <object objectId="ammo9mm" count="14"/>
      <object objectId="meal"/>
      <object objectId="grenade"/>
    </section>
    <section id="sect336">
      <currentWeapon objectId="rifle"/>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[shooting]"/>
      <randomTable>
        <case to="10"><choiceState section="sect313" set="enabled"/></case>
        <case from="11"><choiceState section="sect192" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect337">
      <numberPicker min="1" max="350" en-text="Which number is missing?" es-text="¿Qué número falta?" en-actionButton="Try it" es-actionButton="Probar"/>
      <numberPickerChoosed>
        <test expression="[NUMBERPICKER] == 28"><goToSection section="sect28"/></test>
        <test expression="[NUMBERPICKER] != 28"><toast en-text="The lock stays shut." es-text="La cerradura sigue cerrada."/></test>
      </numberPickerChoosed>
    </section>
    <section id="sect341">
      <object objectId="pistol"/>
      <object objectId="rifle"/>
      <object objectId="ammo762" count="5"/>
      <object objectId="ammo9mm" count="18"/>
      <object objectId="ammo12g" count="3"/>
    </section>
    <section id="sect343">
      <test hasObject="flexiblesaw|boltcutters|wirecutters"><randomTableIncrement increment="3"/></test>
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[fieldcraft]"/>
      <randomTable>
        <case to="8"><choiceState section="sect185" set="enabled"/></case>
        <case from="9"><choiceState section="sect7" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect344">
      <object objectId="solartorch"/>
      <object objectId="toolkit"/>
      <object objectId="boltcutters"/>
    </section>
    <section id="sect345">
      <shoot/>
    </section>
    <section id="sect346">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[medikit]"/>
      <randomTable>
        <case to="12"><choiceState section="sect288" set="enabled"/></case>
        <case from="13"><choiceState section="sect110" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect348">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[driving]"/>
      <randomTable>
        <case to="7"><choiceState section="sect58" set="enabled"/></case>
        <case from="8" to="10"><choiceState section="sect201" set="enabled"/></case>
        <case from="11"><choiceState section="sect329" set="enabled"/></case>
      </randomTable>
    </section>
  </sections>
</mechanics>
