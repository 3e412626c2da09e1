<?xml version="1.0" encoding="UTF-8"?>
<system id="skerrow" extends="basic" name="Tales of Skerrow">
  <score id="luck" max="7" name="Luck" es-name="Suerte"/>
  <roll score="luck" value="3 + [RANDOM] / 2"/>
  <outfit objects="quarterstaff|tinderbox"/>
</system>
