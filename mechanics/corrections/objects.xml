<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction object="oxydinepotion" in2026="ed5135b5" reason="The potion restores 2 ENDURANCE when swallowed; it does not raise the maximum while carried.">
    <object id="oxydinepotion"><usage class="endurance" increment="+2"/></object>
  </correction>
</corrections>
