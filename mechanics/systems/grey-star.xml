<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/grey-star.md has the rulings behind this file and those in ../grey-star/. -->
<system id="grey-star" extends="basic" name="Grey Star" es-name="Estrella Gris">
  <books order="grey-star-the-wizard|the-forbidden-city|beyond-the-nightmare-gate|war-of-the-wizards"/>

  <score id="willpower" min="-999" standIn="taramaSwallowed" name="Willpower" es-name="Voluntad"/>
  <score id="firstWillpower" hidden="true" name="Willpower at the outset" es-name="Voluntad inicial"/>
  <score id="lacking" hidden="true" name="Willpower lacking" es-name="Voluntad que falta"/>
  <score id="booksWon" hidden="true" name="Books won" es-name="Libros superados"/>
  <score id="taramaSwallowed" hidden="true" name="Tarama Seed" es-name="Semilla de Tarama"/>
  <score id="yabariWorn" hidden="true" name="Yabari Ointment on the skin" es-name="Ungüento de Yabari en la piel"/>
  <score id="karmoInForce" hidden="true" name="Karmo" es-name="Karmo"/>
  <score id="stolenNobles" hidden="true" name="Stolen Nobles" es-name="Nobles robados"/>
  <score id="leafwater" hidden="true" name="Leafwater" es-name="Agua de Hoja"/>

  <powers id="lesser" name="Lesser Magicks" es-name="Magias Menores">
    <power id="sorcery" name="Sorcery" es-name="Hechicería"
           text="Raw force, for shields and doors. The dearest in WILLPOWER." es-text="Fuerza pura, para escudos y puertas. La más cara en VOLUNTAD."/>
    <power id="enchantment" section="enchant" name="Enchantment" es-name="Encantamiento"
           text="Illusions, and sway over other minds." es-text="Ilusiones e influencia sobre otras mentes."/>
    <power id="elementalism" section="elementl" name="Elementalism" es-name="Elementalismo"
           text="Calls on air, fire, earth and water, which may misunderstand." es-text="Llama al aire, el fuego, la tierra y el agua, que pueden entenderte mal."/>
    <power id="alchemy" name="Alchemy" es-name="Alquimia"
           text="Potions, at no cost in WILLPOWER. Comes with a Herb Pouch." es-text="Pociones, sin gastar VOLUNTAD. Incluye una Bolsa de Hierbas."/>
    <power id="prophecy" name="Prophecy" es-name="Profecía"
           text="A glimpse of what lies ahead." es-text="Un vistazo a lo que te espera."/>
    <power id="psychomancy" section="psycmncy" name="Psychomancy" es-name="Psicomancia"
           text="Reads a thing’s past by touch." es-text="Lee el pasado de un objeto al tocarlo."/>
    <power id="evocation" section="evcation" name="Evocation" es-name="Evocación"
           text="Speaks with the dead, who ask a price." es-text="Habla con los muertos, que piden algo a cambio."/>
  </powers>
  <powers id="higher" name="Higher Magicks" es-name="Magias Mayores">
    <power id="thaumaturgy" section="thamtrgy" name="Thaumaturgy" es-name="Taumaturgia"
           text="Levitate, teleport, or shrug off blows." es-text="Levita, teletranspórtate o hazte invulnerable."/>
    <power id="telergy" name="Telergy" es-name="Telergia"
           text="Commands other minds outright." es-text="Domina por completo otras mentes."/>
    <power id="physiurgy" section="physirgy" name="Physiurgy" es-name="Fisiurgia"
           text="Wind, water and stone obey you." es-text="El viento, el agua y la piedra te obedecen."/>
    <power id="theurgy" name="Theurgy" es-name="Teúrgia"
           text="Greater potions, at no cost in WILLPOWER. Comes with a Herb Pouch." es-text="Pociones superiores, sin gastar VOLUNTAD. Incluye una Bolsa de Hierbas."/>
    <power id="visionary" section="visionry" name="Visionary" es-name="Videncia"
           text="Shows what is happening far away." es-text="Muestra lo que ocurre lejos."/>
    <power id="necromancy" section="necrmncy" name="Necromancy" es-name="Nigromancia"
           text="A light that evil things cannot bear." es-text="Una luz que los seres malignos no soportan."/>
  </powers>

  <container id="herbPouch" limit="[lesser.alchemy] || [higher.theurgy] ? 8 : 0" name="Herb Pouch" es-name="Bolsa de Hierbas"/>
  <purse name="Money" es-name="Dinero"/>
  <currency id="noble" name="Nobles" one="Noble" es-name="Nobles" es-one="Noble"/>

  <combat unarmed="-8"/>
  <spending score="willpower" with="wizardstaff"/>
  <bonus id="noStaff" combatSkill="[ARMED] &amp;&amp; ![wields.wizardstaff] ? -6 : 0" name="Without the Staff" es-name="Sin el Bastón"/>
  <bonus id="spentStaff" combatSkill="[wields.wizardstaff] &amp;&amp; [willpower] &lt;= 0 ? -6 : 0" name="No Willpower for the Staff" es-name="Sin Voluntad para el Bastón"/>
  <bonus id="daggerBesideStaff" combatSkill="[wields.wizardstaff] &amp;&amp; [has.jewelleddagger] ? 1 : 0" name="Jewelled Dagger" es-name="Daga Enjoyada"/>
  <bonus id="dippedStaff" combatSkill="[wields.wizardstaff] ? [leafwater] : 0" name="Leafwater" es-name="Agua de Hoja"/>

  <roll score="endurance" value="[BOOK] == 4 ? 30 : 20 + [RANDOM]"/>
  <roll score="willpower" anew="[BOOK] &lt; 4"
        value="[BOOK] == 4 ? 50 : 20 + [RANDOM] + ([BOOK] == 2 ? 10 : 5) * [booksWon]"/>
  <choose group="lesser" count="[VETERAN] ? 6 : 5"/>
  <choose group="higher" count="[BOOK] &lt; 4 ? 0 : [VETERAN] ? 5 : 4"/>
  <outfit objects="wizardstaff|meal|meal|meal|meal|map"/>

  <chart name="Action Chart" es-name="Carta de Acción">
    <panel show="combatSkill|willpower|endurance"/>
    <panel show="lesser"/>
    <panel show="higher" hideEmpty="true"/>
    <panel show="weapons"/>
    <panel show="backpack"/>
    <panel show="herbPouch" hideEmpty="true"/>
    <panel show="special" hideEmpty="true"/>
    <panel show="purse" hideEmpty="true"/>
  </chart>

  <weapons>
    <weapon id="wizardstaff" droppable="false">
      <name lang="en">Wizard’s Staff</name><name lang="es">Bastón de Mago</name>
      <description lang="en">Each round takes at least 1 WILLPOWER, and the enemy’s loss is multiplied by what you spend.</description>
      <description lang="es">Cada asalto gasta al menos 1 de VOLUNTAD, y el daño del enemigo se multiplica por lo que gastes.</description>
    </weapon>
  </weapons>

  <rules>
    <test expression="[taramaSwallowed]">
      <message text="The Tarama Seed will pay for your next spell or distant shot." es-text="La Semilla de Tarama pagará tu próximo hechizo o disparo a distancia."/>
    </test>

    <!-- A section that forces magic on the hero sets `lacking`. -->
    <test expression="[lacking]">
      <test expression="[ENDURANCE] > 2 * [lacking]">
        <optionalRule index="9" text="Pay 2 ENDURANCE for each point of WILLPOWER that you lacked" es-text="Pagar 2 de RESISTENCIA por cada punto de VOLUNTAD que te faltó">
          <endurance count="-2 * [lacking]"/>
          <score id="willpower" count="[lacking]"/>
        </optionalRule>
      </test>
      <choiceSelected section="all"><score id="lacking" set="0"/></choiceSelected>
    </test>

    <objectUsed objectId="karmo">
      <endurance count="[ENDURANCE]" beyondMost="true"/>
      <score id="willpower" count="Math.max(0, [willpower])"/>
      <randomNumber/>
      <endurance count="-[RANDOM]"/>
    </objectUsed>
    <!-- It wears off when the fight is over, or else when the hero moves on. -->
    <test expression="[karmoInForce]">
      <afterCombatTurn turn="any">
        <test combatsActive="false">
          <endurance count="-Math.floor([ENDURANCE] / 2)"/>
          <score id="willpower" count="-Math.floor(Math.max(0, [willpower]) / 2)"/>
          <score id="karmoInForce" set="0"/>
        </test>
      </afterCombatTurn>
      <choiceSelected section="all">
        <test expression="[karmoInForce]">
          <endurance count="-Math.floor([ENDURANCE] / 2)"/>
          <score id="willpower" count="-Math.floor(Math.max(0, [willpower]) / 2)"/>
          <score id="karmoInForce" set="0"/>
        </test>
      </choiceSelected>
    </test>
  </rules>
</system>
