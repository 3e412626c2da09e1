<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect14" in2026="26c1f622" reason="The graze costs 1 ENDURANCE.">
    <before>
      <endurance count="-1"/>
    </before>
  </correction>

  <correction section="sect109" in2026="a06810c8" reason="The search also turns up five Daggers, and more Swords, Axes and Backpacks than the pack lays out.">
    <after>
      <object objectId="dagger"/>
      <object objectId="dagger"/>
    </after>
  </correction>

  <correction section="sect110" in2026="26c1f622" reason="The psychic blast costs 1 ENDURANCE.">
    <before>
      <endurance count="-1"/>
    </before>
  </correction>

  <correction section="sect240" in2026="b78a56ae" reason="The tag that the Isle of Ghosts leaves is isleofghosts.">
    <amend>
      <test hasTag="isleofghost|stornlands"/>
      <test hasTag="isleofghosts|stornlands"/>
    </amend>
  </correction>

  <correction section="sect296" in2026="3e5e29a5" reason="The only choice opens once the roll is made.">
    <amend>
      <choiceState section="sect43" set="disabled"/>
      <choiceState section="sect43" set="enabled"/>
    </amend>
  </correction>

  <correction section="sect316" in2026="f8ca58e6" reason="The second choice is for a hero without the Sommerswerd, and the first only for one with it.">
    <replace>
      <test hasObject="sommerswerd">
        <choiceState section="sect239" set="disabled"/>
      </test>
      <test not="true" hasObject="sommerswerd">
        <choiceState section="sect98" set="disabled"/>
      </test>
    </replace>
  </correction>

  <correction section="sect331" in2026="7be4df7d" reason="The toll is any Special Item but the Sun-crystal; a hero with no other pays nothing.">
    <replace>
      <test objectOnSection="suncrystal">
        <message text="The Sun-crystal cannot be the toll. Pick it up." es-text="El Cristal Solar no sirve de peaje. Recógelo."/>
        <choiceState section="all" set="disabled"/>
      </test>
      <test hasObject="suncrystal">
        <test not="true" expression="[SPECIAL-ITEMS-ON-SECTION] > 0 || [SPECIAL-ITEMS-ON-ACTIONCHART] == 1">
          <message text="Drop a Special Item to pay the gateman." es-text="Deja un objeto especial para pagar al portero."/>
          <choiceState section="all" set="disabled"/>
        </test>
      </test>
      <test not="true" hasObject="suncrystal">
        <test not="true" expression="[SPECIAL-ITEMS-ON-SECTION] > 0 || [SPECIAL-ITEMS-ON-ACTIONCHART] == 0">
          <message text="Drop a Special Item to pay the gateman." es-text="Deja un objeto especial para pagar al portero."/>
          <choiceState section="all" set="disabled"/>
        </test>
      </test>
    </replace>
  </correction>

  <correction section="sect339" in2026="e149e980" reason="The shop pays half a Crown for an Arrow, and 3 Crowns for a Helmet or a Breastplate.">
    <amend>
      <sell objectId="arrow" price="1"/>
      <sell objectId="arrow" count="2" price="1"/>
    </amend>
    <amend>
      <sell objectId="helmet" price="2"/>
      <sell objectId="helmet" price="3"/>
    </amend>
    <amend>
      <sell objectId="breastplate" price="2"/>
      <sell objectId="breastplate" price="3"/>
    </amend>
  </correction>
</corrections>
