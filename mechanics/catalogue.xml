<?xml version="1.0" encoding="UTF-8"?>
<!-- The books that can be downloaded from Project Aon. docs/library.md describes the attributes. -->
<catalogue>
  <series folder="lw" es-folder="ls" es-pictures="acbckpck.png|acchklst.png|acdscplz.png|acitems.png|aclore.png|acspcl.png|acstats.png|crtneg.png|crtpos.png">
    <book id="1" code="01fftd" title="Flight from the Dark" es-code="01hdlo" es-title="Huida de la Oscuridad" artist="chalk" packs="2026|2021" pictures="axe.png|dagger.png|ssword.png|warhammr.png" es-pictures="map.png|random.png|small21.png|small31.png|weapons.png"/>
    <book id="2" code="02fotw" title="Fire on the Water" es-code="02fsea" es-title="Fuego sobre el Agua" artist="chalk" packs="2026|2021" pictures="seal.png" es-pictures="map.png|random.png|seal.png|small10.png|small16.png|small20.png|small22.png|small28.png|small29.png|small4.png|weapons.png"/>
    <book id="3" code="03tcok" title="The Caverns of Kalte" es-code="03lcdk" es-title="Las Cavernas de Kalte" artist="chalk" packs="2026|2021" es-pictures="map.png|random.png|weapons.png"/>
    <book id="4" code="04tcod" title="The Chasm of Doom" es-code="04eam" es-title="El Abismo Maldito" artist="chalk" packs="2026|2021" es-pictures="ill16.png|map.png|random.png|weapons.png"/>
    <book id="5" code="05sots" title="Shadow on the Sand" es-code="05eddls" es-title="El Desierto de las Sombras" artist="chalk" packs="2026|2021" es-pictures="map.png|weapons.png"/>
    <book id="6" code="06tkot" title="The Kingdoms of Terror" es-code="06lpdlc" es-title="La Piedra de la Ciencia" artist="chalk" packs="2026|2021" es-pictures="weapons.png"/>
    <book id="7" code="07cd" title="Castle Death" es-code="07meec" es-title="Muerte en el Castillo" artist="chalk" packs="2026|2021" es-pictures="weapons.png"/>
    <book id="8" code="08tjoh" title="The Jungle of Horrors" es-code="08ljdlh" es-title="La Jungla de los Horrores" artist="chalk" packs="2026|2021" es-pictures="weapons.png"/>
    <book id="9" code="09tcof" title="The Cauldron of Fear" es-code="09ecdm" es-title="El Caldero del Miedo" artist="williams" packs="2026|2021" es-pictures="weapons.png"/>
    <book id="10" code="10tdot" title="The Dungeons of Torgar" es-code="10lmdt" es-title="Las Mazmorras de Torgar" artist="williams" packs="2026|2021" es-pictures="weapons.png"/>
    <book id="11" code="11tpot" title="The Prisoners of Time" es-code="11pdt" es-title="Prisioneros del Tiempo" artist="williams" packs="2026|2021" es-pictures="weapons.png"/>
    <book id="12" code="12tmod" title="The Masters of Darkness" es-code="12lsdlo" es-title="Los Señores de la Oscuridad" artist="williams" packs="2026|2021" es-pictures="weapons.png"/>
    <book id="13" code="13tplor" title="The Plague Lords of Ruel" es-code="13lsdlpdr" es-title="Los Señores de la Plaga de Ruel" artist="williams" packs="2026|2021" es-pictures="weapons.png"/>
    <book id="14" code="14tcok" title="The Captives of Kaag" es-code="14lcdk" es-title="Los Cautivos de Kaag" artist="williams" packs="2026|2021" es-pictures="weapons.png"/>
    <book id="15" code="15tdc" title="The Darke Crusade" artist="williams" packs="2026|2021"/>
    <book id="16" code="16tlov" title="The Legacy of Vashna" es-code="16eldv" es-title="El Legado de Vashna" artist="williams" packs="2026" es-pictures="weapons.png"/>
    <book id="17" code="17tdoi" title="The Deathlord of Ixia" artist="williams" packs="2026"/>
    <book id="18" code="18dotd" title="Dawn of the Dragons" artist="williams" packs="2026"/>
    <book id="19" code="19wb" title="Wolf’s Bane" artist="williams" packs="2026"/>
    <book id="20" code="20tcon" title="The Curse of Naar" artist="williams" packs="2026"/>
    <book id="21" code="21votm" title="Voyage of the Moonstone" artist="williams" packs="2026"/>
    <book id="22" code="22tbos" title="The Buccaneers of Shadaki" artist="williams" packs="2026"/>
    <book id="23" code="23mh" title="Mydnight’s Hero" artist="williams" packs="2026"/>
    <book id="24" code="24rw" title="Rune War" artist="williams" packs="2026"/>
    <book id="25" code="25totw" title="Trail of the Wolf" artist="williams" packs="2026"/>
    <book id="26" code="26tfobm" title="The Fall of Blood Mountain" artist="williams" packs="2026"/>
    <book id="27" code="27v" title="Vampirium" artist="williams" packs="2026"/>
    <book id="28" code="28thos" title="The Hunger of Sejanoz" artist="williams" packs="2026"/>
    <book id="29" code="29tsoc" title="The Storms of Chai" artist="williams" packs="2026" pictures="map.png"/>
  </series>
  <series folder="gs">
    <book id="grey-star-the-wizard" code="01gstw" title="Grey Star the Wizard" artist="bonner"/>
    <book id="the-forbidden-city" code="02tfc" title="The Forbidden City" artist="bonner"/>
    <book id="beyond-the-nightmare-gate" code="03btng" title="Beyond the Nightmare Gate" artist="bonner"/>
    <book id="war-of-the-wizards" code="04wotw" title="War of the Wizards" artist="bonner"/>
  </series>
  <series folder="fw">
    <book id="highway-holocaust" code="01hh" title="Highway Holocaust" artist="grant"/>
    <book id="slaughter-mountain-run" code="02smr" title="Slaughter Mountain Run" artist="williams"/>
    <book id="the-omega-zone" code="03toz" title="The Omega Zone" artist="williams"/>
    <book id="california-countdown" code="04cc" title="California Countdown" artist="williams"/>
  </series>
  <series folder="lw">
    <book id="dawn-of-the-darklords" code="dotd" title="Dawn of the Darklords" artist="chalk"/>
  </series>
</catalogue>
