<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect17" in2026="238e762f" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect73" set="disabled"/>
      <choiceState section="sect112" set="disabled"/>
      <choiceState section="sect128" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect19" in2021="f36db307" in2026="f36db307" reason="The guards take any two Backpack Items except Meals, and the Towel is listed as two.">
    <replace>
      <test objectOnSection="towel" expression="[BACKPACK-ITEMS-CNT-ON-SECTION] - [MEALS-CNT-ON-SECTION] >= 2">
        <choiceState section="sect49" set="disabled"/>
      </test>
      <test not="true" objectOnSection="towel" expression="[BACKPACK-ITEMS-CNT-ON-SECTION] - [MEALS-CNT-ON-SECTION] >= 2">
        <message text="To pay the guards, drop two Backpack Items that are not Meals." es-text="Para pagar a los guardias, deja dos objetos de la mochila que no sean comidas."/>
        <choiceState section="sect137" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect26" in2026="8dedb02e" reason="Mind Over Matter opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect127" set="disabled"/>
      <choiceState section="sect93" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect30" in2026="71bc3bfa" reason="The rank of Guardian opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect152" set="disabled"/>
      <choiceState section="sect124" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect51" in2026="62006968" reason="Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect96" set="disabled"/>
      <choiceState section="sect145" set="disabled"/>
      <choiceState section="sect13" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect63" in2021="e6eb6842" in2026="e6eb6842" reason="The cure is also called a healing potion, so those of the first two books serve as well.">
    <amend>
      <objectUsed objectId="laumspurpotion|laumspurpotion4|redpotionlaumspur"/>
      <objectUsed objectId="laumspurpotion|laumspurpotion4|redpotionlaumspur|healingpotion|healingpotion3"/>
    </amend>
  </correction>

  <correction section="sect79" in2026="67f9ca4e" reason="Camouflage with Hunting opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect86" set="disabled"/>
      <choiceState section="sect119" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect90" in2026="44bdee6e" reason="Healing opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect41" set="disabled"/>
      <choiceState section="sect103" set="disabled"/>
      <choiceState section="sect71" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect91" in2021="c4f01cab" in2026="c4f01cab" reason="This gaoler is fought with bare hands.">
    <after>
      <combat noWeapon="true"/>
    </after>
  </correction>

  <correction section="sect111" in2026="54edcac5" reason="Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect167" set="disabled"/>
      <choiceState section="sect44" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect112" in2026="8501a4f7" reason="Animal Kinship opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect64" set="disabled"/>
      <choiceState section="sect116" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect113" in2026="7cb6f8f0" reason="Healing opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect157" set="disabled"/>
      <choiceState section="sect188" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect126" in2026="325e147f" reason="Camouflage with Hunting opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect19" set="disabled"/>
      <choiceState section="sect119" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect128" in2026="fbcf1ea7" in2021="fbcf1ea7" reason="The section is entered twice in the pack, with the same harmless rule.">
    <merge/>
  </correction>

  <correction section="sect131" in2021="e3237f2e" in2026="e3237f2e" reason="A Dagger is among the things on the dais.">
    <after>
      <object objectId="dagger"/>
    </after>
  </correction>

  <correction section="sect136" in2026="435e458f" reason="A hero with Camouflage may still choose to attack.">
    <omit>
      <choiceState section="sect178" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect137" in2026="6a77bd11" reason="Tracking or Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect66" set="disabled"/>
      <choiceState section="sect149" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect142" in2026="384e9ac3" reason="Animal Kinship opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect12" set="disabled"/>
      <choiceState section="sect95" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect153" in2026="fd961074" reason="Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect75" set="disabled"/>
      <choiceState section="sect117" set="disabled"/>
      <choiceState section="sect169" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect163" in2026="ff9b19f0" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect174" set="disabled"/>
      <choiceState section="sect18" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect174" in2021="none" in2026="none" reason="The hero who goes for the guard's Sword gets it, as in 59 and 138.">
    <after>
      <choiceSelected section="sect4">
        <pick objectId="sword"/>
      </choiceSelected>
    </after>
  </correction>

  <correction section="sect224" in2026="1bc57fbb" reason="A hero with both Animal Kinship and the Onyx Medallion may use either.">
    <after>
      <test hasObject="onyxmedallion">
        <choiceState section="sect319" set="enabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect234" in2026="da1da444" reason="Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect352" set="disabled"/>
      <choiceState section="sect391" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect241" in2026="2b64be5b" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect225" set="disabled"/>
      <choiceState section="sect272" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect246" in2026="da1da444" reason="Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect352" set="disabled"/>
      <choiceState section="sect391" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect256" in2021="none" in2026="none" reason="Only a hero who has heard of Soushilla can ask for her by name.">
    <after>
      <test not="true" sectionVisited="sect237|sect276|sect356">
        <choiceState section="sect307" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect270" in2021="a2328463" in2026="a2328463" reason="Two Backpack Items are lost, the Towel being listed as two; a hero with none loses a Weapon and a Special Item instead.">
    <replace>
      <test once="true" expression="[BACKPACK-ITEMS-ON-ACTIONCHART] > 0">
        <test not="true" objectOnSection="towel">
          <forfeit count="2" of="backpack"/>
        </test>
      </test>
      <test once="true" expression="[BACKPACK-ITEMS-ON-ACTIONCHART] == 0">
        <forfeit of="weapon"/>
        <forfeit of="special"/>
      </test>
    </replace>
  </correction>

  <correction section="sect299" in2026="1b254c11" in2021="1b254c11" reason="The enemy is immune to Mindblast.">
    <after>
      <combat noMindblast="true"/>
    </after>
  </correction>

  <correction section="sect335" in2026="e04ec662" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect268" set="disabled"/>
      <choiceState section="sect390" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect337" in2026="2b64be5b" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect225" set="disabled"/>
      <choiceState section="sect272" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect355" in2026="98d2b466" in2021="98d2b466" reason="The enemy is immune to Mindblast.">
    <after>
      <combat noMindblast="true"/>
    </after>
  </correction>

  <correction section="sect386" in2026="febd4597" reason="Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect206" set="disabled"/>
      <choiceState section="sect346" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect396" in2026="9e24e7f5" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect322" set="disabled"/>
      <choiceState section="sect360" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect397" in2021="none" in2026="none" reason="Only a hero who has heard of Soushilla can ask for her by name.">
    <after>
      <test not="true" sectionVisited="sect237|sect276|sect356">
        <choiceState section="sect307" set="disabled"/>
      </test>
    </after>
  </correction>
</corrections>
