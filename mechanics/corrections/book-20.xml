<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect15" in2026="bc197c75" reason="It is Deliverance that softens the wounds, not Assimilance.">
    <amend>
      <test hasDiscipline="assimila"/>
      <test hasDiscipline="deliver"/>
    </amend>
    <amend>
      <test not="true" hasDiscipline="assimila"/>
      <test not="true" hasDiscipline="deliver"/>
    </amend>
  </correction>

  <correction section="sect26" in2026="37b876e9" reason="The last choice is not for a Grand Crown with Grand Nexus.">
    <after>
      <test isChoiceEnabled="sect98">
        <choiceState section="sect224" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect32" in2026="df8277fa" reason="The mutants are undead, so the Sommerswerd and the Dessi Stone do double damage.">
    <after>
      <test currentWeapon="sommerswerd" hasDessiStone="true">
        <combat damageMultiplier="2"/>
      </test>
    </after>
  </correction>

  <correction section="sect41" in2026="b75a4d13" reason="Only Gold Crowns will do for the door, not other coins.">
    <amend>
      <test expression="[MONEY] > 0"/>
      <test expression="[CROWNS] > 0"/>
    </amend>
  </correction>

  <correction section="sect48" in2026="7b362918" reason="The 20 ENDURANCE come back even if Deliverance was used before, and the question is about Scade, not Torgar.">
    <amend>
      <useDeliverance/>
      <useDeliverance/>
      <test expression="[ENDURANCE] &lt;= 8">
        <endurance count="+20"/>
      </test>
    </amend>
    <amend>
      <test hasTag="torgar"/>
      <test hasTag="scade"/>
    </amend>
  </correction>

  <correction section="sect83" in2026="bc197c75" reason="It is Deliverance that softens the wounds, not Assimilance.">
    <amend>
      <test hasDiscipline="assimila"/>
      <test hasDiscipline="deliver"/>
    </amend>
    <amend>
      <test not="true" hasDiscipline="assimila"/>
      <test not="true" hasDiscipline="deliver"/>
    </amend>
  </correction>

  <correction section="sect100" in2026="2f261da8" reason="The ring must be kept, even at the cost of another Special Item.">
    <after>
      <test objectOnSection="kunaering">
        <choiceState section="all" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect103" in2026="cc1d26e4" reason="Only Gold Crowns go into the slots, not other coins.">
    <amend>
      <pick class="money" count="-2"/>
      <pick class="money" count="-Math.min(2, [CROWNS])"/>
    </amend>
  </correction>

  <correction section="sect106" in2026="d6e2bc7e" reason="The shock costs 4 ENDURANCE, and Assimilance opens the second choice at any rank.">
    <before>
      <endurance count="-4"/>
    </before>
    <after>
      <test hasDiscipline="assimila">
        <choiceState section="sect174" set="enabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect121" in2026="1a6eb468" reason="Against this undead foe the Sommerswerd or the Dessi Stone doubles every loss, a Kai-blast's and a Kai-ray's too.">
    <amend>
      <combat damageMultiplier="2"/>
      <test currentWeapon="sommerswerd" hasDessiStone="true">
        <combat damageMultiplier="2"/>
        <test hasDiscipline="kaisurge">
          <combat mindblastMultiplier="2" mindblastBonus="2" kaiSurgeBonus="4"/>
        </test>
      </test>
    </amend>
  </correction>

  <correction section="sect129" in2026="dcf7e411" reason="The loss is either one Backpack Item, for which an Arrow cannot stand in, or the Gold Crowns.">
    <replace>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="4">
          <forfeit of="backpack"/>
        </case>
        <case from="5">
          <pick class="money" count="-[CROWNS]"/>
        </case>
        <choiceState section="sect63" set="enabled"/>
      </randomTable>
    </replace>
  </correction>

  <correction section="sect139" in2026="5b46c703" reason="The amulet must be kept, even at the cost of another Special Item.">
    <after>
      <test objectOnSection="nzapokamulet">
        <choiceState section="all" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect151" in2026="dcf7e411" reason="The loss is either one Backpack Item, for which an Arrow cannot stand in, or the Gold Crowns.">
    <replace>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="4">
          <forfeit of="backpack"/>
        </case>
        <case from="5">
          <pick class="money" count="-[CROWNS]"/>
        </case>
        <choiceState section="sect63" set="enabled"/>
      </randomTable>
    </replace>
  </correction>

  <correction section="sect155" in2026="33d176f3" reason="The scarab must be kept, even at the cost of another Special Item.">
    <after>
      <test objectOnSection="scarabwinglessdragon">
        <choiceState section="all" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect157" in2026="d6e2bc7e" reason="Assimilance opens the second choice at any rank.">
    <after>
      <test hasDiscipline="assimila">
        <choiceState section="sect174" set="enabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect159" in2026="none" reason="The honey is thrown to the beast.">
    <after>
      <drop objectId="muntaaghoney"/>
    </after>
  </correction>

  <correction section="sect190" in2026="99dce7c8" reason="Any Dagger on the Weapons List will do.">
    <amend>
      <test hasObject="dagger"/>
      <test hasObject="dagger|bonedagger|luthadagger"/>
    </amend>
  </correction>

  <correction section="sect193" in2026="09be35c8" reason="Two points of the bonus are the magical sword's; another weapon does not get them.">
    <after>
      <test not="true" currentWeapon="sommerswerd|skarnska">
        <combat combatSkillModifierIncrement="-2"/>
      </test>
    </after>
  </correction>

  <correction section="sect195" in2026="add0a08b" reason="Only a Gold Crown goes into the slot, not other coins.">
    <amend>
      <pick class="money" count="-1"/>
      <pick class="money" count="-Math.min(1, [CROWNS])"/>
    </amend>
  </correction>

  <correction section="sect211" in2026="5f9b6d7f" reason="The bonus is Skarn-Ska's alone, and the Dessi Stone does double damage to this undead foe.">
    <amend>
      <combat combatSkillModifier="3"/>
      <test currentWeapon="skarnska">
        <combat combatSkillModifier="+3"/>
      </test>
      <test hasDessiStone="true">
        <combat damageMultiplier="2"/>
      </test>
    </amend>
  </correction>

  <correction section="sect222" in2026="f0760c8c" reason="The spirit-walk is optional.">
    <omit>
      <choiceState section="sect177" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect228" in2026="8fe4e327" reason="A Sun Prince with Assimilance may still draw either sword, or choose not to.">
    <omit>
      <test hasDiscipline="assimila"/>
    </omit>
    <after>
      <test hasDiscipline="assimila">
        <test expression="[KAILEVEL] >= 11">
          <choiceState section="sect273" set="enabled"/>
        </test>
      </test>
    </after>
  </correction>

  <correction section="sect259" in2026="81ec0d76" reason="The first choice asks for Animal Mastery, not Kai-surge.">
    <replace>
      <choiceState section="sect264" set="disabled"/>
      <choiceState section="sect66" set="disabled"/>
      <test hasDiscipline="anmlmstr">
        <test expression="[KAILEVEL] >= 10">
          <choiceState section="sect264" set="enabled"/>
          <choiceState section="sect142" set="disabled"/>
        </test>
      </test>
      <test hasDiscipline="kaisurge">
        <test expression="[KAILEVEL] >= 9">
          <choiceState section="sect66" set="enabled"/>
          <choiceState section="sect142" set="disabled"/>
        </test>
      </test>
    </replace>
  </correction>

  <correction section="sect261" in2026="a39f3e9d" reason="A hero who carries both kinds of weapon may use either.">
    <after>
      <test hasWeaponType="quarterstaff|mace|warhammer">
        <choiceState section="sect345" set="enabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect265" in2026="b75a4d13" reason="Only Gold Crowns will do for the door, not other coins.">
    <amend>
      <test expression="[MONEY] > 0"/>
      <test expression="[CROWNS] > 0"/>
    </amend>
  </correction>

  <correction section="sect281" in2026="6f181232" reason="The question is about Scade, not Torgar.">
    <amend>
      <test hasTag="torgar"/>
      <test hasTag="scade"/>
    </amend>
  </correction>

  <correction section="sect282" in2026="f5e05c79" reason="Kekataag is undead, so a weapon with the Dessi Stone does double damage.">
    <after>
      <test hasDessiStone="true">
        <combat damageMultiplier="2"/>
      </test>
    </after>
  </correction>

  <correction section="sect291" in2026="b2765886" reason="The hero shoots every Arrow that he has left.">
    <amend>
      <pick class="arrow" count="-1"/>
      <pick class="arrow" count="-[ARROWS]"/>
    </amend>
  </correction>

  <correction section="sect299" in2026="3ee95de4" reason="The burning blade adds 3 to COMBAT SKILL, besides the 2 of Animal Mastery.">
    <after>
      <combat combatSkillModifierIncrement="+3"/>
    </after>
  </correction>

  <correction section="sect300" in2026="b5d70e62" reason="The Jadin Amulet of book 15 adds 1 to a roll to escape ordinary missiles.">
    <after>
      <test hasObject="jadinamulet">
        <randomTableIncrement increment="+1"/>
      </test>
    </after>
  </correction>

  <correction section="sect303" in2026="7b362918" reason="Deliverance is not used here, and the question is about Scade, not Torgar.">
    <omit>
      <useDeliverance/>
    </omit>
    <amend>
      <test hasTag="torgar"/>
      <test hasTag="scade"/>
    </amend>
  </correction>

  <correction section="sect309" in2026="13e6bd46" reason="Only Gold Crowns go into the slots, not other coins.">
    <amend>
      <pick class="money" count="-2"/>
      <pick class="money" count="-Math.min(2, [CROWNS])"/>
    </amend>
  </correction>

  <correction section="sect336" in2026="54709863" reason="The last choice is not for a Grand Crown with Grand Nexus.">
    <after>
      <test isChoiceEnabled="sect98">
        <choiceState section="sect224" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect341" in2026="0307807f" reason="Rimoah gives the hero a Korlinium Scabbard.">
    <before>
      <pick objectId="korliniumscabbard"/>
    </before>
  </correction>
</corrections>
