<?xml version="1.0" encoding="UTF-8"?>
<achievements systems="adventure">
  <achievement id="adventure-pearl" on="gained" object="pearl" name="Worth Stooping For" es-name="Valía la pena agacharse"
               about="Find a Pearl." es-about="Encuentra una Perla."/>
  <achievement id="adventure-stamp" on="gained" object="datestamp" name="Duly Stamped" es-name="Debidamente sellado"
               about="Come by the Date Stamp." es-about="Hazte con el Matasellos."/>
  <achievement id="adventure-both" on="won" book="return-of-tide" name="There and Back" es-name="Ida y vuelta"
               about="Win both parts of the included adventure with one hero." es-about="Gana las dos partes de la aventura incluida con el mismo héroe.">
    <needs figure="booksWon" least="2"/>
  </achievement>
</achievements>
