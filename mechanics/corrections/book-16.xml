<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect26" in2026="68452622" reason="The second entry for this section, an Arrow spent, belongs to section 27.">
    <omit>
      <pick class="arrow" count="-1"/>
    </omit>
    <merge/>
  </correction>

  <correction section="sect27" in2026="none" reason="The shot spends an Arrow.">
    <after>
      <pick class="arrow" count="-1"/>
    </after>
  </correction>

  <correction section="sect36" in2026="f0f55b59" reason="The way on opens only when the fight is won.">
    <before>
      <choiceState section="all" set="disabled"/>
    </before>
    <after>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect37" in2026="none" reason="A roll decides the way on.">
    <after>
      <choiceState section="all" set="disabled"/>
      <randomTable>
        <case to="4">
          <choiceState section="sect333" set="enabled"/>
        </case>
        <case from="5">
          <choiceState section="sect134" set="enabled"/>
        </case>
      </randomTable>
    </after>
  </correction>

  <correction section="sect97" in2026="7531c604" reason="The way on opens only when the fight is won.">
    <before>
      <choiceState section="all" set="disabled"/>
    </before>
    <after>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect132" in2026="7531c604" reason="The way on opens only when the fight is won.">
    <before>
      <choiceState section="all" set="disabled"/>
    </before>
    <after>
      <afterCombats>
        <choiceState section="all" set="enabled"/>
      </afterCombats>
    </after>
  </correction>

  <correction section="sect330" in2026="d6e80dcd" reason="The roll is the number of Arrows fired; it does not always empty the Quiver.">
    <replace>
      <choiceState section="all" set="disabled"/>
      <randomTable zeroAsTen="true">
        <pick class="arrow" count="-[RANDOM]"/>
        <test once="true" expression="[ARROWS] == 0">
          <choiceState section="sect268" set="enabled"/>
        </test>
        <test once="true" expression="[ARROWS] > 0">
          <choiceState section="sect167" set="enabled"/>
        </test>
      </randomTable>
    </replace>
  </correction>
</corrections>
