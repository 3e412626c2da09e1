<object-mechanics>
  <weapons>
    <weapon id="sword"/>
    <weapon id="axe"/>
    <weapon id="dagger"/>
    <weapon id="mace"/>
    <weapon id="bow" grdWpnmstryBonus="false"/>
    <weapon id="quarterstaff" grdWpnmstryBonus="false"/>
    <weapon id="ansengskirusami" weaponType="spear"/>
  </weapons>
  <specials>
    <special id="map" itemCount="0"/>
    <special id="quiver"/>
    <special id="quiver29"/>
    <special id="fireseed"/>
    <special id="ring"/>
    <special id="bronzedisc"/>
    <special id="crystalstar"/>
    <special id="brand" droppable="false"/>
    <special id="charm"><effect class="enemyCombatSkill" increment="-2"/></special>
    <special id="blackarrow" isArrow="true" itemCount="0"/>
    <special id="shield" incompatibleWith="shield"><effect class="combatSkill" increment="2"/></special>
    <special id="chainmail"><effect class="endurance" increment="4"/></special>
    <special id="sunblade" weaponType="sword|broadsword"><effect class="combatSkill" increment="8"/></special>
    <special id="silverbow" weaponType="bow"><effect class="combatSkill" increment="3"/></special>
    <special id="helshezag" weaponType="sword"/>
    <special id="spawnsmite" weaponType="axe" droppable="false"><effect class="combatSkill" increment="5"/></special>
    <special id="kaistar" weaponType="sword" droppable="false"><effect class="combatSkill" increment="5"/></special>
  </specials>
  <objects>
    <object id="meal"/>
    <object id="backpack"/>
    <object id="money"/>
    <object id="arrow"/>
    <object id="rope"/>
    <object id="torch"/>
    <object id="key"/>
    <object id="tent" itemCount="3"/>
    <object id="vial" itemCount="0.5"/>
    <object id="bag"><effect class="backpackSlots" increment="5"/></object>
    <object id="laumspurpotion4"><usage class="endurance" increment="4"/></object>
    <object id="jar" usageCount="2"><usage class="endurance" increment="2" priorCombat="true"/></object>
    <object id="fruit" isMeal="true"><usage class="endurance" increment="3"/></object>
    <object id="tonic"><usage class="endurance" increment="5" takenWithMeal="true"/></object>
    <object id="elixir"><usage class="endurance" increment="5" takenWithLaumspur="true"/></object>
    <object id="strength"><usage class="combatSkill" increment="2"/></object>
    <object id="aletherberries"><usage class="combatSkill" increment="2"/></object>
    <object id="pouchadgana"><usage class="special"/></object>
    <object id="karmo"><usage class="special"/></object>
    <object id="malavanpotion"><usage class="special"/></object>
  </objects>
</object-mechanics>
