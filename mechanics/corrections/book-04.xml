<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="equipmnt" in2021="b7364d6b" in2026="b7364d6b" reason="The hero is also given a Badge of Rank to wear.">
    <after>
      <test not="true" hasObject="badgeofrank">
        <pick objectId="badgeofrank"/>
      </test>
    </after>
  </correction>

  <correction section="sect12" in2021="1c29e404" in2026="1c29e404" reason="The footnote gives a Backpack only to a hero who has none.">
    <amend>
      <pick objectId="backpack"/>
      <test not="true" hasObject="backpack">
        <pick objectId="backpack"/>
      </test>
    </amend>
  </correction>

  <correction section="sect21" in2026="6a430fbc" reason="Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect134" set="disabled"/>
      <choiceState section="sect191" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect22" in2021="6c53eae2" in2026="6c53eae2" reason="A spare Torch is lit unless the Firesphere serves, and one other Backpack Item is lost, or a Weapon if there is none.">
    <replace>
      <test not="true" hasObject="firesphere">
        <drop objectId="torch"/>
        <forfeit of="backpack" otherwise="weapon"/>
      </test>
      <test once="true" hasObject="firesphere">
        <test once="true" expression="[BACKPACK-ITEMS-ON-ACTIONCHART] == 1">
          <test once="true" hasObject="torch">
            <forfeit of="weapon"/>
          </test>
          <test once="true" not="true" hasObject="torch">
            <forfeit of="backpack"/>
          </test>
        </test>
        <test once="true" expression="[BACKPACK-ITEMS-ON-ACTIONCHART] != 1">
          <forfeit of="backpack" otherwise="weapon"/>
        </test>
      </test>
    </replace>
  </correction>

  <correction section="sect29" in2026="4604fd1a" reason="The Firesphere opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect246" set="disabled"/>
      <choiceState section="sect183" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect40" in2026="026a71f9" reason="Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect55" set="disabled"/>
      <choiceState section="sect291" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect51" in2026="dedd6839" reason="Animal Kinship opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect328" set="disabled"/>
      <choiceState section="sect120" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect54" in2026="292b3a10" reason="The choice asks for Healing and the rank of Warmarn, which is eight disciplines, and anyone may eat the fungi.">
    <amend>
      <test hasDiscipline="tracking"/>
      <test hasDiscipline="healing"/>
    </amend>
    <amend>
      <test expression="[KAILEVEL] >= 6"/>
      <test expression="[KAILEVEL] >= 8"/>
    </amend>
    <omit>
      <choiceState section="sect201" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect70" in2026="dcec9ba0" reason="A hero with both the Medallion and a Guardian's Camouflage may use either.">
    <replace>
      <choiceState section="sect305" set="disabled"/>
      <choiceState section="sect49" set="disabled"/>
      <test hasObject="onyxmedallion">
        <choiceState section="sect305" set="enabled"/>
        <choiceState section="sect159" set="disabled"/>
      </test>
      <test hasDiscipline="camflage">
        <test expression="[KAILEVEL] >= 7">
          <choiceState section="sect49" set="enabled"/>
          <choiceState section="sect159" set="disabled"/>
        </test>
      </test>
    </replace>
  </correction>

  <correction section="sect79" in2021="9ca4bc93" in2026="9ca4bc93" reason="One of the Torches is lit at once, and the footnote gives the Tinderbox to a hero with no means of making fire.">
    <replace>
      <object objectId="torch" index="0"/>
      <object objectId="torch" index="1"/>
      <object objectId="torch" index="2"/>
      <object objectId="torch" index="3"/>
      <test hasObject="tinderbox|firesphere">
        <object objectId="tinderbox"/>
      </test>
      <test not="true" hasObject="tinderbox|firesphere">
        <pick objectId="tinderbox"/>
      </test>
    </replace>
  </correction>

  <correction section="sect87" in2026="7a12346a" reason="Sixth Sense or Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect199" set="disabled"/>
      <choiceState section="sect208" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect92" in2026="9a8d2c9b" reason="Sixth Sense opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect132" set="disabled"/>
      <choiceState section="sect301" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect113" in2026="a86b50da" reason="Only the attack is barred to a Warmarn; anyone may sneak across or turn back.">
    <omit>
      <choiceState section="sect316" set="disabled"/>
      <choiceState section="sect232" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect123" in2021="a995e1ce" in2026="a995e1ce" reason="One of the Torches is lit at once, and the footnote gives the Tinderbox to a hero with no means of making fire.">
    <replace>
      <object objectId="torch" index="0"/>
      <object objectId="torch" index="1"/>
      <object objectId="torch" index="2"/>
      <object objectId="torch" index="3"/>
      <object objectId="torch" index="4"/>
      <test hasObject="tinderbox|firesphere">
        <object objectId="tinderbox"/>
      </test>
      <test not="true" hasObject="tinderbox|firesphere">
        <pick objectId="tinderbox"/>
      </test>
    </replace>
  </correction>

  <correction section="sect165" in2021="7af68733" in2026="7af68733" reason="Any food in the Backpack serves as the Meal, and a hunter needs none.">
    <replace>
      <choiceSelected section="sect13">
        <test not="true" hasDiscipline="hunting">
          <test expression="[MEALS] == 0">
            <test not="true" hasObject="laumspurmeal|meal3">
              <endurance count="-3"/>
            </test>
            <test hasObject="laumspurmeal|meal3">
              <use objectId="laumspurmeal|meal3"/>
            </test>
          </test>
          <pick class="meal" count="-1"/>
        </test>
      </choiceSelected>
    </replace>
  </correction>

  <correction section="sect167" in2021="b1512ec3" in2026="b1512ec3" reason="The hero puts the miner's Backpack on, with its Meal inside; only the Shovel is optional.">
    <amend>
      <object objectId="backpack"/>
      <pick objectId="backpack"/>
    </amend>
    <amend>
      <object objectId="meal"/>
      <pick class="meal" count="1"/>
    </amend>
  </correction>

  <correction section="sect200" in2026="3c092739" reason="Hunting or a visit to Gorn Cove opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect133" set="disabled"/>
      <choiceState section="sect307" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect224" in2026="7a12346a" reason="Sixth Sense or Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect199" set="disabled"/>
      <choiceState section="sect208" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect244" in2026="fccf7012" reason="Anyone who wishes may take the right tunnel.">
    <omit>
      <choiceState section="sect11" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect254" in2026="2063a510" reason="Anyone may take the south tunnel instead.">
    <omit>
      <choiceState section="sect101" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect258" in2021="a52561f3" in2026="8f6c06ac" reason="Camouflage serves only from the rank of Guardian, which is seven disciplines, with or without the Medallion.">
    <replace>
      <choiceState section="sect305" set="disabled"/>
      <choiceState section="sect49" set="disabled"/>
      <test hasObject="onyxmedallion">
        <choiceState section="sect305" set="enabled"/>
        <choiceState section="sect159" set="disabled"/>
      </test>
      <test hasDiscipline="camflage">
        <test expression="[KAILEVEL] >= 7">
          <choiceState section="sect49" set="enabled"/>
          <choiceState section="sect159" set="disabled"/>
        </test>
      </test>
    </replace>
  </correction>

  <correction section="sect268" in2021="77ba94e0" in2026="77ba94e0" reason="The guards carry a Broadsword, not a Sword.">
    <amend>
      <object objectId="sword"/>
      <object objectId="broadsword"/>
    </amend>
  </correction>

  <correction section="sect270" in2021="e5a5d123" in2026="ae3bece5" reason="A hero with both kinds of light may use either, and only one with neither goes on in the dark.">
    <replace>
      <choiceState section="sect29" set="disabled"/>
      <choiceState section="sect168" set="disabled"/>
      <test hasObject="tinderbox">
        <test hasObject="torch">
          <choiceState section="sect29" set="enabled"/>
          <choiceState section="sect246" set="disabled"/>
        </test>
      </test>
      <test hasObject="firesphere">
        <choiceState section="sect168" set="enabled"/>
        <choiceState section="sect246" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect289" in2026="5fa4a73e" reason="The rank of Warmarn opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect5" set="disabled"/>
      <choiceState section="sect86" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect315" in2026="12f8f4cc" reason="Tracking opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect269" set="disabled"/>
      <choiceState section="sect145" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect322" in2021="1cc1fcd4" in2026="1cc1fcd4" reason="The hero may take one of the two tools.">
    <after>
      <pickLimit count="1"/>
    </after>
  </correction>
</corrections>
