<?xml version="1.0" encoding="UTF-8"?>
<achievements systems="kai|magnakai|grandmaster|neworder">
  <achievement id="lw-kai" on="won" book="5" name="Master of the Kai" es-name="Maestro del Kai"
               about="Win all five Kai books with one hero." es-about="Gana los cinco libros del Kai con el mismo héroe.">
    <needs figure="booksWon" least="5"/>
  </achievement>
  <achievement id="lw-magnakai" on="won" book="12" name="The Quest Fulfilled" es-name="La búsqueda cumplida"
               about="Win all seven Magnakai books with one hero." es-about="Gana los siete libros del Magnakai con el mismo héroe.">
    <needs figure="booksWon" least="7"/>
  </achievement>
  <achievement id="lw-grand-master" on="won" book="20" name="Supreme Master" es-name="Maestro Supremo"
               about="Win all eight Grand Master books with one hero." es-about="Gana los ocho libros del Gran Maestro con el mismo héroe.">
    <needs figure="booksWon" least="8"/>
  </achievement>
  <achievement id="lw-saga" on="won" book="20" name="From First to Last" es-name="De principio a fin"
               about="Take one Lone Wolf from book 1 to the end of book 20." es-about="Lleva al mismo Lobo Solitario del libro 1 al final del 20.">
    <needs figure="booksWon" least="20"/>
  </achievement>
  <achievement id="lw-new-order" on="won" book="29" name="A Worthy Pupil" es-name="Un digno discípulo"
               about="Win books 21 to 29 with one hero." es-about="Gana los libros 21 a 29 con el mismo héroe.">
    <needs figure="booksWon" least="9"/>
  </achievement>
  <achievement id="lw-crystal-star" on="gained" object="crystalstar" name="A Friend on the Road" es-name="Un amigo en el camino"
               about="Receive the Crystal Star Pendant." es-about="Recibe el Medallón de la Estrella de Cristal."/>
  <achievement id="lw-sommerswerd" on="gained" object="sommerswerd" name="Sunlight in Hand" es-name="El sol en la mano"
               about="Take up the Sommerswerd." es-about="Empuña la Sommerswerd."/>
  <achievement id="lw-silver-helm" on="gained" object="silverhelm" name="Crowned in Silver" es-name="Coronado de plata"
               about="Find the Silver Helm." es-about="Encuentra el Yelmo de Plata."/>
  <achievement id="lw-vashna" on="gained" object="daggerofvashna" name="In Safe Hands" es-name="En buenas manos"
               about="Come by the Dagger of Vashna." es-about="Hazte con la Daga de Vashna."/>
  <achievement id="lw-silver-bow" on="gained" object="silverbowduadon" name="A Keen Eye" es-name="Buen ojo"
               about="Come by the Silver Bow of Duadon." es-about="Hazte con el Arco de Plata de Duadon."/>
  <achievement id="lw-helshezag" on="gained" object="helshezag" name="A Dark Bargain" es-name="Un pacto oscuro"
               about="Take up Helshezag." es-about="Empuña a Helshezag."/>
</achievements>
