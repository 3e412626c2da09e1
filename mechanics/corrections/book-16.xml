<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect26" in2026="?" reason="The second entry for this section, an Arrow spent, belongs to section 27.">
    <omit>
      <pick class="arrow" count="-1"/>
    </omit>
    <merge/>
  </correction>

  <correction section="sect27" in2026="?" reason="The shot spends an Arrow.">
    <after>
      <pick class="arrow" count="-1"/>
    </after>
  </correction>
</corrections>
