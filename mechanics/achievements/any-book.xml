<?xml version="1.0" encoding="UTF-8"?>
<achievements>
  <achievement id="first-enemy" on="enemyDefeated" name="Still Standing" es-name="Aún en pie"
               about="Defeat an enemy." es-about="Derrota a un enemigo."/>
  <achievement id="one-blow" on="enemyDefeated" name="A Single Blow" es-name="De un solo golpe"
               about="Defeat an enemy in the first round." es-about="Derrota a un enemigo en el primer asalto.">
    <needs figure="fightRounds" least="1" most="1"/>
    <needs figure="changesByHand" most="0"/>
  </achievement>
  <achievement id="untouched" on="enemyDefeated" name="Not a Scratch" es-name="Ni un rasguño"
               about="Win a fight of three rounds or more without a wound." es-about="Gana sin una herida un combate de tres asaltos o más.">
    <needs figure="fightRounds" least="3"/>
    <needs figure="fightWounds" most="0"/>
    <needs figure="changesByHand" most="0"/>
  </achievement>
  <achievement id="outmatched" on="enemyDefeated" name="Against the Odds" es-name="Contra todo pronóstico"
               about="Win a fight at a Combat Ratio of −5 or worse." es-about="Gana un combate con una Puntuación en el Combate de −5 o peor.">
    <needs figure="fightRatio" most="-5"/>
    <needs figure="changesByHand" most="0"/>
  </achievement>
  <achievement id="last-breath" on="enemyDefeated" name="By a Thread" es-name="Por un hilo"
               about="Win a fight with 2 ENDURANCE or less." es-about="Gana un combate con 2 de RESISTENCIA o menos.">
    <needs figure="endurance" most="2"/>
  </achievement>
  <achievement id="long-fight" on="enemyDefeated" name="A Long Day’s Work" es-name="Una larga jornada"
               about="Win a fight of eight rounds or more." es-about="Gana un combate de ocho asaltos o más.">
    <needs figure="fightRounds" least="8"/>
  </achievement>
  <achievement id="ten-enemies" on="enemyDefeated" name="A Trail of Foes" es-name="Un rastro de enemigos"
               about="Defeat ten enemies on one way through a book." es-about="Derrota a diez enemigos en un solo recorrido de un libro.">
    <needs figure="enemies" least="10"/>
  </achievement>
  <achievement id="escape" on="eluded" name="Another Day" es-name="Otro día será"
               about="Elude a combat." es-about="Elude un combate."/>
  <achievement id="five-deaths" on="died" name="Hard Lessons" es-name="Duras lecciones"
               about="Die five times in one book." es-about="Muere cinco veces en un mismo libro.">
    <needs figure="deaths" least="5"/>
  </achievement>
  <achievement id="first-victory" on="won" name="The Last Page" es-name="La última página"
               about="Win a book." es-about="Gana un libro."/>
  <achievement id="no-deaths" on="won" name="At the First Try" es-name="A la primera"
               about="Win a book without once dying in it." es-about="Gana un libro sin morir en él ni una vez.">
    <needs figure="deaths" most="0"/>
    <needs figure="changesByHand" most="0"/>
  </achievement>
  <achievement id="comeback" on="won" name="Never Say Die" es-name="Quien la sigue la consigue"
               about="Win a book in which you have died three times." es-about="Gana un libro en el que has muerto tres veces.">
    <needs figure="deaths" least="3"/>
  </achievement>
  <achievement id="no-enemies" on="won" name="A Sheathed Blade" es-name="La espada envainada"
               about="Win a book without defeating an enemy." es-about="Gana un libro sin derrotar a ningún enemigo.">
    <needs figure="enemies" most="0"/>
    <needs figure="changesByHand" most="0"/>
  </achievement>
  <achievement id="whole" on="won" name="Hale and Whole" es-name="Sano y salvo"
               about="Win a book at full ENDURANCE." es-about="Gana un libro con toda tu RESISTENCIA.">
    <needs figure="enduranceMissing" most="0"/>
    <needs figure="changesByHand" most="0"/>
  </achievement>
  <achievement id="long-road" on="won" name="The Long Way Round" es-name="El camino más largo"
               about="Win a book by a way of ninety sections or more." es-about="Gana un libro por un camino de noventa secciones o más.">
    <needs figure="sections" least="90"/>
    <needs figure="changesByHand" most="0"/>
  </achievement>
  <achievement id="iron" on="won" name="Iron Will" es-name="Voluntad de hierro"
               about="Win a book as an iron hero." es-about="Gana un libro con un héroe de hierro.">
    <needs figure="iron" least="1"/>
    <needs figure="changesByHand" most="0"/>
  </achievement>
  <achievement id="three-books" on="won" name="A Trilogy" es-name="Una trilogía"
               about="Win three books in a row with one hero." es-about="Gana tres libros seguidos con el mismo héroe.">
    <needs figure="booksWon" least="3"/>
  </achievement>
</achievements>
