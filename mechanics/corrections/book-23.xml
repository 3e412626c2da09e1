<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect162" in2026="?" reason="The text ends in death.">
    <after>
      <death/>
    </after>
  </correction>

  <correction section="sect166" in2026="?" reason="The trader will not accept Ren.">
    <after refusedCurrency="ren"/>
  </correction>
</corrections>
