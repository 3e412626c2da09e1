<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="equipmnt" in2026="0c85a171" reason="Gold Crowns may be changed into Ren before the adventure begins.">
    <after>
      <numberPicker money="true" currency="crown" min="1" text="You may change Gold Crowns into Ren, ten to the Crown. How many Crowns?" es-text="Puedes cambiar Coronas de Oro por Ren, a diez por Corona. ¿Cuántas Coronas?" actionButton="Exchange" es-actionButton="Cambiar"/>
      <numberPickerChoosed>
        <pick class="money" count="-[NUMBERPICKER]"/>
        <pick class="money" count="[NUMBERPICKER] * 10" currency="ren"/>
        <numberPicker enabled="false"/>
      </numberPickerChoosed>
    </after>
  </correction>

  <correction section="sect1" in2026="d95f796c" reason="The Sun-crystal must be carried, even if another Special Item has to go.">
    <after>
      <test objectOnSection="suncrystal26">
        <choiceState section="all" set="disabled"/>
        <message text="Take the Sun-crystal, putting down another Special Item if there is no room." es-text="Coge el Cristal Solar; si no te cabe, deja otro Objeto Especial."/>
      </test>
    </after>
  </correction>

  <correction section="sect45" in2026="7c997f48" reason="These enemies are not immune to Mindblast.">
    <amend>
      <combat noMindblast="true"/>
      <combat/>
    </amend>
  </correction>

  <correction section="sect77" in2026="ebc8c5a4" reason="The two doses of Ashexa are those of 206, and cannot be picked a second time.">
    <replace>
      <test not="true" pickedSomethingOnSection="sect206">
        <object objectId="ashexapotion" index="0"/>
        <object objectId="ashexapotion" index="1"/>
      </test>
    </replace>
  </correction>

  <correction section="sect83" in2026="2e051dad" reason="Neither Discipline has to be used.">
    <after>
      <choiceState section="sect128" set="enabled"/>
    </after>
  </correction>

  <correction section="sect93" in2026="ff045ed7" reason="These enemies are not immune to Mindblast.">
    <amend>
      <combat noMindblast="true"/>
      <combat/>
    </amend>
  </correction>

  <correction section="sect103" in2026="c306f5c8" reason="One Backpack Item is lost, and neither Discipline has to be used.">
    <replace>
      <forfeit of="backpack"/>
      <test not="true" hasDiscipline="element">
        <choiceState section="sect229" set="disabled"/>
      </test>
      <choiceState section="sect34" set="disabled"/>
      <test hasDiscipline="alchemy">
        <test expression="[KAILEVEL] >= 10">
          <choiceState section="sect34" set="enabled"/>
        </test>
      </test>
    </replace>
  </correction>

  <correction section="sect118" in2026="876fb589" reason="Magnara may be used with or without Kai-alchemy.">
    <after>
      <test hasObject="magnara">
        <choiceState section="sect299" set="enabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect139" in2026="f57dbafc" reason="The Shovel and the Pick take one place each here.">
    <amend>
      <object objectId="shovel"/>
      <object objectId="shovel26"/>
    </amend>
    <amend>
      <object objectId="pick"/>
      <object objectId="pick26"/>
    </amend>
  </correction>

  <correction section="sect217" in2026="fa332bb7" reason="One bottle may be filled.">
    <replace>
      <object objectId="borbrewbottle"/>
    </replace>
  </correction>

  <correction section="sect295" in2026="1fec17fa" reason="A whistle or a horn may count as a musical instrument.">
    <after>
      <test hasObject="kraanpipe|goldenhuntinghorn">
        <choiceState section="sect145" set="enabled"/>
      </test>
    </after>
  </correction>
</corrections>
