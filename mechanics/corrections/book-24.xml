<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect42" in2026="?" reason="The text ends in death.">
    <after>
      <death/>
    </after>
  </correction>
</corrections>
