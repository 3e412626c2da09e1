<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect109" in2026="?" reason="The search also turns up five Daggers, and more Swords, Axes and Backpacks than the pack lays out.">
    <after>
      <object objectId="dagger"/>
      <object objectId="dagger"/>
    </after>
  </correction>

  <correction section="sect240" in2026="?" reason="The tag that the Isle of Ghosts leaves is isleofghosts.">
    <amend>
      <test hasTag="isleofghost|stornlands"/>
      <test hasTag="isleofghosts|stornlands"/>
    </amend>
  </correction>

  <correction section="sect296" in2026="?" reason="The only choice opens once the roll is made.">
    <amend>
      <choiceState section="sect43" set="disabled"/>
      <choiceState section="sect43" set="enabled"/>
    </amend>
  </correction>

  <correction section="sect339" in2026="?" reason="The shop pays half a Crown for an Arrow, and 3 Crowns for a Helmet or a Breastplate.">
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
