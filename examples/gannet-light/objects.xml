<?xml version="1.0" encoding="UTF-8"?>
<object-mechanics>
  <objects>
    <object id="oilcan" itemCount="2">
      <name>Oil Can</name>
      <description>Enough for thirty-one small lamps, or one large one.</description>
    </object>
  </objects>
</object-mechanics>
