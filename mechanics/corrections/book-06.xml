<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect1" in2026="792e1de6" reason="Pathsmanship opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect137" set="disabled"/>
      <choiceState section="sect225" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect2" in2026="dfb6b2fb" reason="The shop sells by the dose, with no limit, and its poison is the Concentrate.">
    <replace>
      <object objectId="laumspurpotion4" price="5" unlimited="true"/>
      <object objectId="potiongallowbrush" price="2" unlimited="true"/>
      <object objectId="rendalimelixir" price="7" unlimited="true"/>
      <object objectId="potionofstrength" price="4" unlimited="true"/>
      <object objectId="graveweedconcentrate" price="4" unlimited="true"/>
    </replace>
  </correction>

  <correction section="sect4" in2021="0b337f60" in2026="0b337f60" reason="By the footnote, a Special Item is lost only by a hero who has no ordinary Weapon.">
    <replace>
      <forfeit of="weapon" otherwise="weaponlike"/>
    </replace>
  </correction>

  <correction section="sect18" in2026="88e372e4" reason="Huntmastery opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect298" set="disabled"/>
      <choiceState section="sect214" set="disabled"/>
      <choiceState section="sect60" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect22" in2026="55f79b68" reason="Divination opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect151" set="disabled"/>
      <choiceState section="sect289" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect24" in2026="4b6a4ba4" reason="Nexus opens one more way; the Rope may still be tried, or the weapon left.">
    <replace>
      <test not="true" hasDiscipline="nexus">
        <choiceState section="sect276" set="disabled"/>
      </test>
      <test not="true" hasObject="rope|largerope">
        <choiceState section="sect101" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect26" in2021="75a2e86a" in2026="75a2e86a" reason="A 0 breaks the Jakan at once, even on the shot that would have ended the contest.">
    <after>
      <afterCombats>
        <test combatsWon="true">
          <choiceState section="sect252" set="enabled"/>
        </test>
        <test combatsWon="false">
          <choiceState section="sect183" set="enabled"/>
        </test>
        <test sectionVisited="sect298">
          <test expression="[COMBATRANDOM] == 0">
            <choiceState section="all" set="disabled"/>
            <choiceState section="sect335" set="enabled"/>
          </test>
        </test>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect35" in2021="3b0dad87" in2026="3b0dad87" reason="The rats spoil a Meal of Laumspur like any other.">
    <after>
      <drop objectId="laumspurmeal" count="99"/>
    </after>
  </correction>

  <correction section="sect39" in2026="edf29835" reason="Pathsmanship opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect143" set="disabled"/>
      <choiceState section="sect241" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect45" in2021="4dfff13f" in2026="4dfff13f" reason="The exchange needs the Silver Bow.">
    <after>
      <test not="true" hasObject="silverbowduadon">
        <choiceState section="sect212" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect73" in2026="d74c60b0" reason="Curing opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect337" set="disabled"/>
      <choiceState section="sect191" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect98" in2021="bc466f35" in2026="bc466f35" reason="The dealer buys any Weapon of the kinds on his slate.">
    <after>
      <sell objectId="bonesword" price="3"/>
      <sell objectId="captaindvalsword" price="3"/>
      <sell objectId="bonedagger" price="1"/>
      <sell objectId="jakan" price="6"/>
      <sell objectId="broninwarhammer" price="5"/>
    </after>
  </correction>

  <correction section="sect109" in2021="76759772" in2026="76759772" reason="The map is only for a hero who has none.">
    <amend>
      <object objectId="maptekaro"/>
      <test not="true" hasObject="maptekaro">
        <object objectId="maptekaro"/>
      </test>
    </amend>
  </correction>

  <correction section="sect116" in2021="41ca46b4" in2026="41ca46b4" reason="A hero who fled the hound can come back to the guild-house, and meets it again.">
    <after>
      <choiceSelected section="sect105">
        <resetSectionState sectionId="sect116"/>
      </choiceSelected>
    </after>
  </correction>

  <correction section="sect124" in2021="06a50dce" in2026="06a50dce" reason="The first choice asks whether a ticket was bought, not whether it was kept.">
    <after>
      <test sectionVisited="sect10">
        <choiceState section="sect59" set="enabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect139" in2021="7218d95e" in2026="7218d95e" reason="The assassin also carries an Axe.">
    <after>
      <object objectId="axe"/>
    </after>
  </correction>

  <correction section="sect151" in2026="ed0e3241" reason="Having seen the temple opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect108" set="disabled"/>
      <choiceState section="sect67" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect169" in2021="0db58b6d" in2026="6a3a60cf" reason="Anyone may run; only standing to defend is for those without the Lore-circle.">
    <replace>
      <test not="true" hasCircle="circleFire">
        <choiceState section="sect65" set="disabled"/>
      </test>
      <test hasCircle="circleFire">
        <choiceState section="sect222" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect232" in2021="12580495" in2026="12580495" reason="A Meal of Laumspur is a Meal too.">
    <amend>
      <test not="true" expression="[MEALS] >= 1"/>
      <test not="true" hasObject="meal|laumspurmeal"/>
    </amend>
    <amend>
      <drop objectId="meal"/>
      <test expression="[MEALS] == 0">
        <use objectId="laumspurmeal"/>
      </test>
      <drop objectId="meal"/>
    </amend>
  </correction>

  <correction section="sect247" in2026="be67cbfe" reason="Divination opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect13" set="disabled"/>
      <choiceState section="sect102" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect250" in2021="7255cbf2" in2026="7255cbf2" reason="A handful of berries costs 3 Crowns.">
    <amend>
      <test not="true" expression="[MONEY] > 0"/>
      <test not="true" expression="[MONEY] >= 3"/>
    </amend>
  </correction>

  <correction section="sect272" in2026="a5e695b9" reason="Curing opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect342" set="disabled"/>
      <choiceState section="sect100" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect295" in2026="9850de48" reason="The bearer of the Sommerswerd may flee too.">
    <omit>
      <choiceState section="sect182" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect299" in2026="e93f0a58" reason="Huntmastery opens one more way; the others are for anyone who wishes.">
    <replace>
      <test not="true" hasDiscipline="hntmstry">
        <choiceState section="sect114" set="disabled"/>
      </test>
      <test not="true" expression="[MONEY] >= 1">
        <choiceState section="sect161" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect305" in2026="8271d33a" reason="Divination opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect217" set="disabled"/>
      <choiceState section="sect169" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect316" in2026="08f27708" reason="Huntmastery opens one more way; the others are for anyone who wishes.">
    <replace>
      <test not="true" hasDiscipline="hntmstry">
        <choiceState section="sect114" set="disabled"/>
      </test>
      <test not="true" expression="[MONEY] >= 1">
        <choiceState section="sect161" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect318" in2026="8a9b4a81" reason="Animal Control opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect4" set="disabled"/>
      <choiceState section="sect349" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect320" in2026="a8625fdd" reason="Pathsmanship or Divination opens one more way; the others are for anyone who wishes.">
    <omit>
      <choiceState section="sect226" set="disabled"/>
      <choiceState section="sect127" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect332" in2021="3084f9e7" in2026="fb274211" reason="A hero with gold may order food or a room whatever his disciplines; one without goes to the card table.">
    <replace>
      <choiceState section="all" set="disabled"/>
      <test expression="[MONEY] == 0">
        <choiceState section="sect91" set="enabled"/>
      </test>
      <test expression="[MONEY] > 0">
        <choiceState section="sect172" set="enabled"/>
        <choiceState section="sect232" set="enabled"/>
        <test hasDiscipline="pthmnshp|dvnation">
          <choiceState section="sect346" set="enabled"/>
        </test>
      </test>
    </replace>
  </correction>

  <correction section="sect342" in2021="7255cbf2" in2026="7255cbf2" reason="A handful of berries costs 3 Crowns.">
    <amend>
      <test not="true" expression="[MONEY] > 0"/>
      <test not="true" expression="[MONEY] >= 3"/>
    </amend>
  </correction>
</corrections>
