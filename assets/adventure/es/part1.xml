<?xml version="1.0" encoding="UTF-8"?>
<gamebook id="letter-for-the-sea" xml:lang="es-ES" version="0.13">
 <meta>
  <title>Carta para la Mar</title>
  <creator class="short">Lorestone</creator>
  <publisher>Lorestone</publisher>
  <description class="blurb"><p>Hace cuarenta años bajó la marea y no volvió a subir. Ahora ha aparecido una carta dirigida a la Mar, y el franqueo es correcto.</p></description>
  <rights class="license-notification"><p>Escrita por un modelo de lenguaje para Lorestone; puede copiarse según la licencia MIT.</p></rights>
 </meta>
 <section id="title">
  <meta><title>Carta para la Mar</title><link class="next" idref="credits"/></meta>
  <data>
   <section class="frontmatter" id="credits">
    <meta><title>Créditos</title><link class="prev" idref="title"/><link class="next" idref="tssf"/></meta>
    <data>
     <p>Esta aventura se hizo para Lorestone. Sus textos, en inglés y en español, los ha escrito un modelo de lenguaje, que escribió también el código que dibuja las ilustraciones. Puedes copiarla y modificarla entera según la licencia MIT.</p>
     <p>Se juega con las reglas que Joe Dever ideó para sus librojuegos, y no toma de ellos nada más. Las cubiertas y el mapa están rotulados con Linux Libertine.</p>
    </data>
   </section>
   <section class="frontmatter" id="tssf">
    <meta><title>Así están las cosas</title><link class="prev" idref="credits"/><link class="next" idref="gamerulz"/></meta>
    <data>
     <p>Hace cuarenta años, en mitad del peor temporal que se recordaba, la marea bajó en Pleamar y no volvió a subir. Los sabios lo han explicado. La gente esperó un tiempo en el muelle, luego bajó a echar un vistazo y luego empezó a criar cabras. El lecho marino se llama ahora el Fondo, y tiene dos poblaciones y una Compañía Salinera. No ha vuelto a llover.</p>
     <p>Eres el correo más joven de la estafeta de Pleamar, y crees en el Correo como otros creen en los astros. Tiene tres Reglas, que están pintadas sobre la puerta.</p>
     <signpost>
      <line>I. Lo que lleva sello, sale.</line>
      <line>II. El correo no lee.</line>
      <line>III. El correo no espera.</line>
     </signpost>
     <p>Anoche te tocó guardia, y se te cayó un lápiz detrás del gran casillero, que nadie recuerda haber visto mover. Lo moviste. Detrás estaban el lápiz, una polilla muerta y una carta amarillenta, sin remite, con once sellos de un rey que murió antes de que nacieras. Los sumaste dos veces. El franqueo bastaba para cualquier distancia. Iba dirigida, con letra joven y furiosa, a <em>La Mar</em>.</p>
     <p>La señorita Marrable, la administradora, no llega hasta las ocho. Le enseñaste el hallazgo al sereno, que dijo que tenía que salir un momento. Luego alzaste la vista a las Reglas, dejaste una nota en el mostrador y fuiste a por tus botas.</p>
    </data>
   </section>
   <section class="frontmatter" id="gamerulz">
    <meta><title>Condiciones del servicio</title><link class="prev" idref="tssf"/><link class="next" idref="discplnz"/></meta>
    <data>
     <p>En este libro decides tú lo que pasa. Está partido en secciones numeradas, que leídas por orden no tienen sentido; al final de cada una eliges a cuál pasar. Lo que eres y lo que llevas se anota en tu Carta de Acción.</p>
     <p>El Correo mide a su personal de dos maneras. La <typ class="attribute">DESTREZA EN EL COMBATE</typ> es lo bien que te desenvuelves cuando alguien intenta detenerte: saca un número de la <a idref="random">Tabla de la Suerte</a> y súmale 10. La <typ class="attribute">RESISTENCIA</typ> es cuánto más puedes aguantar: saca otro y súmale 20. Baja con las heridas y el hambre y sube con el descanso, aunque nunca por encima de su valor máximo. Si llega a 0, has muerto y debes empezar de nuevo.</p>
     <p>Sacar números bajos no es ninguna deshonra. Casi todas las peleas tienen un rodeo para quien presta atención.</p>
     <section class="frontmatter-separate" id="discplnz">
      <meta><title>Las Disciplinas del Correo</title><link class="prev" idref="gamerulz"/><link class="next" idref="equipmnt"/></meta>
      <data>
       <p>El Correo enseña diez Disciplinas, y en cinco años has aprobado cinco. Elígelas ahora. Las diez sirven de algo en algún punto entre aquí y la Mar.</p>
       <section class="frontmatter" id="camflage">
        <meta><title>Incógnito</title></meta>
        <data>
         <p>Nadie recuerda la cara de quien le trajo el correo. Tú has hecho de eso un arte, y puedes pasar por parte de cualquier gentío, cuadrilla o pared.</p>
        </data>
       </section>
       <section class="frontmatter" id="hunting">
        <meta><title>Rebusca</title></meta>
        <data>
         <p>Las dietas se fijaron en otro siglo, y los carteros han aprendido a encontrar almuerzo donde no parece haberlo. Cuando se te pida tomar una Comida, puedes rebuscar en su lugar, salvo que el texto lo prohíba.</p>
        </data>
       </section>
       <section class="frontmatter" id="sixthsns">
        <meta><title>Corazonada</title></meta>
        <data>
         <p>Un frío en la nuca, un poco antes del peldaño suelto, del paquete que hace tictac o del hombre que aguarda tras la puerta.</p>
        </data>
       </section>
       <section class="frontmatter" id="tracking">
        <meta><title>Paradero</title></meta>
        <data>
         <p>La gente se muda sin dejar señas. Tú sabes leer en el suelo quién pasó, hacia dónde y si pensaba volver.</p>
        </data>
       </section>
       <section class="frontmatter" id="healing">
        <meta><title>Remiendo</title></meta>
        <data>
         <p>Cordel, engrudo y paciencia, aplicados a la persona. Recuperas 1 punto de <typ class="attribute">RESISTENCIA</typ> en cada sección nueva en la que no haya combate, y a veces puedes arreglar a los demás.</p>
        </data>
       </section>
       <section class="frontmatter" id="wepnskll">
        <meta><title>Arma Reglamentaria</title></meta>
        <data>
         <p>Hiciste la instrucción con lo que sobraba aquel año en la armería, y sumas 2 a tu <typ class="attribute">DESTREZA EN EL COMBATE</typ> cuando luchas con ello. Saca un número para saber qué fue: 0, Daga; 1, Lanza; 2, Maza; 3, Espada Corta; 4, Martillo de Guerra; 5 o 7, Espada; 6, Hacha; 8, Bastón; 9, Espadón. El arma se la quedaron.</p>
        </data>
       </section>
       <section class="frontmatter" id="mindshld">
        <meta><title>Lacre</title></meta>
        <data>
         <p>Sabes cerrar la mente de modo que nadie la abra por el camino. Las voces, los hechizos y las penas ajenas se quedan fuera.</p>
        </data>
       </section>
       <section class="frontmatter" id="mndblst">
        <meta><title>Mirada Oficial</title></meta>
        <data>
         <p>Ideada para su uso en ventanilla. Hace sentir al otro que le falta algún papel, y suma 2 a tu <typ class="attribute">DESTREZA EN EL COMBATE</typ> contra todo aquello a lo que eso pueda importarle.</p>
        </data>
       </section>
       <section class="frontmatter" id="anmlknsp">
        <meta><title>Don de Perros</title></meta>
        <data>
         <p>La más antigua de las Disciplinas y la que más cara se ha pagado. Se ha comprobado que funciona también con casi todos los demás animales.</p>
        </data>
       </section>
       <section class="frontmatter" id="mindomtr">
        <meta><title>Mano Larga</title></meta>
        <data>
         <p>Hay paquetes que es mejor no tocar. Puedes levantar cosas y moverlas un poco a pura fuerza de atención, incluso al otro lado de una puerta.</p>
        </data>
       </section>
      </data>
     </section>
     <section class="frontmatter-separate" id="equipmnt">
      <meta><title>Lo que llevas</title><link class="prev" idref="discplnz"/><link class="next" idref="cmbtrulz"/></meta>
      <data>
       <p>Llevas la Carta, un <a idref="map">Mapa del Fondo</a>, una Mochila con una Comida y el Bastón de reglamento. Firmas un vale por lo que hay en la caja: saca un número de la <a idref="random">Tabla de la Suerte</a> y súmale 4, y esas son tus Coronas. Del armario de objetos perdidos puedes coger además dos de estas cosas:</p>
       <ul>
        <li>una Espada</li>
        <li>un Hacha</li>
        <li>una Daga</li>
        <li>un Licor de Endrinas, que devuelve 4 puntos de <typ class="attribute">RESISTENCIA</typ></li>
        <li>dos Comidas, que cuentan como una sola cosa</li>
       </ul>
       <p>Puedes llevar dos Armas, ocho objetos en la Mochila, contando las Comidas, y 50 Coronas. Los Objetos Especiales van en los bolsillos y no ocupan sitio. Cuando se te pida comer y no puedas, pierdes 3 puntos de <typ class="attribute">RESISTENCIA</typ>.</p>
      </data>
     </section>
     <section class="frontmatter-separate" id="cmbtrulz">
      <meta><title>En caso de violencia</title><link class="prev" idref="equipmnt"/><link class="next" idref="levels"/></meta>
      <data>
       <p>El Correo no empieza peleas. Cuando te empiecen una, el texto te dará la <typ class="attribute">DESTREZA EN EL COMBATE</typ> y la <typ class="attribute">RESISTENCIA</typ> de tu enemigo, y se procede así.</p>
       <ol>
        <li>Toma tu <typ class="attribute">DESTREZA EN EL COMBATE</typ>, con lo que le sumen tus Disciplinas y pertenencias. Si no empuñas un arma, resta 4.</li>
        <li>Réstale la de tu enemigo. Lo que quede, por encima o por debajo de cero, es la Puntuación de Combate.</li>
        <li>Saca un número de la <a idref="random">Tabla de la Suerte</a> y busca dónde se cruza con esa Puntuación en la <a idref="crtable">Tabla de Resultados del Combate</a>. Cada bando pierde la <typ class="attribute">RESISTENCIA</typ> que allí se indica.</li>
        <li>Eso es un asalto. Sigue hasta que a uno de los dos no le quede nada.</li>
       </ol>
       <p>A veces el texto te permite eludir a un enemigo. Juega un asalto más, en el que solo tú puedes recibir daño, y vete. No hay deshonra en ello: lo primero es el correo.</p>
      </data>
     </section>
     <section class="frontmatter-separate" id="levels">
      <meta><title>Escalafón del Correo</title><link class="prev" idref="cmbtrulz"/><link class="next" idref="sect1"/></meta>
      <data>
       <p>Se asciende un grado por cada Disciplina. El sueldo es el mismo en todos, pero los botones van mejorando.</p>
       <ol>
        <li>Pegasellos</li>
        <li>Ordenanza</li>
        <li>Auxiliar de Casillero</li>
        <li>Recadista</li>
        <li>Correo—el grado con el que empiezas</li>
        <li>Correo de Larga Distancia</li>
        <li>Correo de Noche</li>
        <li>Agente de Inspección</li>
        <li>Titular de Estafeta</li>
        <li>Correo Mayor</li>
       </ol>
      </data>
     </section>
    </data>
   </section>
   <section class="numbered" id="numbered">
    <meta><title>Secciones numeradas</title></meta>
    <data>
     <section class="numbered" id="sect1">
      <meta><title>1</title></meta>
      <data>
       <p>La escalera del puerto de Pleamar tiene noventa peldaños, y los sesenta de abajo no se hicieron para ser vistos. Los bajas al amanecer, con la carta abotonada dentro del abrigo: dejas atrás las argollas, la raya de percebes muertos, las judías que alguien ha plantado. Al pie, donde antes había cuatro brazas de agua, tres niñas saltan a la comba.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>La escalera del puerto de Pleamar, sin puerto.</description></meta>
        <instance class="html" src="harbour.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <poetry>
        <line>Nueve fueron al arenque,</line>
        <line>siete fueron al cazón,</line>
        <line>dos docenas, a la raya,</line>
        <line>y una se fue con Dios.</line>
       </poetry>
       <p>Tú también saltaste con esa copla, y jamás te has parado a escuchar la letra. Enfrente, entre los dos brazos de piedra del puerto, la Salinera ha puesto una barrera. Detrás empieza el Fondo: cuarenta leguas pálidas y rizadas, que se alejan en suave pendiente de todo cuanto conoces.</p>
       <choice idref="sect11">Si dominas el Incógnito y quieres salir entre los carros de la sal, <link-text>pasa al 11</link-text>.</choice>
       <choice idref="sect44">Si te presentas en la barrera, como es derecho del Correo, <link-text>pasa al 44</link-text>.</choice>
       <choice idref="sect14">Si prefieres saltar el espigón, <link-text>pasa al 14</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect2">
      <meta><title>2</title></meta>
      <data>
       <p>Doblas la mente en tres, como te enseñaron, metes la solapa y dejas caer encima una gota roja y caliente de no estar en casa. Las voces siguen, pero fuera, como la lluvia en tejado ajeno.</p>
       <p>Desde dentro se puede pensar, y lo que piensas es que esto es una cola, y que lo único que quiere una cola es que le digan algo. Te subes al piano. Anuncias que esta ventanilla está cerrada, que se efectuará la recogida a su debido tiempo y que el Correo lamenta el retraso. Un largo suspiro recorre la llanura. Es la primera comunicación oficial que reciben. Te abren calle, y la recorres con un extraño descanso en el cuerpo: recuperas 2 puntos de <typ class="attribute">RESISTENCIA</typ>.</p>
       <choice idref="sect69"><link-text>Pasa al 69</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect3">
      <meta><title>3</title></meta>
      <data>
       <p>Es una delicia. Tomas carrerilla y te deslizas, como has visto en las estampas de invierno. Llevas ya un buen trecho, y vas de maravilla, cuando adviertes que las estrellas del suelo se mecen.</p>
       <p>Apenas hay chapoteo. En una salmuera tan fuerte no se hunde nadie, y subes enseguida, a un par de varas del agujero, bajo un techo transparente como un escaparate. Te da tiempo a sacar la carta y pegarla contra la cara de abajo, con las señas hacia arriba, por si alguien llevara ese camino.</p>
       <deadend>La carta y tú os conservaréis indefinidamente.</deadend>
      </data>
     </section>

     <section class="numbered" id="sect4">
      <meta><title>4</title></meta>
      <data>
       <p>Apoyas la espalda en la compuerta y clavas los talones en la arena. La señora Tenca tira de un cabo y marca el compás con palabras que se dejó olvidadas la Armada. Si dominas la Mano Larga, te basta con pensar en la rueda como en un paquete frágil y levantarla; si no, la cosa te cuesta un cuarto de hora y algo en los riñones, y pierdes 2 puntos de <typ class="attribute">RESISTENCIA</typ>.</p>
       <p>El carro sale del hoyo como un corcho. Está ya a treinta pasos y cogiendo carrerilla cuando se os ocurre que convendría ir encima, y caéis dentro a la vez, en un revoltijo, con una confianza que de ordinario se tarda años en alcanzar.</p>
       <choice idref="sect7"><link-text>Pasa al 7</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect5">
      <meta><title>5</title></meta>
      <data>
       <p>La senda de mejor cara te lleva, a la puesta del sol, hasta unas pisadas, cosa que te anima mucho hasta que pruebas tu bota en una.</p>
       <p>No queda más que tumbarse hasta que haya luz con que perderse. En cuanto se va el sol, el frío sube de la arena, el frío antiguo de un lugar que no se hizo para estar caliente. Te castañetean los dientes. Entre los tallos algo hace <em>tic, tic, ras</em>, y se calla cada vez que escuchas. Tienes eslabón y pedernal; y a tu alrededor, en leguas a la redonda y muy por encima de tu cabeza, la mejor yesca que has visto en tu vida.</p>
       <choice idref="sect55">Si enciendes un fuego muy pequeño, <link-text>pasa al 55</link-text>.</choice>
       <choice idref="sect16">Si duermes al raso, con la cabeza sobre la mochila, <link-text>pasa al 16</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect6">
      <meta><title>6</title></meta>
      <data>
       <p>La lanzas bien alto, para que se deshaga al caer. Tacha una Comida. Lo que sigue es breve y prefieres no mirarlo.</p>
       <p>La perra barcina no ha probado bocado: ha montado guardia junto al más pequeño mientras comía. Ahora te estudia, y la ves repasar toda la larga historia de los perros y los carteros en busca de un precedente. Cuando vuelves al camino, la llevas a once pasos. Si te paras, se para y se interesa por el horizonte. En adelante irá y vendrá a su antojo, y en las peleas no te servirá de nada. La llamas Posdata.</p>
       <choice idref="sect54"><link-text>Pasa al 54</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect7">
      <meta><title>7</title></meta>
      <data>
       <p>Nunca habías ido tan deprisa. Las balizas pasan como barrotes de una verja. La señora Tenca gobierna con el pie y te habla de pozos: cuáles se han salado este año, cuáles se salarán el que viene. Sin mar no hay nubes; sin nubes no hay lluvia. El país ha estado viviendo de lo que quedaba bajo tierra.</p>
       <p>—Tres veranos más —dice—. A la clientela no se lo cuento. —Lee tu sobre del revés y se queda callada un buen trecho.</p>
       <p>Al anochecer, en el desvío de los caseríos, te ofrece unas Raquetas de Salinero, para andar sobre la sal delgada, y un Frasco de Lluvia que embotelló su madre. Las dos cosas van en la Mochila. «Favor con favor se paga —dice—. Siempre ando por este camino».</p>
       <choice idref="sect54"><link-text>Pasa al 54</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect8">
      <meta><title>8</title></meta>
      <data>
       <p>Recitas el Reglamento, según el cual no estorbará al correo barrera, seto, toro ni magistrado, y metes el hombro bajo la tranca. El guarda te escucha hasta el final. Luego se baja del taburete, lo aparta con cuidado para que no se rompa y te tira un porrazo a la rodilla. Las niñas dejan la comba y se acercan a mirar.</p>
       <combat><enemy>Guarda de la barrera</enemy><enemy-attribute class="combatskill">12</enemy-attribute><enemy-attribute class="endurance">14</enemy-attribute></combat>
       <p>Cobra por jornada y no peleará un instante más de lo que aguante en pie. Aquí, como en todo el libro, las personas a las que vences no tienen por qué haber muerto: casi todas han tenido bastante, sin más.</p>
       <choice idref="sect9">Si vences, <link-text>pasa al 9</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect9">
      <meta><title>9</title></meta>
      <data>
       <p>A una legua del puerto, el camino se bifurca ante una boya de campana tumbada de costado. Alguien la ha rotulado con brea.</p>
       <signpost>
        <line>A QUILLA por la Canal, 11 leguas</line>
        <line>A QUILLA por el Algar, 9 leguas</line>
        <line>PROHIBIDO HACER FUEGO EN EL ALGAR</line>
       </signpost>
       <p>Miras atrás, como hace todo el mundo. Pleamar sigue en su acantilado, con las escaleras colgando, y detrás los montes tienen color de pan tostado. Algo pequeño y amarillo acaba de salir por la bocana. Te haces visera con la mano. Es un hombre con traje de aguas, sombrero incluido, en un país donde no llueve desde hace cuarenta años; se detiene, examina el suelo que has pisado y echa a andar por él.</p>
       <choice idref="sect29">Si tomas la Canal, <link-text>pasa al 29</link-text>.</choice>
       <choice idref="sect37">Si te metes por el Algar, <link-text>pasa al 37</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect10">
      <meta><title>10</title></meta>
      <data>
       <p>Viuda del Almirante va en cabeza casi toda la carrera, pero se para a comer algo. A Que en Paz Descanse lo descalifican por enterrarse. Segunda Opinión cruza el dobladillo en solitario, dando un paseo, y sigue adelante, por debajo de la cuerda, entre los pies del gentío y calle abajo hacia el ocaso, con el dueño corriendo detrás.</p>
       <p>El de la pizarra te cuenta 9 Coronas en la mano. «Gástatelas esta noche —te aconseja—. Hay dos señores de la Salinera preguntando por una gorra como la tuya, y no tienen pinta de haber recibido carta de nadie en su vida».</p>
       <choice idref="sect52">Si llevas las ganancias a la tienda, <link-text>pasa al 52</link-text>.</choice>
       <choice idref="sect62">Si vas a la posada, <link-text>pasa al 62</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect11">
      <meta><title>11</title></meta>
      <data>
       <p>Te pones la gorra del revés, dejas caer los hombros y te agarras a la trasera de un carro vacío; cuando llega a la barrera, llevas años en la casa. El guarda te dice que cuidado con el poste. Un carretero te da la mitad de su almuerzo y sigue con una queja que cree haber empezado a contarte ayer.</p>
       <p>Trata del sereno de la estafeta, que lleva desde las cinco a la puerta de la Salinera vendiendo no sé qué historia de un sobre. Ahora habrá registros, y alguaciles camino de Quilla, y hasta han sacado de la cama al Factor. «¡Por una carta!», dice el carretero. Convienes en que es un escándalo. Puedes quedarte el almuerzo, que vale por una Comida.</p>
       <choice idref="sect9"><link-text>Pasa al 9</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect12">
      <meta><title>12</title></meta>
      <data>
       <p>Sor Braza tiene ochenta años y ha respirado tanta sal que suena como un molinillo. Haces lo que harías con un paquete mal embalado: aflojar el cordel, descargar las esquinas y averiguar qué se ha movido. Te lleva casi toda la noche, y un puchero de vahos. Hacia las cuatro echa algo parecido a una lamparita de araña y pregunta si hay pan tostado.</p>
       <p>Las hermanas deliberan y te traen su segundo mejor Escandallo, siete libras de plomo con una vara de cabo. Es un Objeto Especial que sirve de Maza y suma 1 a tu <typ class="attribute">DESTREZA EN EL COMBATE</typ> cuando lo empuñas. «Siempre ha llegado al fondo de las cosas», dice la cillerera.</p>
       <choice idref="sect35"><link-text>Pasa al 35</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect13">
      <meta><title>13</title></meta>
      <data>
       <p>El alguacil se sienta en la palangana y deja de intervenir. Su compañero lo mira, te mira, recuerda que a él solo le mandaron sostener el farol y te lo entrega. Lo oyes bajar la escalera.</p>
       <p>Puedes llevarte 5 Coronas, la tubería, que cuenta como Maza, y un Pase de la Salinera, que es un Objeto Especial. También lees el mandamiento. Es un impreso pardo de puro viejo, en el que solo la fecha es reciente: lo tienen preparado desde el año en que se fundó la empresa. No dice nada de un hombre con traje de aguas. Supones que a ese lo reservan para cuando fallan los mandamientos, y te marchas antes de que aclare.</p>
       <choice idref="sect74"><link-text>Pasa al 74</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect14">
      <meta><title>14</title></meta>
      <data>
       <p>La cara interior del espigón es fácil, porque cuelgan de ella cadenas viejas. Te tumbas un momento en lo alto, junto a un faro que hoy se alquila como palomar, y te asomas.</p>
       <p>La cara exterior son diez varas de mejillones, muertos hace cuarenta años y todos abiertos. Sujetan más o menos como una pared de uñas. Abajo, en la barrera, el sereno de la estafeta habla con el guarda, dibuja un rectángulo en el aire y señala la arena; unas monedas cambian de mano. De modo que la Salinera sabe lo que llevas y, lo que es más raro, le importa. Tanteas con el pie. Saca un número de la <a idref="random">Tabla de la Suerte</a>.</p>
       <choice idref="sect49">Si sale de 0 a 3, <link-text>pasa al 49</link-text>.</choice>
       <choice idref="sect9">Si sale de 4 a 9, <link-text>pasa al 9</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect15">
      <meta><title>15</title></meta>
      <data>
       <p>Es una ballena. Las Hermanas de la Sonda la han techado con lona, han colgado la campana del espiráculo y viven en el pecho, diecinueve en total, en hamacas. Cada amanecer escurren el rocío del tejado y sacan jarra y media.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>El convento del Costillar.</description></meta>
        <instance class="html" src="whale.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>La media la gastan en ti sin preguntarte a qué vienes. Si tenías flor de sal, se te cura; en todo caso, recuperas 4 puntos de <typ class="attribute">RESISTENCIA</typ>. Toda su regla consiste en largar una sonda desde la mandíbula siete veces al día y cantar el agua que hay, y desde hace cuarenta años el responso es <em>Ninguna, a Dios gracias</em> o, según una minoría, <em>Ninguna, por desgracia</em>. En la última hamaca alguien tose.</p>
       <choice idref="sect12">Si dominas el Remiendo y te ofreces a verla, <link-text>pasa al 12</link-text>.</choice>
       <choice idref="sect35">Si presentas tus respetos a la abadesa, <link-text>pasa al 35</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect16">
      <meta><title>16</title></meta>
      <data>
       <p>Sueñas que alguien te retira la almohada con muchísima delicadeza. Al despertar tienes la cabeza en la arena, y donde estaba tu Mochila hay una olla de hierro, todavía tibia por dentro y demasiado pequeña para lo que haya estado viviendo en ella.</p>
       <p>Tiene todo el aire de un trueque honrado, según el criterio de alguien. Tacha la Mochila y cuanto contenía, pero apunta aparte lo que llevabas. La carta sigue a salvo en tu abrigo. Dos hileras de puntazos se alejan entre los tallos, y el surco del medio lleva ahora la marca de una hebilla. En la dirección contraria se ve, por fin, la linde del bosque.</p>
       <choice idref="sect43">Si vas tras tu mochila, <link-text>pasa al 43</link-text>.</choice>
       <choice idref="sect54">Si la das por perdida y sales a campo abierto, <link-text>pasa al 54</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect17">
      <meta><title>17</title></meta>
      <data>
       <p>Te pones el somier a la espalda y la cartera por delante, como indica la lámina 6 del <cite>Manual del cartero</cite>. El perro de la lámina 6 es un perdiguero, y hay uno solo. Estos entran a ras de suelo y por los dos lados, sin ladrar, como gente que lleva años trabajando junta. Lucha contra ellos como si fueran un único enemigo.</p>
       <combat><enemy>Perros del caserío</enemy><enemy-attribute class="combatskill">16</enemy-attribute><enemy-attribute class="endurance">20</enemy-attribute></combat>
       <p>Si les haces bastante daño se retirarán hasta el marco de la puerta, lo cruzarán y se echarán al otro lado, donde estaba la cocina.</p>
       <choice idref="sect54">Si vences, <link-text>pasa al 54</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect18">
      <meta><title>18</title></meta>
      <data>
       <p>El sol no había tocado la Hondura hasta hace cuarenta años, y no le ha cogido el gusto. El suelo es una harina fina y gris. Todo lo que alguna vez cayó por una borda está aquí, colocado a trechos como para una almoneda: botellas, cañones, anteojos, un piano.</p>
       <p>Y también todos los que cayeron. No es que los veas. Pero se han fijado en la gorra y, según anochece, se va juntando a tu alrededor un murmullo, tímido al principio, como de gente que se acerca a una ventanilla. <em>Si vuelves por allí. Solo unas líneas. Dile que fue rápido. Dile que está detrás del reloj.</em> Son tres mil años de ahogados, y descubres que has sacado el lápiz.</p>
       <choice idref="sect2">Si dominas el Lacre, <link-text>pasa al 2</link-text>.</choice>
       <choice idref="sect25">Si te sientas a tomarles el recado, <link-text>pasa al 25</link-text>.</choice>
       <choice idref="sect46">Si guardas el lápiz y te abres paso, <link-text>pasa al 46</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect19">
      <meta><title>19</title></meta>
      <data>
       <p>El tiro mide dos palmos de lado y está forrado de cuarenta años de sal, que ha crecido hacia dentro en forma de cuchillas. Subes a fuerza de codos, con la carta entre los dientes. Detrás de ti el aire empieza a moverse, y luego a empujar.</p>
       <p>Sales al tejado entre una bocanada de humo, resbalas por un monte blanco que cae al otro lado de la cerca y no te paras a contar los cortes hasta un buen trecho después. Son muchísimos, pero todos pequeños, y han dejado de sangrar con una rapidez notable. Eso te alegra, hasta que los miras de cerca.</p>
       <choice idref="sect40"><link-text>Pasa al 40</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect20">
      <meta><title>20</title></meta>
      <data>
       <p>Segunda Opinión sale como un cohete, saca una vara de ventaja y, a un palmo del dobladillo, le asalta la duda. Se queda con una pata en el aire. Luego da media vuelta, desanda toda la pista a contramano, se te sube a la bota y tiende las dos pinzas hacia la pechera de tu abrigo, donde va la carta.</p>
       <p>Se ha hecho un silencio considerable. «Nunca había visto a uno tirar a levante —dice el de la pizarra, borrando tus 3 Coronas—. ¿Qué llevas ahí?». Respondes que no te está permitido decirlo, te desprendes del cangrejo y te vas.</p>
       <choice idref="sect62"><link-text>Pasa al 62</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect21">
      <meta><title>21</title></meta>
      <data>
       <p>Las 2 Coronas caen en la arena, y el guarda se pone a gatas y las busca con gran minuciosidad donde no están. Pasas por debajo de la tranca.</p>
       <p>—Cuarenta años lleva eso en la lista —le comenta al suelo—. <em>Todo envío dirigido a la Mar.</em> Ya lo tenía mi padre. Creíamos que era una broma que ponían para ver si leíamos el dorso. —Encuentra una de las monedas y le sopla el polvo—. En las Salinas lo sabrán a mediodía. Si yo fuera para allá, y no veo que vaya nadie, no dormiría en ningún sitio que tuviese una sola puerta.</p>
       <choice idref="sect9"><link-text>Pasa al 9</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect22">
      <meta><title>22</title></meta>
      <data>
       <p>No la abre. La mete en la estufa con las tenazas, y los dos miráis cómo se abarquillan los sellos.</p>
       <p>La casa es tal como dijo. Tiene una higuera, y el manantial cae de la roca a una pila de piedra con un rumor del que no te cansas nunca. El primer verano sube gente del valle a preguntar si puede llenar un cántaro, y la dejas. El segundo verano sube más, y mandas levantar una tapia. El tercer verano te despiertas una noche preguntándote qué ha cambiado, y tardas un rato en comprender que es el silencio.</p>
       <deadend>Fue tuya de por vida, según lo prometido.</deadend>
      </data>
     </section>

     <section class="numbered" id="sect23">
      <meta><title>23</title></meta>
      <data>
       <p>Pasas de puntillas ante once de los agujeros, y cada uno te echa un aliento frío en los tobillos. Empiezas a pensar que son pura geología cuando el duodécimo te mira.</p>
       <p>Un congrio puede vivir mucho tiempo fuera del agua si se mantiene húmedo y de mal humor. Este lleva haciendo ambas cosas desde antes de que nacieras. Sale atravesándose en la escalera, y sigue saliendo, gris y grueso como un almohadón, con una boca como un bolsillo roto. No hay sitio para correr. Si tienes Don de Perros, sabes por dónde va a embestir y puedes sumar 2 a tu <typ class="attribute">DESTREZA EN EL COMBATE</typ>.</p>
       <combat><enemy>Congrio viejo</enemy><enemy-attribute class="combatskill">19</enemy-attribute><enemy-attribute class="endurance">24</enemy-attribute></combat>
       <choice idref="sect18">Si vences, <link-text>pasa al 18</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect24">
      <meta><title>24</title></meta>
      <data>
       <p>A la luz de la luna, la costra parece la tapa de una empanada descomunal. Cruje al enfriarse. Sales a ella con los brazos abiertos, y durante la primera legua te sostiene como una calle.</p>
       <p>Luego empieza a dar una nota a cada paso, y la nota se va haciendo más aguda. Delante hay dos clases de terreno. A la derecha, la sal es gris y quebrada, levantada en crestas que te llevarán toda la noche y la piel de las espinillas. A la izquierda se tiende lisa y oscura como un salón de baile, hasta la otra orilla, y no hay en ella una sola pisada, ni siquiera de pájaro.</p>
       <choice idref="sect42">Si dominas el Paradero o tienes unas Raquetas de Salinero, <link-text>pasa al 42</link-text>.</choice>
       <choice idref="sect30">Si vas por las crestas, <link-text>pasa al 30</link-text>.</choice>
       <choice idref="sect3">Si vas por lo liso, <link-text>pasa al 3</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect25">
      <meta><title>25</title></meta>
      <data>
       <p>Habría que tener el corazón de piedra para negarse, y son todos tan breves… Te sientas en un cañón y tomas el primero, y el segundo. Guardan el turno con mucha educación. Cuando se llena la libreta usas los márgenes, y después los puños de la camisa.</p>
       <p>En algún momento adviertes que ha habido luz y oscuridad varias veces y que ya no tienes sed, lo cual es una comodidad. Más tarde adviertes que ahora los ves con toda claridad. El lápiz lleva un tiempo en el suelo, junto a unas botas. Una señora gruesa con salvavidas te toca el brazo y te indica, amablemente, dónde se pide la vez.</p>
       <deadend>Solo quieres mandar unas líneas. Ya pasará alguien.</deadend>
      </data>
     </section>

     <section class="numbered" id="sect26">
      <meta><title>26</title></meta>
      <data>
       <p>Es una buena cuerda y tienes que serrarla un rato, durante el cual una persona más reflexiva habría repasado el plan. El hombre del traje de aguas ha soltado la palanca y cruza y descruza los brazos.</p>
       <p>Sale a la perfección: ya no te alcanzará nunca. La caída dura unos veinte segundos y, pasados los primeros, más que caer parece que te apoyas en algo. Hay una vista magnífica hacia poniente. Se ve allí una larga raya verde, mucho más alta de lo que corresponde a un horizonte, y te habría gustado saber qué era.</p>
       <deadend>Es la etapa más rápida que consta en los anales del Correo.</deadend>
      </data>
     </section>

     <section class="numbered" id="sect27">
      <meta><title>27</title></meta>
      <data>
       <p>El agua sabe a piedra y es lo mejor que te ha pasado nunca. Recuperas 3 puntos de <typ class="attribute">RESISTENCIA</typ>. El poste gira con una sola mano. Cuando terminas, QUILLA señala con aplomo hacia el sur, donde hay cuatro leguas de navajas puestas de punta.</p>
       <p>Alterar una señal es falta según el Reglamento, pero también lo es estorbar al correo, y te pasas el resto de la noche compensando una con otra hasta que te cuadran. Al amanecer miras atrás desde una loma. La mota amarilla llega al refugio, entra, vuelve a salir bastante despacio y consulta el poste. Es una mota de natural confiado. Se va hacia el sur.</p>
       <choice idref="sect48"><link-text>Pasa al 48</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect28">
      <meta><title>28</title></meta>
      <data>
       <p>Te sientas en la vereda, sin mirar nada en particular, y les haces saber, como te enseñaron, que los amos no van a volver y que no ha sido por nada que hicieran los perros.</p>
       <p>Tardan un rato en llegar al final de la idea. Cuatro se van después hacia Pleamar, donde les has mencionado una carnicería. La barcina se queda. Huele la carta a través del abrigo, estornuda y se pone a seguirte a once pasos, distancia a la que nadie podría decir que es tuya. En adelante irá y vendrá a su antojo, y en las peleas no te servirá de nada. La llamas Posdata.</p>
       <choice idref="sect54"><link-text>Pasa al 54</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect29">
      <meta><title>29</title></meta>
      <data>
       <p>La Canal se dragó para los barcos y ha quedado un camino espléndido, flanqueado por las viejas balizas, altas como campanarios. Hacia el mediodía alcanzas un carro que va a toda vela. No va a ninguna parte. Tiene una rueda hundida hasta el cubo, la lona restalla como un látigo y una mujer ancha, con sombrero de hombre, da vueltas y más vueltas a su alrededor diciéndole lo que es.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>El camino de la Canal.</description></meta>
        <instance class="html" src="yacht.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>—Tenca —dice al pasar por tu lado—. Aguadora. Sesenta cántaras para los caseríos, y se me están evaporando mientras te miro. ¿Vas a empujar, o eres de esa gente que tiene normas?</p>
       <p>La Regla Tercera dice que el correo no espera. De empujar no dice nada, siempre que sea hacia delante.</p>
       <choice idref="sect4">Si empujas, <link-text>pasa al 4</link-text>.</choice>
       <choice idref="sect66">Si te tocas la gorra y sigues andando, <link-text>pasa al 66</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect30">
      <meta><title>30</title></meta>
      <data>
       <p>Es como trepar por los tejados de un pueblo hecho de platos rotos. Hay que probar cada cresta y cruzarla a gatas, y entre una y otra quedan patinillos hundidos donde la sal está húmeda y se la oye pensar.</p>
       <p>Cuando se pone la luna ya distingues la otra orilla, un ribazo de barro honrado. Queda un patinillo por cruzar, demasiado ancho para saltarlo, y está tan oscuro que has de elegir el paso a fuerza de pisotones. Saca un número de la <a idref="random">Tabla de la Suerte</a> y súmale 2 si tienes Corazonada.</p>
       <choice idref="sect40">Si el total es 5 o menos, te hundes hasta el muslo y sales sangrando: <link-text>pasa al 40</link-text>.</choice>
       <choice idref="sect60">Si es 6 o más, <link-text>pasa al 60</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect31">
      <meta><title>31</title></meta>
      <data>
       <p>Te esperaban. Te suben a una habitación fresca donde un hombre pulcro y gris riega un helecho. Es el primero que ves en tu vida.</p>
       <p>—Abarrote —se presenta—. Soy el Factor. Ignoro qué hay en ese sobre, y no soy hombre fantasioso. Me limito a observar que la Mar se fue sin dar razones, y que nueve mil personas viven hoy de suponer que las tenía. No me gustaría que nadie le <em>recordase</em> que existimos. —Gira un poco la maceta—. Hay una casa en el monte, con manantial. Sería suya de por vida. Las cartas se extravían; una de cada mil, según me dicen. Alguien tiene que llevar esa una.</p>
       <p>Le pides que retire al hombre del traje de aguas. «¿Qué hombre?», dice el Factor. Disimula muy bien.</p>
       <choice idref="sect22">Si le entregas la carta, <link-text>pasa al 22</link-text>.</choice>
       <choice idref="sect71">Si le citas la Regla Primera, <link-text>pasa al 71</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect32">
      <meta><title>32</title></meta>
      <data>
       <p>Abre la puerta con la mano ya tendida para recoger el sobre, y le hundes la cabeza en el chaleco. Es como embestir un saco de grava. Treinta años de cocedero lo han dejado en salazón: no tiene cejas, ni huellas en los dedos, ni, por lo que vas viendo, partes blandas. Echa la mano atrás en busca de una pala.</p>
       <combat><enemy>Capataz del número cuatro</enemy><enemy-attribute class="combatskill">17</enemy-attribute><enemy-attribute class="endurance">22</enemy-attribute></combat>
       <p>Suma 2 a tu <typ class="attribute">DESTREZA EN EL COMBATE</typ> en el primer asalto, por la sorpresa. A su espalda, el patio está lleno de vapor, y la puerta de poniente, abierta para los carros.</p>
       <choice idref="sect60">Si vences, <link-text>pasa al 60</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect33">
      <meta><title>33</title></meta>
      <data>
       <p>Apoyas la frente en la puerta y tanteas al otro lado en busca de la tranca. Es de roble, y pesa más que nada de lo que entraba en el examen. La imaginas como una tarta de bodas que viaja en segunda a casa de una tía; piensas <em>este lado hacia arriba</em>; y se alza de sus soportes sin un ruido y se tiende en el suelo.</p>
       <p>El capataz está de espaldas, en la parte difícil de la tonada. Tiene su Licor de Endrinas en el alféizar, y puedes llevártelo. Vuelves a atrancar la puerta. Mantendrán el horno encendido dos días, por cuenta de la empresa.</p>
       <choice idref="sect60"><link-text>Pasa al 60</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect34">
      <meta><title>34</title></meta>
      <data>
       <p>Por la mañana la tomas por el cielo. Luego ves que lo cruza un banco de arenques. La Mar se alza sobre la llanura en un acantilado de mil varas, verde arriba y negro al pie, completamente liso, con un temblor muy leve, como quien lleva mucho tiempo aguantándose el llanto.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>La destinataria.</description></meta>
        <instance class="html" src="wall.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>De ella asoma, a la altura de un portal, la proa de una barca de pesca, y allí sentada, remendando una red, hay una muchacha de diecinueve años. «No recibe —dice—. Nos vienen muchos curiosos. Si de verdad eres de Pleamar, sabrás decirme cuántas barcas salieron aquella noche».</p>
       <puzzle idref="sect41">Si sabes el número, pasa a la sección que lo lleva.</puzzle>
       <choice idref="sect45">Si te equivocas o no sabes qué decir, <link-text>pasa al 45</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect35">
      <meta><title>35</title></meta>
      <data>
       <p>La abadesa te recibe en el cráneo. Sostiene el sobre muy lejos de la cara y no mira las señas, sino la letra.</p>
       <p>—Joven —dice—, y había llorado, y apretaba demasiado. La gente se figura que la Mar se escurrió por algún sitio. Yo he ido a mirar, y está toda. Está de pie en la Hondura, de cara a la pared. —Te devuelve la carta—. En la puerta hay alguien que te hará una pregunta. Los de Quilla la fallan todos, por delicadeza. Las niñas la saben; las niñas no tienen ninguna delicadeza.</p>
       <p>Tararea unos compases de algo que oíste por última vez al pie de la escalera del puerto. En la portería te ofrecen un Licor de Endrinas para el camino.</p>
       <choice idref="sect36"><link-text>Pasa al 36</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect36">
      <meta><title>36</title></meta>
      <data>
       <p>El Fondo se acaba. No hay aviso ni barandilla: la arena llega hasta un borde, se derrama por él en unos hilillos, y lo siguiente que se ve está dos mil varas más abajo, azul de distancia. Es el Cantil. Sube por él un aire frío, con un olor que no conoces y que te da ganas de llorar.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>El Cantil.</description></meta>
        <instance class="html" src="drop.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>El Correo ha estado aquí antes que tú. Hay una grúa con su cesto de mimbre y su contrapeso, y un letrero que asegura que pasó la revisión, aunque no dice cuándo. Hay también una especie de escalera, que baja junto a una fila de agujeros redondos, anchos como toneles y muy pulidos por el roce.</p>
       <choice idref="sect50">Si dominas la Rebusca y te preguntas adónde van esos pájaros, <link-text>pasa al 50</link-text>.</choice>
       <choice idref="sect59">Si bajas en el cesto, <link-text>pasa al 59</link-text>.</choice>
       <choice idref="sect23">Si bajas por la escalera, <link-text>pasa al 23</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect37">
      <meta><title>37</title></meta>
      <data>
       <p>El agua se fue tan deprisa que a las algas no les dio tiempo de caerse. Se secaron de pie, altas como torres, inclinadas aún hacia donde iba la última corriente, y así siguen: pardas, translúcidas y quebradizas como obleas. Dentro, la luz es de color de té. Cuando sopla el viento, el bosque entero cuchichea como un teatro.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>El Algar.</description></meta>
        <instance class="html" src="kelp.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>La senda está clara durante un par de leguas y luego se acobarda y se convierte en varias. Todas están cruzadas por un rastro que no habías visto nunca: dos hileras de puntazos, a una vara la una de la otra, con un surco en medio, como si algo fuera arrastrando el equipaje.</p>
       <choice idref="sect63">Si dominas el Paradero, <link-text>pasa al 63</link-text>.</choice>
       <choice idref="sect5">Si no, elige la senda que mejor cara tenga y <link-text>pasa al 5</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect38">
      <meta><title>38</title></meta>
      <data>
       <p>Corres a favor del viento, que es lo natural, y lo mismo hace el fuego, al que se le da mejor. Durante un ratito estás dentro de lo más hermoso que ha ocurrido en el Fondo en cuarenta años: una catedral lila y verde, con todos los pilares encendidos de la basa al capitel y la sal crepitando como un aplauso.</p>
       <p>El resplandor se ve desde Pleamar, y algunos viejos, al despertarse, creen que es el faro. Días después, un hombre con traje de aguas amarillo atraviesa las cenizas, encuentra seis botones de latón en fila y se quita el sombrero.</p>
       <deadend>La carta consta en el registro como deteriorada en tránsito, y tú también.</deadend>
      </data>
     </section>

     <section class="numbered" id="sect39">
      <meta><title>39</title></meta>
      <data>
       <p>El cangrejo suelta de golpe y sale marcha atrás. La parte que llevaba bajo techo es pequeña, rosada y curva como una coma, y se aleja a toda prisa entre los tallos tapándosela con la pinza grande. No esperabas sentirte como un casero.</p>
       <p>Recuperas la Mochila con todo lo que contenía, aunque en otro orden. Camino de la linde pasas por donde dormiste y, tras un breve forcejeo con tu conciencia, cargas con la olla hasta el claro y la dejas tumbada, con la boca a resguardo del viento.</p>
       <choice idref="sect54"><link-text>Pasa al 54</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect40">
      <meta><title>40</title></meta>
      <data>
       <p>En el borde de cada corte hay una hilera de cubitos blancos. Te los sacudes, duele más de lo que esperabas y, mientras miras, vuelven a salir. Al amanecer han echado ramas. Son bonitos de verdad. La rodilla, al doblarla, suena como quien pisa azúcar.</p>
       <p>Es la flor de sal. Dicen los rastrilladores que las estatuas del paseo de la Salinera no las talló nadie. Pierdes 1 punto de <typ class="attribute">RESISTENCIA</typ> ahora, y otro en cada sección a la que pases, hasta que te la laves con agua dulce. Sirve un Frasco de Lluvia, en cuanto decidas usarlo. A falta de eso, cuentan que más abajo hay monjas.</p>
       <choice idref="sect60"><link-text>Pasa al 60</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect41">
      <meta><title>41</title></meta>
      <data>
       <p>—Cuarenta y una —dices—. Nueve, y siete, y dos docenas. Y una.</p>
       <p>La aguja se detiene. «¿Me cuentan?», pregunta. Le dices que las niñas sí; que es el último verso, cuando hay que salirse de la comba. Lo piensa, y parece que le gusta más que una estatua.</p>
       <p>—Inés Marrable —dice; se seca la mano y te iza a la proa—. Me estaba hundiendo cuando ella se marchó, y se me llevó sin darse cuenta, como una horquilla en el pelo. Habrá pasado una tarde, calculo. ¿Sigue enfadada mi hermana? —Te da café de un puchero que todavía guarda el calor de Pleamar. Recuperas 3 puntos de <typ class="attribute">RESISTENCIA</typ>. Después llama al agua con los nudillos—. Correo —dice.</p>
       <choice idref="sect57"><link-text>Pasa al 57</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect42">
      <meta><title>42</title></meta>
      <data>
       <p>Entre lo áspero y lo liso corre una costura donde dos placas de sal se han juntado y han cicatrizado. Es ancha como un tablón y, con buen ojo o buen calzado, vale tanto como un puente. Otros la han usado: rastrilladores fugitivos, a juzgar por los pies descalzos, y todos en la misma dirección.</p>
       <p>A medio camino pasas junto a un pagador de la Salinera que eligió lo liso. Está a un palmo de profundidad, perfectamente conservado, mirando hacia arriba a través de la sal con cara de contrariedad. Una mano le queda fuera. Sostiene en ella 6 Coronas, para que no se mojen, y puedes aliviarlo de ese cuidado.</p>
       <choice idref="sect60"><link-text>Pasa al 60</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect43">
      <meta><title>43</title></meta>
      <data>
       <p>Lo encuentras en un claro, junto a los restos de un bergantín, girando despacio para que los demás lo vean. Es un cangrejo ermitaño del tamaño de un ternero. Hace cuarenta años que no llegan conchas nuevas al Fondo, y sus vecinos se apañan con un cubo de carbón, una escafandra y parte de un armonio; pero ninguno tiene nada con <em>correas</em>.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>El nuevo inquilino.</description></meta>
        <instance class="html" src="crab.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>Te ve y se encoge hasta que solo asoman los ojos y la pinza grande. La pinza se entreabre. En la cubierta del bergantín, donde no alcanza ningún cangrejo, te fijas en la campana de a bordo, que es muy grande y tiene un brillo precioso.</p>
       <choice idref="sect56">Si trepas a descolgar la campana, <link-text>pasa al 56</link-text>.</choice>
       <choice idref="sect51">Si desahucias al cangrejo por la fuerza, <link-text>pasa al 51</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect44">
      <meta><title>44</title></meta>
      <data>
       <p>El guarda tiene un taburete, una porra y una lista. Te pregunta adónde vas y, como el Correo no miente, le enseñas el anverso del sobre. Esperas que se ría. La verdad es que contabas con ello.</p>
       <p>No se ríe. Le da la vuelta a la lista y pasa el dedo por el dorso, donde hay una sola instrucción, tan vieja que la han repasado dos veces con tinta. Mueve los labios. Luego le dice algo a un chiquillo, y el chiquillo sale disparado hacia la torre de señales a una velocidad que nunca habías visto en un asalariado.</p>
       <p>—Está cerrado —dice el guarda—. A no ser que me pillaras buscando una moneda que se me hubiera caído. Dos monedas, pongamos.</p>
       <choice idref="sect21">Si dejas caer 2 Coronas, <link-text>pasa al 21</link-text>.</choice>
       <choice idref="sect53">Si le dedicas la Mirada Oficial, <link-text>pasa al 53</link-text>.</choice>
       <choice idref="sect8">Si levantas la tranca por tu cuenta, <link-text>pasa al 8</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect45">
      <meta><title>45</title></meta>
      <data>
       <p>—No —dice la muchacha, y vuelve a inclinarse sobre la red—. Ya me figuraba yo que dirían eso.</p>
       <p>Pero no has andado cuarenta leguas para dejar un aviso. Te acercas al pie de la Mar buscando por dónde meter la carta, y un pedazo del tamaño de un percherón se adelanta para echarte. Es una ola: la que estaba a punto de romper contra el muelle de Pleamar hace cuarenta años, y que desde entonces aguanta la postura. No tiene cara en la que pueda obrar la Mirada Oficial.</p>
       <combat><enemy>Séptima ola</enemy><enemy-attribute class="combatskill">19</enemy-attribute><enemy-attribute class="endurance">26</enemy-attribute></combat>
       <choice idref="sect57">Si consigues que rompa, <link-text>pasa al 57</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect46">
      <meta><title>46</title></meta>
      <data>
       <p>Casi todos se apartan; están acostumbrados. Pero en toda cola hay uno. Fue sobrecargo del <em>Amable Propósito</em>, lleva doscientos seis años esperando y exige saber tu nombre y tu número. Se recompone a base de limo y botones y te cierra el paso con un bichero.</p>
       <combat><enemy>Sobrecargo ahogado</enemy><enemy-attribute class="combatskill">16</enemy-attribute><enemy-attribute class="endurance">20</enemy-attribute></combat>
       <p>Su reclamación te suena todo el rato dentro de la cabeza, con fechas. Salvo que domines el Lacre, resta 1 a tu <typ class="attribute">DESTREZA EN EL COMBATE</typ> en este combate. Si consigues deshacerlo, tardará cosa de una década en retomar el hilo.</p>
       <choice idref="sect69">Si vences, <link-text>pasa al 69</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect47">
      <meta><title>47</title></meta>
      <data>
       <p>A un rastrillador no lo mira nadie. Te dan un rastrillo y un cuadro, y vas cruzando las Salinas de cuadro en cuadro. De madrugada compartes uno con una niña de unos doce años, llamada Chispa, que te cala enseguida porque conservas todas las uñas.</p>
       <p>Nació aquí, debiendo ya once Coronas por el uso de la cama. Son seis mil, dice, y ninguno ha recibido nunca una carta. Arrancas una hoja de tu libreta, escribes <em>Querida Chispa: Espero que al recibo de la presente te encuentres bien</em>, la franqueas de tu bolsillo, das una vuelta a su alrededor y se la entregas. Te la hace leer cuatro veces. Luego te enseña el boquete de la cerca de poniente y te ofrece su cena, que vale por una Comida.</p>
       <choice idref="sect60"><link-text>Pasa al 60</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect48">
      <meta><title>48</title></meta>
      <data>
       <p>La noche del gran temporal, la flota de Pleamar estaba a diez leguas de la costa y se había dado por perdida. Entonces el agua se le fue de debajo. Las barcas se posaron en la arena, con bastante suavidad, en el orden en que navegaban, y los hombres bajaron y vomitaron; y, como un pescador no abandona su barca, las mujeres acabaron por traer los muebles.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>Quilla, donde se posó la flota.</description></meta>
        <instance class="html" src="keel.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>Eso es Quilla. Los cascos se alzan sobre puntales y tienen chimenea. Les han añadido porches, desvanes y, en un caso, un salón de baile, pero todas las proas siguen apuntando a Pleamar. Hoy viven aquí tres mil personas, y la mayoría no ha visto nunca junta el agua que hace falta para ahogar un gato.</p>
       <choice idref="sect52">Si entras en la tienda de efectos navales, <link-text>pasa al 52</link-text>.</choice>
       <choice idref="sect65">Si sigues el griterío hasta las carreras de cangrejos, <link-text>pasa al 65</link-text>.</choice>
       <choice idref="sect62">Si vas sin más a la posada, <link-text>pasa al 62</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect49">
      <meta><title>49</title></meta>
      <data>
       <p>Una costra de conchas del tamaño de una puerta se desprende del muro contigo encima, y baja, y tú con ella, con el estrépito de un aparador que rueda por una escalera. Pierdes 2 puntos de <typ class="attribute">RESISTENCIA</typ>.</p>
       <p>Te quedas entre los escombros, esperando a que vengan a detenerte. No viene nadie: en Pleamar se caen cosas a todas horas. Al sacarte de las palmas los trozos más grandes descubres que uno es redondo. Es una Perla, gris y algo torcida, que llevaba en ese muro desde antes de que nacieras, aguardando a alguien con la torpeza suficiente. Puedes guardarla como Objeto Especial.</p>
       <choice idref="sect9"><link-text>Pasa al 9</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect50">
      <meta><title>50</title></meta>
      <data>
       <p>Donde hay pájaros hay nidos, y donde hay nidos hay repisas. Sigues a una pardela por un punto del borde al que no se asomaría nadie que no fuera pensando en el almuerzo, y das con todo un sistema de cornisas que bajan de una a otra como las rampas de un almacén.</p>
       <p>La humedad de abajo ha mantenido esto con vida. Hay hinojo marino, acelga brava y huevos; más abajo hay lapas de verdad, bien agarradas, a las que sin duda han dicho que solo es una marea muy baja. Desciendes el acantilado entero a bocados. Recuperas 3 puntos de <typ class="attribute">RESISTENCIA</typ> y puedes llevarte hasta dos Comidas.</p>
       <choice idref="sect18"><link-text>Pasa al 18</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect51">
      <meta><title>51</title></meta>
      <data>
       <p>Agarras una correa y le explicas que esa mochila es propiedad del Correo. El cangrejo agarra tu manga y se la queda. Los vecinos retroceden entre ruidos de chatarra para hacer corro; el del armonio deja escapar un acorde grave.</p>
       <combat><enemy>Cangrejo ermitaño</enemy><enemy-attribute class="combatskill">17</enemy-attribute><enemy-attribute class="endurance">20</enemy-attribute></combat>
       <p>La Mirada Oficial no sirve aquí de nada: el bicho tiene los ojos en la punta de dos palos y se limita a apartarlos. Tu única ventaja es que pelea dentro de una casa que estrenó hace tres horas y no para de pisarse las correas.</p>
       <choice idref="sect39">Si vences, <link-text>pasa al 39</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect52">
      <meta><title>52</title></meta>
      <data>
       <p>La señorita Estopa mantiene por principio el surtido de una tienda de efectos navales, y vende otras cosas para poder permitírselo. Te abres paso entre las anclas. «¿Vas para abajo? —dice—. Pues llévate raquetas para la costra, y lluvia por si la atraviesas. Allí la sal se mete en un rasguño y <em>prende</em>».</p>
       <table>
        <tr><th scope="col">Se vende</th><th scope="col">Coronas</th></tr>
        <tr><td>Comida</td><td>1</td></tr>
        <tr><td>Mochila</td><td>2</td></tr>
        <tr><td>Raquetas de Salinero</td><td>3</td></tr>
        <tr><td>Lanza</td><td>3</td></tr>
        <tr><td>Espada</td><td>4</td></tr>
        <tr><td>Licor de Endrinas (devuelve 4)</td><td>4</td></tr>
        <tr><td>Frasco de Lluvia</td><td>5</td></tr>
        <tr><td>Tapa de Escotilla (suma 2 en combate)</td><td>9</td></tr>
       </table>
       <p>Paga 8 Coronas por una Perla; 2 por una Espada, una Espada Corta, un Hacha o una Maza; y 1 por una Daga, una Lanza o un Bastón. Te pregunta si necesitas una sirena de niebla, y encaja bien la respuesta.</p>
       <choice idref="sect65">Si aún no has apostado y te acercas a las carreras de cangrejos, <link-text>pasa al 65</link-text>.</choice>
       <choice idref="sect62">Si vas a la posada, <link-text>pasa al 62</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect53">
      <meta><title>53</title></meta>
      <data>
       <p>Lo miras. Es la mirada que te enseñaron en segundo curso, delante de un espejo y con un cubo a mano: la mirada de una institución que sabe dónde vive.</p>
       <p>El guarda se acuerda de un paquete que juró no haber recibido. Se acuerda de un sello que despegó al vapor para usarlo otra vez. Se acuerda de que no escribe a su madre desde hace dos primaveras, y se le empañan los ojos. Levanta la tranca con las dos manos y, al pasar, te obliga a aceptar 3 Coronas: por el sello, dice, y los intereses. Le extiendes un recibo. A tu espalda, la torre de señales ha empezado a agitar los brazos.</p>
       <choice idref="sect9"><link-text>Pasa al 9</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect54">
      <meta><title>54</title></meta>
      <data>
       <p>Donde los dos caminos vuelven a juntarse, el Correo mantiene un refugio hecho con la caldera de un barco, con un poste indicador fuera y una tinaja dentro. Aquí debes tomar una Comida o perder 3 puntos de <typ class="attribute">RESISTENCIA</typ>.</p>
       <p>Duermes cuatro horas y despiertas bajo las estrellas. Muy atrás, por donde has venido, hay una estrella de más, baja y con un leve vaivén. No se ha parado a dormir. No es rápido, el del traje de aguas, pero empiezas a sospechar que no se para nunca; y, le pague quien le pague, no ha bebido desde Pleamar. En la tinaja quedan un par de cuartillos. El poste indicador, observas, baila en su agujero.</p>
       <choice idref="sect68">Si le dejas el agua, <link-text>pasa al 68</link-text>.</choice>
       <choice idref="sect27">Si te la bebes y le das la vuelta al poste, <link-text>pasa al 27</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect55">
      <meta><title>55</title></meta>
      <data>
       <p>Despejas un círculo de arena. Haces un corro de piedras. Prendes en el centro un trozo de alga no mayor que un naipe, que arde con una bonita llama lila; y entonces se eleva, todavía ardiendo, por encima de tu corro de piedras, y se pone a vagar entre las frondas como quien busca asiento.</p>
       <p>Lo encuentra. Suena como si sacudieran una sábana inmensa, y de pronto se ve hasta muy lejos. Echas a correr. Saca un número de la <a idref="random">Tabla de la Suerte</a> y súmale 3 si tienes Corazonada, porque en ese caso ya estabas corriendo.</p>
       <choice idref="sect38">Si el total es 2 o menos, <link-text>pasa al 38</link-text>.</choice>
       <choice idref="sect67">Si es 3 o más, <link-text>pasa al 67</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect56">
      <meta><title>56</title></meta>
      <data>
       <p>La campana pesa tanto como tú. La arrastras hasta la borda, la dejas caer y queda con la boca hacia fuera, zumbando. Todos los ojos del claro se empinan.</p>
       <p>Luego hacen cola, por orden de tamaño. Tu cangrejo se muda a la campana; el de la escafandra se lanza a por tu mochila; y, salvo que tengas Don de Perros y puedas decirle dos palabras, has de meterte en medio para llegar antes, lo que te cuesta 2 puntos de <typ class="attribute">RESISTENCIA</typ>. En un minuto todos han subido un puesto y se pasean probando la casa. Recuperas la Mochila con cuanto llevaba. En la vacante más pequeña, una tetera, alguien se ha dejado una Perla, que puedes guardar como Objeto Especial.</p>
       <choice idref="sect54"><link-text>Pasa al 54</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect57">
      <meta><title>57</title></meta>
      <data>
       <p>En la Mar se abre una ranura, a una altura cómoda. Echas la carta. Lo has hecho tantas veces, en tantas puertas, que ya te has dado la vuelta cuando recuerdas que aquí se acaba el reparto.</p>
       <p>El sobre asciende despacio por lo verde, se despega, y el pliego se abre. Luego la tinta se suelta del papel. Se ensancha al subir, hasta que las palabras son altas como casas, y no hay Regla Segunda que valga: se leerían desde lo alto del Cantil.</p>
       <signpost>
        <line>No lo decía en serio.</line>
        <line>Vuelve ahora mismo, toda, tal como estabas.</line>
        <line>Odilia Marrable</line>
       </signpost>
       <p>Un estremecimiento recorre las mil varas de agua. Algo baja dando tumbos, sale por la ranura y cae a tus pies. Es una botella, con su corcho y un papel dentro. A tu espalda, alguien tose.</p>
       <choice idref="sect75"><link-text>Pasa al 75</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect58">
      <meta><title>58</title></meta>
      <data>
       <p>Pagas tus 3 Coronas y eliges a Segunda Opinión, que tiene un aire reflexivo. El juez de salida levanta el cubo. Durante un buen rato no pasa nada, y el público enloquece.</p>
       <p>Luego arrancan los tres a la vez, y reparas en algo que los habituales dejaron de ver hace mucho. La pista está tendida hacia poniente, y no podría ser de otro modo: lo pongas como lo pongas, en Quilla un cangrejo tira a poniente, cuesta abajo, por donde se fue el agua. Saca un número de la <a idref="random">Tabla de la Suerte</a>. Si tienes Don de Perros, súmale 3, porque puedes insinuarle a tu corredor que la Mar queda justo detrás del dobladillo.</p>
       <choice idref="sect20">Si el total es 5 o menos, <link-text>pasa al 20</link-text>.</choice>
       <choice idref="sect10">Si es 6 o más, <link-text>pasa al 10</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect59">
      <meta><title>59</title></meta>
      <data>
       <p>Te metes dentro, quitas la clavija, y el borde del mundo te pasa suavemente por delante de la cara. Has bajado unas veinte varas cuando un sombrero amarillo se recorta contra el cielo.</p>
       <p>Es la primera vez que lo tienes tan cerca como para verle el bigote. Está tumbado boca abajo, agita un papel y grita; pero lleva una semana sin usar la voz y el viento sopla en contra. «¡…<em>tente</em>!», oyes. Solo puede ser <em>detente</em>. Luego se levanta y agarra la palanca del freno, y el cesto da un tirón, se frena y empieza a subir. Podrías cortar la cuerda y confiar en que el suelo no esté tan lejos como parece. Hay también una cornisa, tres varas más abajo.</p>
       <choice idref="sect61">Si saltas a la cornisa, <link-text>pasa al 61</link-text>.</choice>
       <choice idref="sect26">Si cortas la cuerda, <link-text>pasa al 26</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect60">
      <meta><title>60</title></meta>
      <data>
       <p>A poniente de las Salinas ya no hay caminos, porque ya no hay nada que nadie quiera. El Fondo desciende en largas ondas grises. Cruzas un prado de gorgonias y pasas junto a un ancla cuya cadena sigue de pie en el aire, tiesa de óxido, amarrando nada al fondo del cielo. Debes tomar una Comida o perder 3 puntos de <typ class="attribute">RESISTENCIA</typ>.</p>
       <p>Al atardecer oyes una campana. A media legua de tu rumbo se alza algo parecido al armazón de un granero enorme, blanco, con luces dentro. Detrás de ti, cuatro ondas más allá, hay una mota amarilla. Ha atravesado las Salinas como si no existieran, y te ha ganado medio día.</p>
       <choice idref="sect15">Si te desvías hacia la campana, <link-text>pasa al 15</link-text>.</choice>
       <choice idref="sect36">Si sigues adelante toda la noche, <link-text>pasa al 36</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect61">
      <meta><title>61</title></meta>
      <data>
       <p>Caes de costado en una repisa de coral podrido y pierdes 2 puntos de <typ class="attribute">RESISTENCIA</typ>. Libre de tu peso, el cesto sube como una alondra; se oye un lejano estrépito de mimbre, y un sombrero amarillo pasa planeando por tu lado, dando vueltas y más vueltas.</p>
       <p>La cornisa lleva a una grieta, y la grieta a un pedregal por el que viajas casi toda la tarde en posición sedente. Abajo encuentras el sombrero. Lleva cosida por dentro una cinta con un nombre, PELL, y está zurcido. No te lo habías imaginado como alguien a quien le zurcen la ropa. Lo dejas sobre una roca, con una piedra en el ala.</p>
       <choice idref="sect18"><link-text>Pasa al 18</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect62">
      <meta><title>62</title></meta>
      <footnotes>
       <footnote id="sect62-1-foot" idref="sect62-1"><p>Según el Reglamento, el correo puede exigir en toda posada cama, escudilla y el segundo asiento más cercano al fuego. El primero es para quien esté contando la historia.</p></footnote>
      </footnotes>
      <data>
       <p>En el Feliz Regreso reclamas tu sopa<footref id="sect62-1" idref="sect62-1-foot"/> y recuperas 3 puntos de <typ class="attribute">RESISTENCIA</typ>. El mejor asiento lo ocupa el patrón Alcatraz, que estuvo allí.</p>
       <p>—Te dirán que fue un hundimiento del terreno —dice—. Lo que dio fue un <em>respingo</em>. He estado casado y sé lo que es eso. Alguien le dijo algo. —Señala con la pipa las paredes, de donde cuelgan las tablas con los nombres—. Cuarenta barcas, y todas posadas como un huevo.</p>
       <p>Al final de la hilera hay un clavo sin nada. Preguntas. «Decimos cuarenta —contesta el patrón—. La chica de los Marrable andaba más afuera que los demás. Diecinueve años tenía. Es más fácil decir cuarenta». Tú conoces a una Marrable: es quien te firma la paga. Te dan un camarote con una sola puerta.</p>
       <choice idref="sect70">Si tienes Corazonada, <link-text>pasa al 70</link-text>.</choice>
       <choice idref="sect72">Si no, duérmete y <link-text>pasa al 72</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect63">
      <meta><title>63</title></meta>
      <data>
       <p>Por una de las sendas pasó hace mucho alguien que torcía el pie izquierdo, como todo el que ha llevado la cartera en la cadera derecha toda la vida. Sigues a tu colega durante dos horas y lo encuentras sentado contra un tronco, con las botas quitadas.</p>
       <p>Llevará muerto unos veinte años. La cartera está vacía: había terminado el reparto. En la libreta que tiene sobre la rodilla dejó escrito: <em>Para salir, la inclinación de las algas a mano izquierda. La capa, para el siguiente.</em> Es una Capa de Cartero de las antiguas, forrada de lona, un Objeto Especial que suma 3 a tu <typ class="attribute">RESISTENCIA</typ> máxima mientras la conserves. Le firmas el recibí y dejas la inclinación a mano izquierda.</p>
       <choice idref="sect54"><link-text>Pasa al 54</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect64">
      <meta><title>64</title></meta>
      <data>
       <p>La soga aguanta. El torno, por desgracia, funciona a la perfección, y te baja veinte varas en lo que tardas en arrepentirte. Pierdes 2 puntos de <typ class="attribute">RESISTENCIA</typ>.</p>
       <p>El fondo está seco como una galleta. En la pared hay una hornacina donde la familia guardaba lo que le parecía demasiado valioso para la casa: 4 Coronas, un vasito de bautizo y un Frasco de Lluvia, con la fecha del último chubasco escrita con letra de niño. Puedes llevarte el dinero y el frasco, que va en la Mochila. Cinco cabezas te contemplan desde un redondel azul. Al caer la tarde son tres, luego ninguna, y sales por los huecos que dejaron los poceros.</p>
       <choice idref="sect54"><link-text>Pasa al 54</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect65">
      <meta><title>65</title></meta>
      <data>
       <p>La pista es una vela mayor clavada en el suelo, y los corredores, cangrejos con un número pintado en el lomo. Como el cangrejo anda de lado, se los alinea de cara al público, lo que da a este deporte una intimidad de la que otros carecen. Medio pueblo está aquí, desgañitándose.</p>
       <p>Queda una carrera. Un corredor de apuestas te ofrece en su pizarra a Viuda del Almirante, Segunda Opinión y Que en Paz Descanse, los tres al mismo precio: pones 3 Coronas y recoges 9 si el tuyo cruza el primero el dobladillo. «Es un juego de primos —dice con franqueza—, pero tienes cara de familia».</p>
       <choice idref="sect58">Si apuestas 3 Coronas, <link-text>pasa al 58</link-text>.</choice>
       <choice idref="sect62">Si te guardas el dinero y vas a la posada, <link-text>pasa al 62</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect66">
      <meta><title>66</title></meta>
      <data>
       <p>A las cuatro, la lengua te parece un bulto que llevas por encargo. El mapa señala aquí un caserío, y das con él: el marco de una puerta, un somier y un pozo con la soga todavía colgando. La gente se ha ido. Los perros no se los llevaron.</p>
       <p>Son cinco, todo costillas, y se levantan uno tras otro de la sombra del brocal. Llevan un año sin nada que guardar y una semana sin nada que comer, y he aquí que sube por la vereda, con la mismísima gorra del enemigo ancestral, el correo. Los manda una perra barcina con una sola oreja. Casi parece agradecida.</p>
       <choice idref="sect28">Si tienes Don de Perros, <link-text>pasa al 28</link-text>.</choice>
       <choice idref="sect6">Si les echas una Comida, <link-text>pasa al 6</link-text>.</choice>
       <choice idref="sect17">Si les plantas cara, <link-text>pasa al 17</link-text>.</choice>
       <choice idref="sect64">Si saltas a la soga del pozo, <link-text>pasa al 64</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect67">
      <meta><title>67</title></meta>
      <data>
       <p>Corres de través al viento, te caes en una zanja que sin duda habrías evitado de haberla visto y te quedas boca abajo, encima de la carta, mientras el fuego te pasa por encima como un carro por un puente. Pierdes 4 puntos de <typ class="attribute">RESISTENCIA</typ> y las cejas.</p>
       <p>Por la mañana, el problema de orientarse en el Algar ha quedado resuelto, para ti y para todo el mundo. Caminas el día entero sobre un plumón gris y tibio. Aquí y allá hay cangrejos del tamaño de una carretilla, muy colorados, que huelen tan bien que te da vergüenza. Habrá que corregir los mapas. Decides dejar que se dé cuenta otro.</p>
       <choice idref="sect54"><link-text>Pasa al 54</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect68">
      <meta><title>68</title></meta>
      <data>
       <p>Te mojas los labios, vuelves a poner la tapa y dejas la tinaja en el umbral, donde no pueda dejar de verla. Luego, como parece de mala educación marcharse sin decir nada, rellenas uno de los impresos que llevas para estos casos: <em>Pasó el Correo y no había nadie.</em></p>
       <p>Es una tontería, y dispones de toda una mañana de sed para repetírtelo. Pero al amanecer, desde lo alto de una loma, vuelves la cabeza y ves que la mota amarilla llega al refugio y se queda quieta; y que después, por primera vez, se sienta.</p>
       <choice idref="sect48"><link-text>Pasa al 48</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect69">
      <meta><title>69</title></meta>
      <data>
       <p>A medianoche llegas a un barco faro, posado muy derecho en la llanura, con la linterna encendida y un buzón junto a la pasarela. El Reglamento exige una estafeta a menos de media legua de cualquier domicilio, y por eso existe la Última Estafeta, y en ella, con manguitos, el señor Anís, que lleva cuarenta años abriendo puntualmente sin un solo cliente.</p>
       <p>Pesa tu carta, comprueba que el franqueo es correcto y tiene que retirarse un momento a la trastienda. Luego te da de cenar y te prepara un baño caliente, porque aquí las paredes chorrean rocío. Si tenías flor de sal, se te cura, y recuperas 6 puntos de <typ class="attribute">RESISTENCIA</typ>.</p>
       <p>—Es la segunda, ¿sabe? —dice desde el otro lado de la puerta—. Yo era entonces botones. La primera la llevé yo mismo a la punta del muelle, con aquel ventarrón, y la eché al agua. La misma letra.</p>
       <choice idref="sect34"><link-text>Pasa al 34</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect70">
      <meta><title>70</title></meta>
      <data>
       <p>Te has quitado una bota cuando la nuca te comunica que no te conviene quitarte la otra. Has aprendido a no pedirle explicaciones. Acuestas el almohadón, le pones tu gorro de dormir y pasas la hora siguiente en el armario de la ropa blanca, al otro lado del pasillo.</p>
       <p>Llegan a las dos. El más grande cuelga el chaquetón en la puerta del armario para tener los brazos libres y, mientras le notifican al almohadón un embargo, primero por escrito y luego con un trozo de tubería, tú le registras los bolsillos. Puedes quedarte el Pase de la Salinera, un Objeto Especial. Al pasar, les echas la llave.</p>
       <choice idref="sect74"><link-text>Pasa al 74</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect71">
      <meta><title>71</title></meta>
      <data>
       <p>—<em>Lo que lleva sello, sale</em> —repite el Factor—. Ya. Debe de ser muy descansado. —Toca una campanilla. No piensa quitarte la carta, porque robar el correo se paga con la horca y él no ha infringido una ley en su vida; pero el Reglamento no dice nada de dónde se puede hacer esperar a una visita.</p>
       <p>Te hacen esperar en el cocedero número cuatro. La puerta se atranca por fuera. La gran caldera está vacía, pero oyes cómo encienden el horno que tiene debajo, y el papel se tuesta a menos temperatura de la que la ley toma en consideración. En la pared hay un tiro de chimenea erizado de cristales; y fuera, un capataz que silba.</p>
       <choice idref="sect33">Si dominas la Mano Larga, <link-text>pasa al 33</link-text>.</choice>
       <choice idref="sect32">Si gritas que lo has pensado mejor y te echas sobre el capataz, <link-text>pasa al 32</link-text>.</choice>
       <choice idref="sect19">Si te metes por el tiro, <link-text>pasa al 19</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect72">
      <meta><title>72</title></meta>
      <data>
       <p>Te despiertas porque alguien te está leyendo en voz alta. «…un sobre, con la persona que lleve adherida», concluye, y se guarda el mandamiento. Son dos. El camarote es tan pequeño que el segundo tiene que quedarse fuera, sosteniendo el farol y dando consejos.</p>
       <p>El primero se escupe en las manos y saca un trozo de tubería de plomo con el cuño de la Salinera. Sobre la litera hay un ojo de buey, pegado con la pintura, más o menos de tu anchura.</p>
       <combat><enemy>Alguacil de la Salinera</enemy><enemy-attribute class="combatskill">16</enemy-attribute><enemy-attribute class="endurance">18</enemy-attribute></combat>
       <choice idref="sect73">Pasado un asalto, puedes eludirlo por el ojo de buey: <link-text>pasa al 73</link-text>.</choice>
       <choice idref="sect13">Si vences, <link-text>pasa al 13</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect73">
      <meta><title>73</title></meta>
      <data>
       <p>Pasas por el ojo de buey como una carta por el buzón, y con el mismo dominio sobre el aterrizaje. Pierdes 1 punto de <typ class="attribute">RESISTENCIA</typ>. El alguacil te sigue hasta la altura del cinturón. Lo oirás todavía mucho rato, y el pueblo también.</p>
       <p>Cuarenta años de tendederos han unido Quilla por las alturas, y sales del pueblo sin tocar el suelo, de cubierta en cubierta, atravesando camisas ajenas. En la última barca, una vieja sentada a popa con un bote de brea repasa las juntas a la luz de la luna. «Alguien tendrá que hacerlo», dice, y encoge los pies para dejarte pasar.</p>
       <choice idref="sect74"><link-text>Pasa al 74</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect74">
      <meta><title>74</title></meta>
      <data>
       <p>Las Salinas se ven un día antes de llegar, como un dolor blanco en el borde del cielo. Aquí fue donde más tardó en irse el agua, y dejó veinte varas de sal. La Salinera la ha cuadriculado. Hay pirámides, chimeneas, molinos que giran y, por todas partes, muy pequeña y con trapos en los ojos, gente que rastrilla.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>Las Salinas.</description></meta>
        <instance class="html" src="pans.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>El único camino atraviesa la explotación por el centro, bajo las ventanas de la contaduría. A uno y otro lado, durante siete leguas, se extiende la costra virgen, que en unos sitios tiene el grosor de una acera y en otros el de un plato, con salmuera debajo.</p>
       <choice idref="sect47">Si dominas el Incógnito o tienes un Pase de la Salinera, y entras con el turno de noche, <link-text>pasa al 47</link-text>.</choice>
       <choice idref="sect31">Si avanzas por el camino con tu gorra bien puesta, <link-text>pasa al 31</link-text>.</choice>
       <choice idref="sect24">Si das un rodeo por la costra cuando oscurezca, <link-text>pasa al 24</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect75">
      <meta><title>75</title></meta>
      <data>
       <p>De cerca es un hombre bajito, y el traje de aguas le ha dejado el cuello en carne viva. Te tiende un papel. Lleva tanto tiempo en su mano que tienes que ayudarle a soltarlo.</p>
       <p>—Pell —susurra—. Inspector. De Correos. Impreso número nueve. —Es una <em>Retirada a petición del remitente</em>, y la firma tu propia administradora—. La escribió a la mañana siguiente. Luego supo que la flota estaba en la arena, con los hombres durmiendo debajo, y la metió detrás del casillero hasta que se quitaran de allí. Y fundaron un pueblo. —Te mira la mano vacía—. Me vestí para lo peor —dice—. ¿Cuánto hace?</p>
       <p>Unos cuatro minutos, le dices. Piensas en las monjas, en los seis mil rastrilladores, en el salón de baile de Quilla. Recoges la botella. Va dirigida a la señorita O. Marrable, Pleamar, y lleva una lapa en el hombro, justo donde corresponde el sello.</p>
       <p>Algo frío te toca el talón. Has entregado la carta, y eso es una victoria; como tal constará. Lo que hagas al respecto se cuenta en la segunda parte, <cite>A vuelta de marea</cite>.</p>
      </data>
     </section>
    </data>
   </section>
   <section class="backmatter" id="map">
    <meta><title>Mapa del Fondo</title></meta>
    <data>
     <illustration>
      <meta><creator>Lorestone</creator><description>De Pleamar a la Mar.</description></meta>
      <instance class="html" src="map.png" width="1440" height="960" mime-type="image/png"/>
     </illustration>
    </data>
   </section>
   <section class="backmatter" id="crtable">
    <meta><title>Tabla de Resultados del Combate</title></meta>
    <data>
     <p>Busca arriba la Puntuación de Combate y a la izquierda tu número. La primera cifra es lo que pierde tu enemigo; la segunda, lo que pierdes tú. M significa muerte en el acto.</p>
     <table>
      <tr><th scope="col">N.º</th><th scope="col">≤−11</th><th scope="col">−10/−9</th><th scope="col">−8/−7</th><th scope="col">−6/−5</th><th scope="col">−4/−3</th><th scope="col">−2/−1</th><th scope="col">0</th><th scope="col">1/2</th><th scope="col">3/4</th><th scope="col">5/6</th><th scope="col">7/8</th><th scope="col">9/10</th><th scope="col">≥11</th></tr>
      <tr><th scope="row">1</th><td>0/M</td><td>0/M</td><td>0/8</td><td>0/6</td><td>1/6</td><td>2/5</td><td>3/5</td><td>4/5</td><td>5/4</td><td>6/4</td><td>7/4</td><td>8/3</td><td>9/3</td></tr>
      <tr><th scope="row">2</th><td>0/M</td><td>0/8</td><td>0/7</td><td>1/6</td><td>2/5</td><td>3/5</td><td>4/4</td><td>5/4</td><td>6/3</td><td>7/3</td><td>8/3</td><td>9/3</td><td>10/2</td></tr>
      <tr><th scope="row">3</th><td>0/8</td><td>0/7</td><td>1/6</td><td>2/5</td><td>3/5</td><td>4/4</td><td>5/4</td><td>6/3</td><td>7/3</td><td>8/3</td><td>9/2</td><td>10/2</td><td>11/2</td></tr>
      <tr><th scope="row">4</th><td>0/8</td><td>1/7</td><td>2/6</td><td>3/5</td><td>4/4</td><td>5/4</td><td>6/3</td><td>7/3</td><td>8/2</td><td>9/2</td><td>10/2</td><td>11/2</td><td>12/2</td></tr>
      <tr><th scope="row">5</th><td>1/7</td><td>2/6</td><td>3/5</td><td>4/4</td><td>5/4</td><td>6/3</td><td>7/2</td><td>8/2</td><td>9/2</td><td>10/2</td><td>11/2</td><td>12/2</td><td>14/1</td></tr>
      <tr><th scope="row">6</th><td>2/6</td><td>3/6</td><td>4/5</td><td>5/4</td><td>6/3</td><td>7/2</td><td>8/2</td><td>9/2</td><td>10/2</td><td>11/1</td><td>12/1</td><td>14/1</td><td>16/1</td></tr>
      <tr><th scope="row">7</th><td>3/5</td><td>4/5</td><td>5/4</td><td>6/3</td><td>7/2</td><td>8/2</td><td>9/1</td><td>10/1</td><td>11/1</td><td>12/0</td><td>14/0</td><td>16/0</td><td>18/0</td></tr>
      <tr><th scope="row">8</th><td>4/4</td><td>5/4</td><td>6/3</td><td>7/2</td><td>8/1</td><td>9/1</td><td>10/0</td><td>11/0</td><td>12/0</td><td>14/0</td><td>16/0</td><td>18/0</td><td>M/0</td></tr>
      <tr><th scope="row">9</th><td>5/3</td><td>6/3</td><td>7/2</td><td>8/0</td><td>9/0</td><td>10/0</td><td>11/0</td><td>12/0</td><td>14/0</td><td>16/0</td><td>18/0</td><td>M/0</td><td>M/0</td></tr>
      <tr><th scope="row">0</th><td>6/0</td><td>7/0</td><td>8/0</td><td>9/0</td><td>10/0</td><td>11/0</td><td>12/0</td><td>14/0</td><td>16/0</td><td>18/0</td><td>M/0</td><td>M/0</td><td>M/0</td></tr>
     </table>
    </data>
   </section>
   <section class="backmatter" id="random">
    <meta><title>Tabla de la Suerte</title></meta>
    <data>
     <p>Cierra los ojos y pon el dedo. El Correo declina toda responsabilidad.</p>
     <table>
      <tr><td>3</td><td>7</td><td>5</td><td>1</td><td>4</td><td>0</td><td>8</td><td>9</td><td>0</td><td>1</td></tr>
      <tr><td>4</td><td>6</td><td>4</td><td>0</td><td>6</td><td>0</td><td>6</td><td>6</td><td>0</td><td>3</td></tr>
      <tr><td>4</td><td>2</td><td>1</td><td>9</td><td>4</td><td>5</td><td>8</td><td>6</td><td>9</td><td>9</td></tr>
      <tr><td>3</td><td>4</td><td>0</td><td>3</td><td>5</td><td>7</td><td>1</td><td>5</td><td>9</td><td>7</td></tr>
      <tr><td>2</td><td>8</td><td>5</td><td>1</td><td>7</td><td>7</td><td>6</td><td>2</td><td>1</td><td>6</td></tr>
      <tr><td>1</td><td>6</td><td>8</td><td>0</td><td>8</td><td>8</td><td>1</td><td>9</td><td>3</td><td>1</td></tr>
      <tr><td>2</td><td>4</td><td>5</td><td>3</td><td>6</td><td>8</td><td>8</td><td>4</td><td>7</td><td>9</td></tr>
      <tr><td>1</td><td>9</td><td>4</td><td>2</td><td>5</td><td>0</td><td>3</td><td>5</td><td>9</td><td>4</td></tr>
      <tr><td>2</td><td>0</td><td>7</td><td>5</td><td>9</td><td>3</td><td>2</td><td>2</td><td>6</td><td>8</td></tr>
      <tr><td>3</td><td>0</td><td>7</td><td>3</td><td>5</td><td>2</td><td>8</td><td>7</td><td>2</td><td>7</td></tr>
     </table>
    </data>
   </section>
  </data>
 </section>
</gamebook>
