<?xml version="1.0" encoding="UTF-8"?>
<mechanics book="gannet-light" system="skerrow">
  <sections>
    <section id="sect1">
      <object objectId="oilcan"/>
    </section>
    <section id="sect2">
      <choiceState section="all" set="disabled"/>
      <randomTableIncrement increment="[luck]"/>
      <randomTable>
        <case to="8"><choiceState section="sect4" set="enabled"/></case>
        <case from="9"><choiceState section="sect5" set="enabled"/></case>
      </randomTable>
    </section>
    <section id="sect3">
      <cost section="sect5" score="luck" count="2"/>
    </section>
    <section id="sect4">
      <endurance count="-4"/>
      <score id="luck" count="1"/>
    </section>
    <section id="sect5">
      <cost section="sect7" score="luck" count="4"/>
    </section>
    <section id="sect6">
      <choiceState section="all" set="disabled"/>
      <afterCombats><choiceState section="all" set="enabled"/></afterCombats>
    </section>
    <section id="sect7">
      <test not="true" hasObject="oilcan">
        <choiceState section="sect10" set="disabled"/>
      </test>
    </section>
    <section id="sect8">
      <victory/>
    </section>
    <section id="sect9">
      <death/>
    </section>
  </sections>
</mechanics>
