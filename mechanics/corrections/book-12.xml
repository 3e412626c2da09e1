<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect6" in2026="393f3814" in2021="03ee0548" reason="The Sommerswerd is thrown, so a Mentora's Weaponmastery adds to the roll.">
    <after>
      <randomTableIncrement increment="+[THROWBONUS]"/>
    </after>
  </correction>

  <correction section="sect12" in2026="bdc702c3" in2021="bdc702c3" reason="No Arrow is shot here; the one shot is paid for in the next section.">
    <omit>
      <pick class="arrow" count="-1"/>
    </omit>
  </correction>

  <correction section="sect43" in2026="a788cf17" reason="Half the Kika are paid; an odd coin stays with the hero.">
    <replace>
      <pick class="money" count="-Math.floor([KIKA] / 2)" currency="kika"/>
    </replace>
  </correction>

  <correction section="sect52" in2026="25dcf66e" reason="Kika that do not fit in the purse can be taken once the hero has made room.">
    <amend>
      <pick class="money" count="20" currency="kika"/>
      <test expression="[MONEY] &gt; 48">
        <object objectId="money" count="20" currency="kika"/>
      </test>
      <test not="true" expression="[MONEY] &gt; 48">
        <pick class="money" count="20" currency="kika"/>
      </test>
    </amend>
  </correction>

  <correction section="sect61" in2026="b335c951" reason="The least bet is 10 Kika.">
    <amend>
      <numberPicker text="The stake" es-text="La apuesta" min="1" money="true" currency="kika"/>
      <numberPicker text="How many Kika do you bet?" es-text="¿Cuántas kikas apuestas?" min="10" money="true" currency="kika"/>
    </amend>
    <after>
      <test expression="[KIKA] &lt; 10">
        <choiceState section="all" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect68" in2026="48709392" in2021="48709392" reason="The penalty is for a short weapon, and not for bare hands.">
    <amend>
      <combat combatSkillModifier="-2"/>
      <test hasCurrentWeapon="true">
        <combat combatSkillModifier="-2"/>
      </test>
    </amend>
  </correction>

  <correction section="sect79" in2026="eca8d74e" reason="Kika that do not fit in the purse can be taken once the hero has made room.">
    <amend>
      <pick class="money" count="30" currency="kika"/>
      <test expression="[MONEY] &gt; 47">
        <object objectId="money" count="30" currency="kika"/>
      </test>
      <test not="true" expression="[MONEY] &gt; 47">
        <pick class="money" count="30" currency="kika"/>
      </test>
    </amend>
  </correction>

  <correction section="sect88" in2026="8a18e21e" in2021="8a18e21e" reason="The Dagger of Vashna or Helshezag adds 12 in all, and no other weapon gains by Helgedad.">
    <amend>
      <test currentWeapon="daggerofvashna|sommerswerd"/>
      <test currentWeapon="daggerofvashna"/>
    </amend>
    <amend>
      <combat combatSkillModifier="+14"/>
      <combat combatSkillModifier="+7"/>
    </amend>
  </correction>

  <correction section="sect139" in2026="8aef0135" reason="Kika that do not fit in the purse can be taken once the hero has made room.">
    <amend>
      <pick class="money" count="60" currency="kika"/>
      <test expression="[MONEY] &gt; 44">
        <object objectId="money" count="60" currency="kika"/>
      </test>
      <test not="true" expression="[MONEY] &gt; 44">
        <pick class="money" count="60" currency="kika"/>
      </test>
    </amend>
  </correction>

  <correction section="sect145" in2026="2e29d9ec" in2021="2e29d9ec" reason="The Pouch of Herbs proves to be the Adgana.">
    <replace>
      <test not="true" hasObject="herbpouch12">
        <object objectId="pouchadgana"/>
      </test>
      <test hasObject="herbpouch12">
        <drop objectId="herbpouch12"/>
        <pick objectId="pouchadgana"/>
      </test>
    </replace>
  </correction>

  <correction section="sect184" in2026="28a00a23" reason="The least bet in the next section is 10 Kika.">
    <replace>
      <test expression="[KIKA] &lt; 10">
        <choiceState section="sect61" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect201" in2026="none" in2021="none" reason="The hero throws the herbs away.">
    <after>
      <drop objectId="herbpouch12"/>
    </after>
  </correction>

  <correction section="sect228" in2026="b7b0580a" reason="Kika that do not fit in the purse can be taken once the hero has made room.">
    <amend>
      <pick class="money" count="40" currency="kika"/>
      <test expression="[MONEY] &gt; 46">
        <object objectId="money" count="40" currency="kika"/>
      </test>
      <test not="true" expression="[MONEY] &gt; 46">
        <pick class="money" count="40" currency="kika"/>
      </test>
    </amend>
  </correction>

  <correction section="sect230" in2026="f2caf7b9" in2021="f2caf7b9" reason="The erratum that the footnote points to suggests 12 for the weapon in place of 7.">
    <after>
      <optionalRule text="Follow the erratum: within Helgedad your weapon adds 12 instead of 7." es-text="Sigue la fe de erratas: dentro de Helgedad tu arma suma 12 en lugar de 7.">
        <onInventoryEvent>
          <disableCombats/>
          <combat combatSkillModifier="0"/>
          <test currentWeapon="helshezag">
            <disableCombats disabled="false"/>
            <combat combatSkillModifier="+7"/>
          </test>
          <test currentWeapon="daggerofvashna">
            <disableCombats disabled="false"/>
            <combat combatSkillModifier="+12"/>
          </test>
        </onInventoryEvent>
      </optionalRule>
    </after>
  </correction>

  <correction section="sect268" in2026="0afe0efa" in2021="0afe0efa" reason="After a lost first round, the losses of every later round are permanent.">
    <amend>
      <afterCombatTurn turn="1"/>
      <afterCombatTurn turn="1">
        <executeOnce>
          <test expression="[COMBATSENDURANCELOST] &gt; [COMBATSENEMYLOST]">
            <registerGlobalRule id="book12eyesight">
              <combat permanentDamage="true"/>
            </registerGlobalRule>
          </test>
        </executeOnce>
        <test isGlobalRuleRegistered="book12eyesight">
          <combat permanentDamage="true"/>
        </test>
      </afterCombatTurn>
    </amend>
    <after>
      <choiceSelected section="all">
        <unregisterGlobalRule id="book12eyesight"/>
      </choiceSelected>
    </after>
  </correction>

  <correction section="sect271" in2026="400491a1" reason="Kika that do not fit in the purse can be taken once the hero has made room.">
    <amend>
      <pick class="money" count="400" currency="kika"/>
      <test expression="[MONEY] &gt; 10">
        <object objectId="money" count="400" currency="kika"/>
      </test>
      <test not="true" expression="[MONEY] &gt; 10">
        <pick class="money" count="400" currency="kika"/>
      </test>
    </amend>
  </correction>

  <correction section="sect303" in2026="b90aa1d8" reason="The crevasse and the way back are open to any hero who wishes.">
    <omit>
      <choiceState section="sect44" set="disabled"/>
      <choiceState section="sect206" set="disabled"/>
    </omit>
  </correction>

  <correction section="sect310" in2026="74273e91" reason="Kika that do not fit in the purse can be taken once the hero has made room.">
    <amend>
      <pick class="money" count="60" currency="kika"/>
      <test expression="[MONEY] &gt; 44">
        <object objectId="money" count="60" currency="kika"/>
      </test>
      <test not="true" expression="[MONEY] &gt; 44">
        <pick class="money" count="60" currency="kika"/>
      </test>
    </amend>
  </correction>

  <correction section="sect317" in2026="8ce5273c" in2021="8ce5273c" reason="The Pouch of Herbs is among the things found.">
    <after>
      <object objectId="herbpouch12"/>
    </after>
  </correction>

  <correction section="sect322" in2026="e128abb8" reason="Kika that do not fit in the purse can be taken once the hero has made room.">
    <amend>
      <pick class="money" count="40" currency="kika"/>
      <test expression="[MONEY] &gt; 46">
        <object objectId="money" count="40" currency="kika"/>
      </test>
      <test not="true" expression="[MONEY] &gt; 46">
        <pick class="money" count="40" currency="kika"/>
      </test>
    </amend>
  </correction>
</corrections>
