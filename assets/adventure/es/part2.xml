<?xml version="1.0" encoding="UTF-8"?>
<gamebook id="return-of-tide" xml:lang="es-ES" version="0.13">
 <meta>
  <title>A vuelta de marea</title>
  <creator class="short">Lorestone</creator>
  <publisher>Lorestone</publisher>
  <description class="blurb"><p>La Mar ha contestado y vuelve a casa detrás de su respuesta. Nueve mil personas viven en medio, y el Correo eres tú.</p></description>
  <rights class="license-notification"><p>Escrita por un modelo de lenguaje para Lorestone; puede copiarse según la licencia MIT.</p></rights>
 </meta>
 <section id="title">
  <meta><title>A vuelta de marea</title><link class="next" idref="credits"/></meta>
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
     <p>Hace cuarenta años, con la flota de Pleamar en pleno temporal y su hermana en la barca más lejana, una muchacha llamada Odilia Marrable le escribió a la Mar para decirle que se fuera. La Mar nunca había recibido una carta. Se fue. Las barcas se posaron en la arena y se convirtieron en el pueblo de Quilla; la Salinera cercó las Salinas; unas monjas se instalaron en una ballena. Nueve mil personas acabaron viviendo en el Fondo, y no volvió a llover.</p>
     <p>Escribió una segunda carta para desdecirse, y no se atrevió a mandarla. Envejeció y llegó a administradora de Correos. Hasta que alguien con mucho celo y pocos años de servicio la encontró detrás del casillero y la llevó a cuarenta leguas de allí, a pesar del Factor de la Salinera, el señor Abarrote, y siempre un poco por delante de una figura siniestra con traje de aguas amarillo. La figura era el inspector Pell, de Correos, con la orden de retirar la carta. Llegó cuatro minutos tarde.</p>
     <p>Ese alguien eres tú. Estás en lo más hondo del mundo, junto a un muro de agua de mil varas al que acaban de pedir que vuelva a casa, y tienes en la mano su respuesta. Te criaron con tres Reglas: <em>lo que lleva sello, sale; el correo no lee; el correo no espera.</em> Todavía no has faltado a ninguna.</p>
    </data>
   </section>
   <section class="frontmatter" id="gamerulz">
    <meta><title>Condiciones del servicio</title><link class="prev" idref="tssf"/><link class="next" idref="discplnz"/></meta>
    <data>
     <p>En este libro decides tú lo que pasa. Está partido en secciones numeradas, que leídas por orden no tienen sentido; al final de cada una eliges a cuál pasar. Lo que eres y lo que llevas se anota en tu Carta de Acción.</p>
     <p>El Correo mide a su personal de dos maneras. La <typ class="attribute">DESTREZA EN EL COMBATE</typ> es lo bien que te desenvuelves cuando alguien intenta detenerte: saca un número de la <a idref="random">Tabla de la Suerte</a> y súmale 10. La <typ class="attribute">RESISTENCIA</typ> es cuánto más puedes aguantar: saca otro y súmale 20. Baja con las heridas y el hambre y sube con el descanso, aunque nunca por encima de su valor máximo. Si llega a 0, has muerto y debes empezar de nuevo.</p>
     <p>Si vienes de <cite>Carta para la Mar</cite>, conservas tus puntuaciones y tus pertenencias. El aire de aquí te ha sentado bien, y recuperas toda tu <typ class="attribute">RESISTENCIA</typ>.</p>
     <section class="frontmatter-separate" id="discplnz">
      <meta><title>Las Disciplinas del Correo</title><link class="prev" idref="gamerulz"/><link class="next" idref="equipmnt"/></meta>
      <data>
       <p>El Correo enseña diez Disciplinas. Si entregaste la carta en la primera parte, el camino te ha enseñado una más: añádela a tus cinco. Si empiezas aquí, elige cinco.</p>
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
       <p>Llevas la Botella, un <a idref="map">Mapa del Fondo</a> y una Mochila, además de lo que traigas de la primera parte. El suelo está sembrado de cosas caídas de los barcos. Saca un número de la <a idref="random">Tabla de la Suerte</a> y súmale 4: son las Coronas que recoges. Entre los restos y los bolsillos del inspector puedes elegir además tres de estas cosas:</p>
       <ul>
        <li>un Espadón</li>
        <li>una Espada Corta</li>
        <li>un Martillo de Guerra</li>
        <li>una Lanza</li>
        <li>un Licor de Endrinas, que devuelve 4 puntos de <typ class="attribute">RESISTENCIA</typ></li>
        <li>unas Pastillas de Menta, que despejan la cabeza</li>
        <li>dos Comidas, que cuentan como una sola cosa</li>
       </ul>
       <p>Puedes llevar dos Armas, ocho objetos en la Mochila, contando las Comidas, y 50 Coronas. Los Objetos Especiales no ocupan sitio. Cuando se te pida comer y no puedas, pierdes 3 puntos de <typ class="attribute">RESISTENCIA</typ>. Lo que prefieras no cargar puedes dejarlo en la Lista de Correos antes de salir.</p>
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
       <p>Das un paso atrás, y la Mar da un paso adelante. Das otro. Mil varas de agua, ballenas incluidas, avanzan un poquito y se paran, como un perro grande al que le han explicado lo de la alfombra.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>La Mar, guardando las distancias.</description></meta>
        <instance class="html" src="following.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>—No piensa llegar antes que su carta —te grita Inés Marrable desde la proa que asoma del muro. Es la hermana de la administradora, y tiene diecinueve años desde la noche del temporal—. Sería una grosería. Así que irá a tu paso. Pero <em>parar</em> no puede, entiéndeme: lo de atrás ya ha arrancado. Cada vez que te detengas se irá amontonando, y lo notarás en la botella. No te detengas mucho. Y no la escuches cuando cante.</p>
       <p>Entre este punto y Pleamar hay tres lugares habitados, y ninguno sabe nadar. Te vuelves hacia el inspector Pell.</p>
       <choice idref="sect15">Si en la primera parte le dejaste agua en el refugio, <link-text>pasa al 15</link-text>.</choice>
       <choice idref="sect70">Si le diste la vuelta al poste indicador, <link-text>pasa al 70</link-text>.</choice>
       <choice idref="sect33">Si empiezas por esta parte, <link-text>pasa al 33</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect2">
      <meta><title>2</title></meta>
      <data>
       <p>A la puerta de la explotación te quitan cuanto llevas y te dan un recibo. Tacha tus Armas, la Mochila, los Objetos Especiales y el dinero, pero apúntalos aparte. Hacen falta dos hombres para levantar la Botella. Mientras buscan una carretilla, tienes tiempo de estudiar el tablón de la pared.</p>
       <table>
        <tr><th scope="col">Semana del rastrillador</th><th scope="col">Cuartos</th></tr>
        <tr><td>Jornal</td><td>90</td></tr>
        <tr><td>Menos agua</td><td>14</td></tr>
        <tr><td>Menos alquiler del rastrillo</td><td>9</td></tr>
        <tr><td>Menos sombra</td><td>4</td></tr>
       </table>
       <p>La Mar se ha detenido en la cerca de poniente, con la punta del pie justo en la raya. Por todas las Salinas, seis mil personas con trapos en los ojos siguen rastrillando a su sombra, porque no ha sonado la sirena, y dando por hecho que se la cobrarán.</p>
       <choice idref="sect43"><link-text>Pasa al 43</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect3">
      <meta><title>3</title></meta>
      <data>
       <p>A las diez baja por la escalera un hombrecillo húmedo con una libreta y dice que viene por lo del cubo. Pide ver la licencia. Pregunta cuándo se aforó por última vez, y quién lo hizo, y si Moho está al corriente de las sanciones; lo mide, suspira y escribe largo rato.</p>
       <p>Al cuarto de hora, Moho ha abierto el calabozo, ha sacado el cubo y va camino de la oficina central a que se lo sellen. «Nunca había abusado de mi cargo —dice Pell. Le brillan los ojos—. Por cierto, he repasado las nóminas. Noventa, menos veintisiete de descuentos. He pensado que podía interesarle».</p>
       <choice idref="sect30"><link-text>Pasa al 30</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect4">
      <meta><title>4</title></meta>
      <data>
       <p>El estoque sale dando vueltas y se clava en la arena, y el Factor se sienta al lado. Tiene el borde de la Mar a una vara de los pies. Lo mira sin especial rencor, como miraría a una empresa más grande.</p>
       <p>—Yo tenía once años —dice—. Tenía un cubo y una pala. Fui el primero en bajar la escalera aquella mañana, y estaba todo ahí, sin más, y no era de nadie. —Luego añade—: ¿Podría alguien llevarse el helecho? No le sienta bien la sal. —Pell coge el helecho y después, previa consulta con su conciencia, al Factor, por el cuello de la levita; y tú entras por la bocana con el agua lamiéndote los talones.</p>
       <choice idref="sect74"><link-text>Pasa al 74</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect5">
      <meta><title>5</title></meta>
      <data>
       <p>Sales al gris de la mañana y te encuentras a Pell al lado: a nadie le ha parecido que valiera la pena encerrarlo. La Mar ha tenido una noche entera para amontonarse, y se inclina sobre la explotación como quien lee por encima de un hombro. El carro de vela particular del Factor es un punto en el camino de Quilla. Se ha llevado el helecho.</p>
       <p>Los rastrilladores están formados para el recuento, los seis mil. Les gritas que corran. Te miran con lástima. Al que sale de las Salinas debiendo dinero, te explica una mujer, se lo doblan y se lo cargan a los hijos; y todos deben dinero. Sinceramente, prefieren ahogarse. Sería lo primero que les sale gratis.</p>
       <choice idref="sect29">Si tienes el Libro de Deudas, <link-text>pasa al 29</link-text>.</choice>
       <choice idref="sect78">Si una vez le entregaste una carta a una niña llamada Chispa, <link-text>pasa al 78</link-text>.</choice>
       <choice idref="sect41">Si le dedicas la Mirada Oficial al listero, <link-text>pasa al 41</link-text>.</choice>
       <choice idref="sect32">Si te quedas a discutir el tiempo que haga falta, <link-text>pasa al 32</link-text>.</choice>
       <choice idref="sect20">Si ya se lo has dicho y no puedes hacer más, <link-text>pasa al 20</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect6">
      <meta><title>6</title></meta>
      <data>
       <p>Seca la firma y manda que te acompañen a la puerta de levante. Corres sin parar hasta Quilla y lo cuentas; ellos miran a poniente, donde no se ve más que una hermosa montaña verde, y te dan sopa.</p>
       <p>El hotel se inaugura en primavera. Para entonces la Mar mide legua y pico de alto y tiene nieve en la cumbre. Viene gente de todo el país a merendar debajo, y la cámara acorazada se ha hundido tres pisos. Es un domingo de junio, y toca la banda, cuando la botella, que al fin y al cabo es de vidrio, suelta un chasquidito de cansancio. Tú estás en Pleamar, en lo alto del campanario, avisando todavía a la gente. No es bastante alto ni de lejos.</p>
       <deadend>No quedan señas adonde reexpedir nada.</deadend>
      </data>
     </section>

     <section class="numbered" id="sect7">
      <meta><title>7</title></meta>
      <data>
       <p>—La llave contra tus botas —dice Moho al instante. El juego se llama lapas. Se tiran cinco conchas contra la pared; las que caen boca arriba se <em>ahogan</em>, las que caen de punta se <em>salvan</em>, y gana quien salve más. Hay también una regla sobre los jueves, que dice que ya te explicará si se da el caso.</p>
       <p>Tira él, y salva dos. Te pasa las conchas por la rejilla con toda honradez, porque es lo único que le ha importado en la vida. Están tibias. Saca un número de la <a idref="random">Tabla de la Suerte</a>.</p>
       <choice idref="sect79">Si sale de 0 a 4, <link-text>pasa al 79</link-text>.</choice>
       <choice idref="sect47">Si sale de 5 a 9, <link-text>pasa al 47</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect8">
      <meta><title>8</title></meta>
      <data>
       <p>Seis mil personas que llevan haciendo el mismo gesto todo el día, todos los días, desde que se tienen en pie, miran un hierro de calafate y preguntan si de verdad no hay que hacer más que eso.</p>
       <p>Cubren la flota como una helada. Tocan a ciento cincuenta por barca, y el ruido de los mazos es una sola nota continua. Te sientas en un noray en mitad del pueblo, con la botella entre los pies, hundiéndote, y pierdes 2 puntos de <typ class="attribute">RESISTENCIA</typ>; pero en cinco horas está hecho. El patrón Alcatraz va luego de uno en uno intentando pagarles, y un rastrillador le pregunta cuáles son los descuentos, y hay que explicárselo dos veces.</p>
       <choice idref="sect68"><link-text>Pasa al 68</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect9">
      <meta><title>9</title></meta>
      <data>
       <p>El calabozo está excavado en sal maciza y tiene una puerta con rejilla, un cubo y vistas al carcelero. A través de la pared oyes crujir el suelo de la cámara acorazada según engorda la botella. Por el muro de poniente ha empezado a correr agua, no muy deprisa, y el muro de poniente ha empezado a disolverse.</p>
       <p>El carcelero, que se llama Moho, está sentado con los pies en un barril, tirando al aire cinco conchas de lapa y recogiéndolas en el dorso de la mano. Dice que él le juega a cualquiera lo que sea. La llave cuelga de un clavo a su espalda.</p>
       <choice idref="sect71">Si dominas la Mano Larga, o si el sargento Cascajo te habló de esta puerta, <link-text>pasa al 71</link-text>.</choice>
       <choice idref="sect23">Si en la primera parte te adoptó una perra llamada Posdata, <link-text>pasa al 23</link-text>.</choice>
       <choice idref="sect3">Si apartaste a Pell antes de la emboscada, <link-text>pasa al 3</link-text>.</choice>
       <choice idref="sect7">Si le juegas la llave a Moho, <link-text>pasa al 7</link-text>.</choice>
       <choice idref="sect26">Si lo llamas y lo agarras por la rejilla, <link-text>pasa al 26</link-text>.</choice>
       <choice idref="sect27">Si te sientas a esperar que el Factor entre en razón, <link-text>pasa al 27</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect10">
      <meta><title>10</title></meta>
      <data>
       <p>Te acercas con la mano en el bolsillo, diciendo que vas a necesitar una firma; y lleva tanto tiempo siendo hombre de negocios que levanta el ojo de la mira para ver dónde. Le aciertas de lleno en la frente.</p>
       <p>—ÚLTIMA ESTAFETA —lee Pell—, y la fecha. Esto es un envío postal. Sin señas, por lo que veo; de modo que vuelve a la oficina de origen. —El señor Abarrote abre la boca. Lo ves recorrer el Reglamento artículo por artículo en busca de una salida, y lo ves llegar al final. <em>Lo que lleva sello, sale.</em> Recoge su helecho. Lo embarcarán en el primer bote para el barco faro, en segunda, y el señor Anís lo tiene allí todavía, en un casillero, pendiente de recogida.</p>
       <choice idref="sect74"><link-text>Pasa al 74</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect11">
      <meta><title>11</title></meta>
      <data>
       <p>Pasas la tarde cruzando la llanura gris de la Hondura, y a tu espalda la Mar va recogiendo sus cosas: los cañones, las botellas, el piano, los pacientes ahogados. Su sombra te precede, llena de luces que se mueven. Es como caminar por dentro de una vidriera.</p>
       <p>Está contenta, y hacia la puesta del sol se pone a cantar. No lo hace fuerte. Es lo que se oye en una caracola, pero sin quitarle la letra, y la letra trata toda de cuánto cansancio llevas, y de lo bien que lo has hecho, y de que en el agua nadie ha tenido nunca que cargar con nada. Pell se ha metido una pastilla de menta en cada oído. Sientes la nuca como si fuera la cara.</p>
       <choice idref="sect59">Si dominas el Lacre, <link-text>pasa al 59</link-text>.</choice>
       <choice idref="sect40">Si intentas taparla recitando la tarifa de paquetes, <link-text>pasa al 40</link-text>.</choice>
       <choice idref="sect61">Si te vuelves a mirar, solo un momento, <link-text>pasa al 61</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect12">
      <meta><title>12</title></meta>
      <data>
       <p>No ha llovido solo agua. La nube lleva toda la noche bebiendo de la Mar sin mirar lo que cogía, y los hoyos están llenos de boquerones. Los asas sin dejar de andar, sobre la placa de Pell, a la llama del farol. Recuperas 4 puntos de <typ class="attribute">RESISTENCIA</typ>.</p>
       <p>Las gaviotas también se están dando el festín, en todas partes menos detrás de un largo caballón de sal que bordea el camino, donde tiene que haber los mismos boquerones y no se posa un pájaro. Sabes lo que eso significa en un seto, y aquí significa lo mismo. Tú no puedes dar un rodeo, con la Mar en los talones; pero le dices a Pell que se ponga el traje del revés, se quede atrás y te siga cuando vea la ocasión.</p>
       <choice idref="sect44"><link-text>Pasa al 44</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect13">
      <meta><title>13</title></meta>
      <data>
       <p>Coges un archivador por un extremo, Pell lo coge por el otro, y dices «Cuidado, que mancho» con la voz de quien lleva diciéndolo desde las seis. Lo subes a bordo. Vuelves a por otro, que es el detalle que se le habría escapado a un aficionado.</p>
       <p>Los escribientes conducen como alma que lleva el diablo, y no se explican por qué, por mucho trapo que larguen, la Mar sigue exactamente cuarenta pasos a popa. Van tirando los archivadores uno a uno. Tú ayudas. Haces un viaje descansado, compartes sus bocadillos y recuperas 2 puntos de <typ class="attribute">RESISTENCIA</typ>; y en Quilla, cuando te apeas y la Mar se para también, uno de ellos dice despacio: «Pero ¿quién <em>era</em>?».</p>
       <choice idref="sect56"><link-text>Pasa al 56</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect14">
      <meta><title>14</title></meta>
      <data>
       <p>Quien mira por un cañón ve lo que espera ver. Te guardas la Botella en la camisa, cuelgas la gorra y el abrigo de un bichero y se los das a sostener al viento, un poco a tu izquierda; y sabes, como se sabe un estornudo, el momento exacto de estar en otra parte.</p>
       <p>El arpón te atraviesa el abrigo por el segundo botón y se lo lleva mar adentro, con cuarenta brazas de cabo humeando detrás. El Factor estaba pisando el rollo. Sale arrancado del suelo, rebota dos veces en la arena y frena en seco contra el poste de la barrera; y cuando consigue soltarse y encontrar su bastón de estoque, ya no es ni sombra de lo que era.</p>
       <choice idref="sect60"><link-text>Pasa al 60</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect15">
      <meta><title>15</title></meta>
      <data>
       <p>Se está hurgando en el bolsillo del pecho. Saca un impreso, ablandado de tanto manosearlo: <em>Pasó el Correo y no había nadie.</em></p>
       <p>—Yo tenía que haberme muerto en aquel refugio —dice—. Me senté, ¿sabe? Yo nunca me siento. Estuve un cuarto de hora sentado, bebiendo a sorbitos. —Los dos hacéis la resta, un cuarto de hora y cuatro minutos, y los dos decidís no mencionarla. Se saca un cordón por la cabeza y te lo cuelga al cuello. Es el Silbato de Inspector, un Objeto Especial que suma 1 a tu <typ class="attribute">DESTREZA EN EL COMBATE</typ>—. A mí ya no me llega el fuelle. ¿Vamos?</p>
       <choice idref="sect36"><link-text>Pasa al 36</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect16">
      <meta><title>16</title></meta>
      <data>
       <p>La escalera tiene cuatro mil peldaños, y la Mar los sube de uno en uno detrás de ti, como quien sigue a una tía lenta. Llevas tres cuartas partes cuando te encuentras ocupado el tramo siguiente.</p>
       <p>Es una congria, la abuela de todo el acantilado, ciega de vieja y seca como una media. Ha olido agua salada por primera vez en cuarenta años y ha perdido la cabeza. No sabe hacia dónde cae. Solo sabe que algo se interpone entre ella y todo lo que ha deseado en la vida, y que ese algo tiene tobillos.</p>
       <choice idref="sect57">Si tienes Don de Perros, <link-text>pasa al 57</link-text>.</choice>
       <choice idref="sect72">Si has de disputarle la escalera, <link-text>pasa al 72</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect17">
      <meta><title>17</title></meta>
      <data>
       <p>El freno está a dos mil varas, y nunca has manejado nada más allá del otro extremo de una habitación. Pero es propiedad del Correo, y te conoce. Cierras los ojos, subes por la cuerda hebra a hebra, das con la palanca, tibia de sol, y te apoyas.</p>
       <p>El cesto baja como una araña. Metes a Pell de un empujón, piensas en el contrapeso y allá vais, con la Mar subiendo al lado a una distancia discreta. Casi todo el trayecto lo hacéis a la altura del mismo bacalao. Al llegar arriba, Pell lo saluda con el sombrero, porque le enseñaron a despedirse de los compañeros de viaje.</p>
       <choice idref="sect53"><link-text>Pasa al 53</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect18">
      <meta><title>18</title></meta>
      <data>
       <p>Tocas <em>Llega el correo, despejen el camino</em> tres veces, con toda tu alma. La campana calla. Luego vuelve a sonar, muy cordial, para darte las gracias por la música.</p>
       <p>Son diecinueve contra nueve mil, y cada hora que ahorras es una braza menos de ola. Repasas la cuenta varias veces y está perfectamente bien. Hacia las seis, cuando toca largar la sonda para vísperas, oyes a lo lejos unas voces ancianas que cantan una profundidad en tono de enorme sorpresa; y la campana sigue todavía un rato, cada vez más despacio, con un son blando, redondo, tragado. Pell saca la libreta, la mira y se la vuelve a guardar.</p>
       <choice idref="sect73"><link-text>Pasa al 73</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect19">
      <meta><title>19</title></meta>
      <data>
       <p>Has cruzado el portillo y corres a buen ritmo cuando a diecinueve hombres aterrados se les ocurre que adonde tú vayas va <em>eso</em>, y que ahora mismo vas hacia sus casas. Es lo primero que entienden en toda la mañana.</p>
       <p>Las diecinueve redes llegan a la vez. Pierdes 1 punto de <typ class="attribute">RESISTENCIA</typ>. Te cuelgan entre dos mulas como un jamón y te llevan hacia la explotación muy despacito, con un hombre que camina de espaldas delante de la Mar haciéndole gestos para que se calme. No es muy digno, pero es la primera vez en tres días que no estás de pie, y te avergüenza descubrir que das una cabezada.</p>
       <choice idref="sect2"><link-text>Pasa al 2</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect20">
      <meta><title>20</title></meta>
      <data>
       <p>Sales por la puerta de levante sin que nadie te lo impida. A tu espalda suena la sirena, y oyes caer a la vez seis mil rastrillos y después, cuando cede la cerca, algo como una larga bocanada de aire tomada entre dientes.</p>
       <p>Caminas lo más despacio que puedes, lo cual no es esperar, y algunos sí corren, cuando ven desaparecer los primeros cobertizos. Las pirámides aguantan un rato como islas, con gente encima. En agua tan salada se flota de maravilla, dice Pell; y había muchísimas carretillas, y puertas. Lo repite media legua después. No sabes cuántos, y nunca vas a poder dejar de calcularlo.</p>
       <choice idref="sect28"><link-text>Pasa al 28</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect21">
      <meta><title>21</title></meta>
      <data>
       <p>El Vigilante se detiene con el brazo en alto y parece reparar en el agua por primera vez. Se sienta en ella. Se recuesta, como quien se mete en la bañera después de un turno muy largo, y el traje se va deshinchando; y el casco, al rodar, le pega tal golpe a la puerta que las bisagras se desprenden de la sal mojada.</p>
       <p>Suenan timbres por todo el edificio. Tienes el tiempo justo de barrer del estante tus pertenencias, todas las que te quitaron, y de sacar la Botella del hoyo que ha hecho en el suelo. Sale con bastante ligereza en cuanto nota que piensas ponerte en marcha.</p>
       <choice idref="sect5"><link-text>Pasa al 5</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect22">
      <meta><title>22</title></meta>
      <data>
       <p>—No quiere adelantar a la botella —dice Pell—. Pero no veo qué puede objetar a ir <em>debajo</em>. —Te sientas del lado de los grifos y la levantas por encima de la cabeza. La Mar estudia el argumento. Luego saca un labio, lo desliza bajo la bañera y descubre que la carta queda ahora un poco más alta, y que por tanto ella puede subir un poco; y después, que puede subir otro poco.</p>
       <p>No tarda en ver adónde lleva el razonamiento. El acantilado empieza a pasar como una cinta métrica que se suelta. Tiene salientes. Saca un número de la <a idref="random">Tabla de la Suerte</a> y súmale 2 si tienes Corazonada y sabes cuándo inclinarte.</p>
       <choice idref="sect24">Si el total es 0, <link-text>pasa al 24</link-text>.</choice>
       <choice idref="sect53">Si es 1 o más, <link-text>pasa al 53</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect23">
      <meta><title>23</title></meta>
      <data>
       <p>Hacia medianoche adviertes que hay una perra en el pasillo. Es barcina, tiene una sola oreja y está sentada a once pasos de tu puerta como si la cosa no fuera con ella. No la veías desde antes de Quilla.</p>
       <p>Mira a Moho. Lleva gorra de plato, una bolsa al costado y pantalones de uniforme, y la ves comprender, con una especie de gozo místico, que <em>técnicamente</em> es lo mismo que un cartero, y que respecto a él no ha prometido nada. Todo acaba muy pronto. Te trae la llave, con parte de los pantalones, y consiente que le toques la cabeza, una vez. Recuperas 2 puntos de <typ class="attribute">RESISTENCIA</typ>.</p>
       <choice idref="sect30"><link-text>Pasa al 30</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect24">
      <meta><title>24</title></meta>
      <data>
       <p>El primer saliente lo esquiváis por una vara, y el segundo, por una mano de pintura. Pell se sujeta el sombrero con las dos manos, y oyes con asombro que se está riendo: un ruido oxidado, con hipo, como de bomba de pozo que ya daban por seco. Grita que llevaba diecinueve años sin vacaciones.</p>
       <p>Le contestas a gritos que tendríais que hacer esto más a menudo. Os estáis mirando el uno al otro, de manera que a ninguno le inquieta el tercer saliente, que tiene el tamaño de una parroquia.</p>
       <deadend>El tañido de la bañera se oye hasta en Quilla.</deadend>
      </data>
     </section>

     <section class="numbered" id="sect25">
      <meta><title>25</title></meta>
      <data>
       <p>Llegas justo debajo de la campana cuando tocan a nona, y el tañido te pasa por el cráneo como un deshollinador. Si tenías resaca de mar, se te cura.</p>
       <p>Sale la abadesa, contempla un rato lo que te ha seguido hasta el borde de la hondonada y dice: «Bueno, pues <em>eso</em> queda aclarado». No tiene inconveniente en marcharse. En una hora pueden convertir el techo de lona en una barca; se cortó con esa idea. La dificultad es sor Braza, que tiene ochenta años, se ha metido en la punta de la cola, donde no cabe nadie más, y dice que lleva cuarenta años rezando por el agua y no piensa estar fuera cuando venga de visita.</p>
       <choice idref="sect62">Si tienes el Escandallo, <link-text>pasa al 62</link-text>.</choice>
       <choice idref="sect42">Si dominas el Remiendo y sospechas que hay otro motivo, <link-text>pasa al 42</link-text>.</choice>
       <choice idref="sect55">Si te quedas a sacarla, <link-text>pasa al 55</link-text>.</choice>
       <choice idref="sect73">Si con avisarlas has cumplido y no piensas esperar, <link-text>pasa al 73</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect26">
      <meta><title>26</title></meta>
      <data>
       <p>Metes un brazo hasta el hombro y coges un buen puñado de Moho. No es hombre de pelea, pero se opone a que lo pasen por una rejilla, y tiene un barril a mano. Es un forcejeo estrecho y sin dignidad, como el de dos personas que quieren sacar el mismo sombrero de un armario.</p>
       <combat><enemy>Moho, el carcelero</enemy><enemy-attribute class="combatskill">10</enemy-attribute><enemy-attribute class="endurance">12</enemy-attribute></combat>
       <p>Recuerda que peleas sin arma, con la penalización de costumbre. Si vences, accede a alcanzarte la llave y a devolverte cualquier prenda tuya que lleve puesta.</p>
       <choice idref="sect30">Si vences, <link-text>pasa al 30</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect27">
      <meta><title>27</title></meta>
      <data>
       <p>Llevas unos días faltando a la Regla Tercera en cosas pequeñas, y es un error creer que, porque un poco de algo te ha sentado bien, mucho te sentará mejor. Le das la vuelta al cubo y te sientas encima.</p>
       <p>El Factor entra en razón, en efecto. Lo hace a las cuatro y diez de la madrugada, al subir la persiana, y baja por la escalera del sótano en camisón, con la llave en la mano y voceando una oferta muy mejorada, en el momento en que el muro de poniente termina de disolverse. La Mar no se ha movido un dedo. Es solo lo que le escurre; pero estás en el cuarto más bajo de las Salinas.</p>
       <deadend>El correo no espera. Algo de razón llevaba la Regla, después de todo.</deadend>
      </data>
     </section>

     <section class="numbered" id="sect28">
      <meta><title>28</title></meta>
      <data>
       <p>Hay diez leguas hasta Quilla, y la lluvia ha convertido el camino en algo parecido a unas gachas frías. Cada bota, al levantarla, lleva puesta otra bota de barro. Pell ha empezado a andar con los ojos cerrados, para no gastarlos.</p>
       <p>En el primer mojón hay un depósito de la Salinera, donde unos escribientes cargan el último carro de vela con lo que a su juicio necesitará la posteridad, sobre todo archivadores. Tienen un trabuco y no admiten pasajeros. Más lejos, por el llano, una vela parda y remendada va y viene como quien busca un guante.</p>
       <choice idref="sect75">Si una vez empujaste el carro de la señora Tenca, <link-text>pasa al 75</link-text>.</choice>
       <choice idref="sect13">Si dominas el Incógnito, <link-text>pasa al 13</link-text>.</choice>
       <choice idref="sect38">Si vas a pie, <link-text>pasa al 38</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect29">
      <meta><title>29</title></meta>
      <data>
       <p>Lo levantas. Todos lo conocen; una especie de gemido recorre las filas. Preguntas si alguien ha oído hablar de una copia, y el listero responde, escandalizado, que el señor Abarrote jamás habría pagado el papel.</p>
       <p>Vas hasta la cerca de poniente y lo echas al correo. La Mar lo recibe, lo abre, lo hojea, y cuarenta años de caligrafía primorosa se despegan de las páginas y suben como humo. Por un momento quedan seis mil nombres suspendidos en lo verde, altos como puertas, sin nada detrás. La gente se señala el suyo. Luego alguien deja caer un rastrillo, y suena como la primera gota de la lluvia.</p>
       <choice idref="sect64"><link-text>Pasa al 64</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect30">
      <meta><title>30</title></meta>
      <data>
       <p>La puerta de la cámara está al fondo del pasillo. Procede de un galeón del tesoro, es redonda y tiene más remaches de los que puede necesitar. En el centro hay un disco de latón numerado hasta el noventa y nueve. Del disco sale un alambre que corre por el techo hasta una hornacina, y en la hornacina, con la barbilla sobre el pecho, hay una escafandra rellena de sal.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>La cámara acorazada del Factor.</description></meta>
        <instance class="html" src="vault.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>Has oído a los rastrilladores hablar del Vigilante. Deduces que tendrás un solo intento. Del otro lado llega un lento quejido de tablas, y piensas en lo que le quita el sueño al señor Abarrote.</p>
       <puzzle idref="sect63">Si sabes el número, pasa a la sección que lo lleva.</puzzle>
       <choice idref="sect77">Si te equivocas, o si la emprendes con las bisagras, <link-text>pasa al 77</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect31">
      <meta><title>31</title></meta>
      <data>
       <p>Pell hace el recuento en el muelle, a la luz de un farol. Sale una cifra mucho mayor de lo que nadie tenía derecho a esperar, y la gente no para de acercarse a decírtelo. La otra cifra te la enseña solo porque se la pides.</p>
       <p>Cumpliste la Regla, dice; ninguna investigación concluiría otra cosa. Contestas que ya lo sabes. Ese invierno solicitas un reparto nuevo, que nadie más quiere, y desde entonces sales a remo cada viernes más allá de la bocana, con una saca de cartas de los que se salvaron para los que no, y las vas echando por la borda una a una. Luego te quedas allí un buen rato, por si hay contestación. Has aprendido a esperar bastante bien.</p>
       <choice idref="sect80"><link-text>Pasa al 80</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect32">
      <meta><title>32</title></meta>
      <data>
       <p>No tienes pruebas ni don de palabra. Lo que tienes es una libreta y la costumbre de llamar a todas las puertas. Empiezas por la izquierda de la primera fila y le preguntas al primer hombre cómo se llama y adónde quiere que le manden las cartas cuando se haya mudado.</p>
       <p>Nunca lo había pensado. Dice, por fin, que le han hablado bien de los montes. Lo apuntas y pasas al siguiente. Pell empieza por la otra punta. Os dan más de las doce, y la botella tira tanto de ti que las últimas filas las haces de rodillas; pierdes 5 puntos de <typ class="attribute">RESISTENCIA</typ>. Pero quien ha dejado unas señas ya se ha ido, en cierto modo, y solo le falta alcanzarse.</p>
       <choice idref="sect64"><link-text>Pasa al 64</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect33">
      <meta><title>33</title></meta>
      <data>
       <p>Ha sacado la libreta, que es lo que él hace en lugar de gritar.</p>
       <p>—El convento —dice—, diecinueve. Las Salinas, seis mil. Quilla, tres mil, y barcas, aunque dudo que flote ninguna. Podemos avisarlos al pasar. Pero la gente no se va de un sitio porque se lo digan, ¿sabe?; vuelve a por el reloj. Alguien tendría que quedarse hasta que hubieran salido. —Traza una raya debajo—. Eso sería esperar. Me limito a señalarlo. Como inspector, tendría que considerarlo gravísimo, si diera la casualidad de que estuviese mirando. —Se guarda la libreta y clava los ojos en el horizonte.</p>
       <choice idref="sect36"><link-text>Pasa al 36</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect34">
      <meta><title>34</title></meta>
      <data>
       <p>Tardáis cincuenta minutos. Siempre habías supuesto que, si faltabas a una Regla, pasaría algo en el cielo, y así es: la Mar crece. A cada vuelta del cabrestante la botella te tira más del bolsillo, hasta que acabas girando de medio lado, como quien acarrea un cubo lleno. Pierdes 2 puntos de <typ class="attribute">RESISTENCIA</typ>.</p>
       <p>El ancla sube a su sitio. El señor Anís te estrecha la mano y te entrega el Matasellos de la estafeta, un Objeto Especial. «Solo se ha usado una vez —dice—. Recuerde que todo lo que marca es correo, a efectos del Reglamento». Cuando miras atrás, el barco faro trepa por la cara de la Mar como una mosca por un cristal, con la linterna encendida y el cartel de ABIERTO a la vista.</p>
       <choice idref="sect11"><link-text>Pasa al 11</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect35">
      <meta><title>35</title></meta>
      <data>
       <p>Quien amarró el cesto había bajado antes, para verlo con sus propios ojos. Aquí estuvo parado; aquí se le cayó el bocadillo; y por aquí, con las punteras clavadas y dos varas entre huella y huella, se volvió a casa.</p>
       <p>Las pisadas llevan, detrás de un contrafuerte, a una grieta en rampa que jamás habrías encontrado, con su pasamanos de cuerda. Llega hasta arriba, y el hombre ha ido soltando lastre. Puedes recoger 3 Coronas y un Licor de Endrinas. La Mar sube por la grieta detrás de ti con ruido de cántaro que se llena, una nota cada vez más aguda, y sales a lo alto justo cuando llega al cuello.</p>
       <choice idref="sect53"><link-text>Pasa al 53</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect36">
      <meta><title>36</title></meta>
      <data>
       <p>La Última Estafeta es un barco faro varado a media legua de la Mar o, para cuando llegas, a unos cuarenta pasos. El señor Anís, el encargado, sale a la pasarela con sus manguitos y mira hacia arriba.</p>
       <p>—Ah —dice—. Hay contestación. —Por él no se preocupa: ha tenido el casco siempre pintado y cuenta con subir a la vez. Es el ancla. Lleva cuarenta años echada, con sesenta brazas de cadena, y va a haber bastante más de sesenta brazas; y el cabrestante es para tres. Por nada del mundo querría entretenerte. Se quita la chaqueta, la dobla, se apoya en una de las barras, y no ocurre absolutamente nada.</p>
       <choice idref="sect34">Si faltas a la Regla Tercera y te quedas a ayudar, <link-text>pasa al 34</link-text>.</choice>
       <choice idref="sect39">Si le dices que lime la cadena y sigues andando, <link-text>pasa al 39</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect37">
      <meta><title>37</title></meta>
      <data>
       <p>A poco de llegar a la explotación se te enfría tanto la nuca que, en comparación, el resto del cuerpo te humea. Detrás de aquel caballón hay hombres, bastantes, y llevan allí lo suficiente para tener calambres.</p>
       <p>Esconderse es inútil: te sigue el objeto más grande del mundo. Pero a Pell no lo busca nadie. Se lo explicas, y él asiente, se quita el sombrero amarillo y el chaquetón amarillo y los enrolla. Dentro hay un oficinista menudo y húmedo en quien no repararías ni en tu propia bañera. «Haré averiguaciones», dice; se mete detrás de un montón de sal, y luego ya no sabrías decir de cuál.</p>
       <choice idref="sect44"><link-text>Pasa al 44</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect38">
      <meta><title>38</title></meta>
      <data>
       <p>Tardas un día y una noche. Salvo que tengas Raquetas de Salinero, el barro te cuesta 2 puntos de <typ class="attribute">RESISTENCIA</typ>; y debes tomar una Comida o perder otros 3.</p>
       <p>Poco antes del alba, Inés Marrable hace que le bajen la barca al pie del muro y te da conversación. Pregunta cómo es ahora su hermana. Le dices: recta; justa; cuenta el cordel. No libra nunca, y mandó poner su mesa donde no se viera el puerto. Inés calla un momento. «Antes hacía volteretas —dice—. Me pidió que no saliera aquella noche, y yo la llamé vieja. Tenía veintiún años».</p>
       <choice idref="sect56"><link-text>Pasa al 56</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect39">
      <meta><title>39</title></meta>
      <data>
       <p>—Claro —dice el señor Anís—. La lima. Qué cabeza la mía. —Y se va a buscarla.</p>
       <p>Mantienes el paso reglamentario, la Mar lo mantiene detrás de ti y se traga el barco faro sin una arruga. Durante un rato ves la linterna subir por lo verde. Asciende sesenta brazas y se detiene. Allí se queda, dando tironcitos, mientras andas cien pasos, doscientos, y Pell calla de un modo que se oye por encima del agua; hasta que pega un brinco y sigue subiendo. La cadena estaba muy oxidada. Descubres que has partido con los dientes el barboquejo de la gorra.</p>
       <choice idref="sect11"><link-text>Pasa al 11</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect40">
      <meta><title>40</title></meta>
      <data>
       <p>—Hasta una libra, dos cuartos —dices—. De más de una libra sin pasar de dos, tres cuartos y medio. —Pell, que sabe leer los labios, se te une en los bultos voluminosos. Recorréis interior, extranjero y perecederos a dos voces, con brío, marcando el paso.</p>
       <p>Funciona hasta llegar a las abejas vivas. Pero la Mar tiene oído, y a la segunda vuelta ya ha cogido el ritmo y os hace la segunda voz, y <em>sin pasar de</em> empieza a parecerte la expresión más triste y más hermosa del idioma. Notas que la barbilla se te va yendo hacia el hombro. Saca un número de la <a idref="random">Tabla de la Suerte</a>.</p>
       <choice idref="sect61">Si sale de 0 a 3, <link-text>pasa al 61</link-text>.</choice>
       <choice idref="sect69">Si sale de 4 a 9, <link-text>pasa al 69</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect41">
      <meta><title>41</title></meta>
      <data>
       <p>Localizas al hombre del reloj y se la sueltas entera: la Mirada completa, con ese leve arqueo de ceja que sugiere un impreso anterior, que también debería haber rellenado.</p>
       <p>Le preguntas dónde acaba la finca de la empresa. Dice que donde acaba la sal. Le preguntas qué estará salado de aquí a una semana. Mueve los labios; mira a la Mar; dice que todo, hasta Pleamar. Entonces, le planteas, ¿quien fuese a Pleamar no estaría saliendo de las Salinas? Es un hombre acabado. Se lleva el silbato a la boca y anuncia que el turno de hoy se trabajará veinte leguas a levante, y que habrá multa para los rezagados.</p>
       <choice idref="sect64"><link-text>Pasa al 64</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect42">
      <meta><title>42</title></meta>
      <data>
       <p>Metes la cabeza en la cola, escuchas cómo respira y le preguntas en voz baja desde cuándo tiene la cadera fuera de su sitio.</p>
       <p>—Desde el martes —susurra sor Braza—. Se empeñarían en llevarme en brazos, las muy tontas, y no les daría tiempo. No se lo digas. —Se lo prometes. Deslizas un brazo junto a ella, encuentras el punto y le pides que te diga los nueve coros de los ángeles; y al llegar a los Tronos le das el empujón corto y firme con que se pasa un paquete por un buzón. Dice una palabra que no es de ningún coro. Luego sale gateando por sus propios medios y anuncia a la comunidad que ha tenido una revelación, y que espabilen.</p>
       <choice idref="sect66"><link-text>Pasa al 66</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect43">
      <meta><title>43</title></meta>
      <data>
       <p>El señor Abarrote ha mandado bajar la persiana de ese lado. «Tengo entendido que no adelanta a la botella —dice—. Pues la botella se quedará en mi cámara acorazada, y tendremos mar a un extremo de la finca y sal al otro. Estoy pensando en un hotel».</p>
       <p>Le dices que se va amontonando. Responde que lo mismo le han dicho de los agravios. «Y no piense en la cerradura. Le he puesto la única cifra que no puedo olvidar, porque me despierta por las noches: lo que de verdad le pongo en la mano a un rastrillador al acabar la semana. —Se estremece—. Ahora bien, el Reglamento me prohíbe retener correspondencia, salvo que un correo firme que no se puede entregar. Ahí tiene una pluma. O ahí tiene el sótano».</p>
       <choice idref="sect6">Si firmas, para quedar libre y poder avisar a Quilla, <link-text>pasa al 6</link-text>.</choice>
       <choice idref="sect9">Si eliges el sótano, <link-text>pasa al 9</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect44">
      <meta><title>44</title></meta>
      <data>
       <p>Se levantan a lo largo de todo el caballón veinte jinetes de la Salinera, con redes, y diecinueve miran por encima de tu cabeza con la boca entreabierta. El vigésimo es el sargento Cascajo, a quien han mandado traer a un correo y que nunca ha sabido atender a dos cosas a la vez.</p>
       <p>—De parte del Factor —dice—, que se queda usted con nosotros. —Le explicas que, si te quedas, eso de ahí seguirá creciendo. Dice que él de eso no sabe nada. Lo invitas a mirar. Dice que no se lo han mandado.</p>
       <choice idref="sect2">Si vas por las buenas, ya que te pilla de camino, <link-text>pasa al 2</link-text>.</choice>
       <choice idref="sect49">Si te resistes, <link-text>pasa al 49</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect45">
      <meta><title>45</title></meta>
      <data>
       <p>Son sesenta pasos de arena mojada, y te da tiempo a fijarte en muchísimas cosas: en que ha cerrado el ojo que no era; en que el helecho ha echado una hoja nueva; en que Pell, a sus años, corre también, e intenta ponerse delante.</p>
       <p>El cañón dispara. El arpón te pasa entre el brazo y las costillas, llevándose un poco de cada, y pierdes 3 puntos de <typ class="attribute">RESISTENCIA</typ>. A tu espalda se oye un trago blando y descomunal. El Factor mira el cañón vacío y lo suelta; luego le da un cuarto de vuelta al puño del bastón y saca tres palmos largos de algo que guardaba para cuando vinieran mal dadas.</p>
       <choice idref="sect58"><link-text>Pasa al 58</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect46">
      <meta><title>46</title></meta>
      <data>
       <p>Pell hace el recuento en el muelle, a la luz de un farol, y luego lo repite, porque es la primera vez que le cuadra uno. Diecinueve hermanas. Seis mil cuatro rastrilladores, pues los cuatro nacieron por el camino. Cuarenta y una barcas. Las cabras son aproximadas.</p>
       <p>—Nadie —dice—. Ni uno. Un mar entero. —Tiene que sentarse, cosa que no le has visto hacer casi nunca. Luego pasa a una hoja limpia y te comunica que se ve obligado a dar parte de ti por esperar, en repetidas ocasiones, a sabiendas y con agravantes; y que lo ha puesto en el impreso de las medallas, porque de los otros parece que no le quedan.</p>
       <choice idref="sect80"><link-text>Pasa al 80</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect47">
      <meta><title>47</title></meta>
      <data>
       <p>Tres caen de punta y una boca arriba. La quinta da dos vueltas de canto al calabozo, visita el cubo y se asienta de tu parte como una señora mayor en su butaca.</p>
       <p>Moho resopla por la nariz. «Qué tirada más bonita —dice—. Eso es un cuatro del obispo. Yo solo lo conocía de oídas». Descuelga la llave y te abre, y está claro que ni se le pasa por la cabeza que pueda hacer otra cosa. Le dices que coja esta noche el camino de Quilla con toda la gente que conozca. Dice que sí, en cuanto pruebe unas cuantas veces a ver si le rueda igual. Le quitas las conchas.</p>
       <choice idref="sect30"><link-text>Pasa al 30</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect48">
      <meta><title>48</title></meta>
      <data>
       <p>Te sientas en la plaza con la botella en el regazo. Al atardecer pesa como un ternero. A medianoche estás boca arriba con ella sobre el pecho, porque no se puede soltar, y Pell te da sopa a cucharadas y te lee el Reglamento en voz alta.</p>
       <p>Del segundo día no recuerdas gran cosa. Hay ruido de mazos, y un cielo verde con una ballena dentro. Vienen niños a mirarte, y uno te deja una galleta. Sientes el océano entero, cada legua helada, apoyado en un solo punto encima del corazón y esforzándose tanto por no apoyarse. Pierdes 7 puntos de <typ class="attribute">RESISTENCIA</typ>. Luego alguien dice: «Esa era la última, ya puedes irte. ¿Puedes?».</p>
       <choice idref="sect68"><link-text>Pasa al 68</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect49">
      <meta><title>49</title></meta>
      <data>
       <p>Se apea de la mula, que se marcha en el acto, y desenvaina un alfanje que lleva años sirviendo para deshacer terrones. Sus hombres no intervienen. Uno o dos se han descubierto ante la Mar, y otro vomita sin hacer ruido.</p>
       <combat><enemy>Sargento Cascajo</enemy><enemy-attribute class="combatskill">18</enemy-attribute><enemy-attribute class="endurance">22</enemy-attribute></combat>
       <p>Pelea igual que piensa, de frente y sin imaginación, y resulta agotador. Un poco a tu izquierda hay un portillo en el caballón.</p>
       <choice idref="sect19">Pasados dos asaltos, puedes eludirlo por el portillo: <link-text>pasa al 19</link-text>.</choice>
       <choice idref="sect51">Si vences, <link-text>pasa al 51</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect50">
      <meta><title>50</title></meta>
      <data>
       <p>Las últimas diez leguas son cuesta arriba, y la Mar va bajando según sube el Fondo, hasta que no es más alta que una casa y la oyes respirar. Ha empezado a rezagarse. Se para a cada momento a arreglarse las algas.</p>
       <p>—Va a salir bien —le dices por encima del hombro, y te sientes idiota. Pero la botella se aligera un poco, y tú también; recuperas 2 puntos de <typ class="attribute">RESISTENCIA</typ>. Dejas atrás el refugio del Correo, y la boya de campana, que se endereza a tu espalda y carraspea. Al sexto atardecer aparece Pleamar en su acantilado, con todas las ventanas encendidas y, detrás, los montes de un verde leve e inconfundible. En la bocana han montado algo sobre un trípode.</p>
       <choice idref="sect76"><link-text>Pasa al 76</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect51">
      <meta><title>51</title></meta>
      <data>
       <p>El sargento cae de espaldas y se ve obligado, por primera vez, a mirar hacia arriba. Ves cómo le va llegando. Tarda un rato, como un carbón que baja por una tolva muy larga.</p>
       <p>—Ahí dentro hay un <em>pez</em> —dice. Y luego—: Mi madre está en el cobertizo dos. —Le dices que mañana tiene que estar en el camino de Quilla hasta el último ocupante del último cobertizo, y asiente despacio. Pero sus hombres ya te han echado las redes, y el Factor mira desde la contaduría—. Tengo que entregarte —murmura—. Ahora, que la cerradura del calabozo es una vergüenza. Una vergüenza. Con levantar un poco la puerta al empujar…</p>
       <choice idref="sect2"><link-text>Pasa al 2</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect52">
      <meta><title>52</title></meta>
      <data>
       <p>Ella retrocede, para guardar la distancia debida, y tienes que correr. Es toda una persecución. Pero lleva el océano entero empujando detrás, y al fin no puede recular más, y entras por su costado como por una cortina de cuentas.</p>
       <p>Era todo verdad. Nada pesa nada. La botella se te escurre del bolsillo y se aleja hacia arriba, centelleando, y la miras irse con vaga simpatía. La Mar ve que le devuelven su propia carta sin entregar, y saca la conclusión natural: se la han rechazado. Más vale ir a preguntar por qué. Va a unas setenta leguas por hora.</p>
       <deadend>Devuélvase al remitente.</deadend>
      </data>
     </section>

     <section class="numbered" id="sect53">
      <meta><title>53</title></meta>
      <data>
       <p>La Mar asoma por el borde del Cantil como un gato que se sube a la mesa. Ha llenado la Hondura y se ha ensanchado, y ya no pasa de setenta varas de alto, de una punta a otra del horizonte. Encima lleva una cosa blanca y amontonada que Pell, que tiene edad para ello, identifica como una nube.</p>
       <p>Caminas. Por la tarde oyes una campana hacia el norte, donde las Hermanas de la Sonda tienen su convento en el esqueleto de una ballena. Queda en una hondonada, y desde allí no verán nada hasta tenerlo encima. Supone un rodeo de una legua, y la botella nunca volverá a pesar tan poco como ahora.</p>
       <choice idref="sect25">Si te desvías hacia el convento, <link-text>pasa al 25</link-text>.</choice>
       <choice idref="sect18">Si das un toque de aviso con la corneta y sigues de frente, <link-text>pasa al 18</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect54">
      <meta><title>54</title></meta>
      <data>
       <p>El patrón te escucha hasta el final y dice que lo comprende perfectamente y que tú tienes tu trabajo. Luego sigue metiendo una manta a martillazos en el costado de su casa.</p>
       <p>Al menos mandan contigo a los niños, y a los que son demasiado jóvenes para acordarse del orgullo. Los demás se quedan a bordo. Sales de Quilla con una larga fila de criaturas que se sorben los mocos, y les dices que no aparten los ojos de Pleamar; así que solo tú ves cómo la flota se alza de sus puntales, toda a una, proa a levante, y tiene durante cosa de un minuto el mismo aspecto que debió de tener. La barca de la vieja se mantiene a flote. Se pasa mucho rato dando vueltas, y recoge a cuantos le caben.</p>
       <choice idref="sect50"><link-text>Pasa al 50</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect55">
      <meta><title>55</title></meta>
      <data>
       <p>La cola de una ballena tiene veinticuatro vértebras, y las desmontas una por una con el mango de una cuchara, mientras sor Braza se repliega a la siguiente y te dice lo que opina del Correo. Tardas tres horas. La Mar rodea el borde de la hondonada, subiendo.</p>
       <p>Al final la botella te ha roto el bolsillo y la llevas a rastras dentro de la gorra, como una bala de cañón. Pierdes 4 puntos de <typ class="attribute">RESISTENCIA</typ>. Pero no hay vértebra veinticinco, y coges en brazos a la monja, que no pesa nada. «Yo solo quería que me lo pidieran dos veces», te dice al cuello del abrigo.</p>
       <choice idref="sect66"><link-text>Pasa al 66</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect56">
      <meta><title>56</title></meta>
      <data>
       <p>Quilla son cuarenta barcas de pesca apuntaladas, con un pueblo construido encima, y el pueblo entero está en los tejados, mirando a poniente. La única puerta abierta es la de los efectos navales. La señorita Estopa lleva cuarenta años con anclas, remos y salvavidas en existencia sin vender uno, y esta mañana los ha vendido todos; está sentada entre los estantes vacíos como un profeta al día siguiente.</p>
       <table>
        <tr><th scope="col">Aún se vende</th><th scope="col">Coronas</th></tr>
        <tr><td>Comida</td><td>1</td></tr>
        <tr><td>Mochila</td><td>2</td></tr>
        <tr><td>Pastillas de Menta</td><td>2</td></tr>
        <tr><td>Espada</td><td>4</td></tr>
        <tr><td>Licor de Endrinas (devuelve 4)</td><td>4</td></tr>
        <tr><td>Tapa de Escotilla (suma 2 en combate)</td><td>9</td></tr>
       </table>
       <p>Paga 8 Coronas por una Perla; 2 por un Espadón, un Martillo de Guerra o una Espada Corta; y 1 por unas Raquetas o un Pase de la Salinera, como curiosidades. Comenta que anoche pasó el Factor y compró un cañón arponero.</p>
       <choice idref="sect67"><link-text>Pasa al 67</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect57">
      <meta><title>57</title></meta>
      <data>
       <p><em>A la izquierda</em>, le dices. <em>A la izquierda y todo para abajo. No tiene pérdida.</em></p>
       <p>Se detiene con las mandíbulas alrededor de tu espinilla, todavía sin cerrar. Luego cuatro varas de congria se derraman por el borde de la escalera; hay una larga pausa y un ruidito como de beso. Al instante disparan todos los agujeros del acantilado. Os pasan por ambos lados durante diez minutos, a cientos, como si hubiera estallado una cordelería, mientras Pell y tú os hacéis muy delgados. En la boca de la madriguera de la abuela, entre huesos de cuarenta años de gaviotas, hay una Perla, que puedes guardar como Objeto Especial.</p>
       <choice idref="sect53"><link-text>Pasa al 53</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect58">
      <meta><title>58</title></meta>
      <data>
       <p>Ha tomado clases, naturalmente, y les ha sacado partido. Tira de esgrima como lleva las cuentas, sin regalar nada y descontándote un poco a cada paso, y en ningún momento te mira a ti, sino al bolsillo de la botella.</p>
       <combat><enemy>El Factor Abarrote</enemy><enemy-attribute class="combatskill">20</enemy-attribute><enemy-attribute class="endurance">26</enemy-attribute></combat>
       <p>Si llevas detrás la flota de Quilla, ya lo tiene a tiro, y trae a bordo cuarenta años de vajilla: el Factor pierde 1 punto más de <typ class="attribute">RESISTENCIA</typ> en cada asalto.</p>
       <choice idref="sect4">Si vences, <link-text>pasa al 4</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect59">
      <meta><title>59</title></meta>
      <data>
       <p>Cierras la solapa, aprietas el lacre, y la canción pasa a ser algo dirigido a otra persona. Hasta puedes darle la vuelta y mirar el remite.</p>
       <p>No es ningún reclamo: no tiene ni idea de que la oyen. Está ensayando. Ya la echaron una vez por excesiva, y se pasa el camino de vuelta repasando lo que va a decir y procurando que le quede más pequeño. Tú has hecho lo mismo ante la puerta de la administradora. Después de eso cuesta tenerle tanto miedo, y caminas con más soltura: si habías perdido <typ class="attribute">RESISTENCIA</typ>, recuperas 2 puntos.</p>
       <choice idref="sect69"><link-text>Pasa al 69</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect60">
      <meta><title>60</title></meta>
      <data>
       <p>Se te viene encima con un solo zapato y arena en la raya del pelo. Ha tomado clases de esgrima, y por ahí dentro deben de seguir, pero le salen desordenadas, como los cajones de un escritorio que ha rodado por la escalera. Va murmurando cifras. Comprendes que es el valor de la finca, y que cuenta hacia atrás.</p>
       <combat><enemy>El Factor Abarrote, maltrecho</enemy><enemy-attribute class="combatskill">15</enemy-attribute><enemy-attribute class="endurance">18</enemy-attribute></combat>
       <p>A lo largo de todo el espigón, la gente que lleva cuarenta años comprándole la sal se va acomodando para mirar.</p>
       <choice idref="sect4">Si vences, <link-text>pasa al 4</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect61">
      <meta><title>61</title></meta>
      <data>
       <p>El sol se pone detrás de ella y la atraviesa entera, legua tras legua: oro, luego verde, luego un azul que te pasarás el resto de la vida intentando describir. Hay dentro cosas como faroles y cosas como velos. Pasa una tortuga con cara de no haber tenido que llegar nunca a ninguna parte.</p>
       <p>Algo se te inclina dentro del pecho, y así se queda. Los marineros lo llaman resaca de mar. Desde ahora, una parte de ti camina siempre en sentido contrario, y debes restar 2 a tu <typ class="attribute">DESTREZA EN EL COMBATE</typ> en todos los combates hasta que te cures. Sirven unas Pastillas de Menta, si las tienes, y también una campana que suene de verdad. Pell te tira de la manga.</p>
       <choice idref="sect69">Si dejas que te saque de allí, <link-text>pasa al 69</link-text>.</choice>
       <choice idref="sect52">Si te acercas un poco más, <link-text>pasa al 52</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect62">
      <meta><title>62</title></meta>
      <data>
       <p>Te tumbas y empujas el Escandallo por el interior de la cola hasta donde te llega el brazo. Hay un silencio, y luego un sorbetón.</p>
       <p>—Tú eres quien me sacó la lámpara —dice una voz. Respondes que sí, y que no te pasaste una noche en vela con un puchero para que ahora te ahoguen el trabajo. Añades que alguien tendrá que tomar el primer sondeo, y que desde abajo mal se puede. Sale marcha atrás, con notable rapidez, y te devuelve el escandallo con una observación sobre tu manera de adujar el cabo. El asunto entero ha durado cinco minutos, y la botella apenas se ha enterado.</p>
       <choice idref="sect66"><link-text>Pasa al 66</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect63">
      <meta><title>63</title></meta>
      <data>
       <p>Sesenta y tres. El disco está gastado en ese punto, como si alguien bajara por las noches a mirarlo. La puerta se abre sin un ruido, y lo de la hornacina sigue durmiendo.</p>
       <p>Todo lo que te quitaron está en un estante, con su etiqueta; recupéralo. La Botella se ha hundido en el suelo hasta los hombros, pero sale con bastante ligereza en cuanto nota que piensas ponerte en marcha. Como tienes tiempo de curiosear, encuentras además 10 Coronas en una caja rotulada <em>Viudas</em>, que puedes llevarte, y un tomo verde del tamaño de una losa, que te llevas sin dudarlo. Es el Libro de Deudas, un Objeto Especial. Figuran en él todos los rastrilladores, algunos desde antes de nacer.</p>
       <choice idref="sect5"><link-text>Pasa al 5</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect64">
      <meta><title>64</title></meta>
      <data>
       <p>Salen por la puerta de levante en una columna que no se acaba, con los niños de pecho en las carretillas y los viejos en las mulas de la empresa. A alguien se le ha ocurrido abrir el economato, y te llega un jamón de mano en mano por encima de las cabezas; recuperas 3 puntos de <typ class="attribute">RESISTENCIA</typ>.</p>
       <p>Tú cierras la marcha, por fuerza. La Mar pasa por encima de la cerca y se pone las Salinas en la lengua como una pastilla: las pirámides, los cocederos, las estatuas del paseo. Allá delante, uno tras otro, van quitándose los trapos de los ojos, porque la luz es gris y suave y ya no duele, y descubriendo qué cara tiene su familia.</p>
       <choice idref="sect28"><link-text>Pasa al 28</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect65">
      <meta><title>65</title></meta>
      <data>
       <p>Es el mejor lanzamiento de tu vida. La botella sube dando vueltas y destellos, por encima del Factor, de la barrera, del sitio de la comba y de las judías, y todavía está subiendo cuando recuerdas qué es lo que la Mar lleva siempre justo delante.</p>
       <p>Ha tenido muchísimo cuidado durante cuarenta leguas. Pero tiene una sola regla y la cumple, y recorre los últimos trescientos pasos en los mismos cuatro segundos que su carta. Cuentan que la señorita Marrable la atrapó con una mano, que los rociones apagaron las farolas de la calle Mayor y que casi nadie se hizo daño, fuera de los que estaban en la bocana.</p>
       <deadend>El <cite>Manual del cartero</cite> deja bien claro que los envíos no se lanzan.</deadend>
      </data>
     </section>

     <section class="numbered" id="sect66">
      <meta><title>66</title></meta>
      <data>
       <p>Atan la lona sobre las quijadas, cuelgan la campana en el centro y se sientan en dos filas con las manos en las mangas. La cillerera se asoma para darte lo que no les cabe: un Licor de Endrinas y una Comida. Luego sales de la hondonada por levante, la Mar entra por poniente y las levanta como una bandeja.</p>
       <p>Oyes allá en lo alto el chapuzón de la sonda, y el cabo que corre y corre. «¡<em>Treinta</em> brazas!», canta una voz cascada. Hay una pausa, porque para esto no tienen escrito el responso. Y entonces las diecinueve rompen a vitorear como estibadores.</p>
       <choice idref="sect73"><link-text>Pasa al 73</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect67">
      <meta><title>67</title></meta>
      <data>
       <p>El patrón Alcatraz se ha calzado las botas de agua. En Quilla nadie tiene la menor intención de ir andando a Pleamar: salieron en estas barcas, ellos o sus padres, y en ellas piensan volver.</p>
       <p>—Lo único, que se han resecado un poco —dice. A través de la más cercana se ve la luz del día, y a la tía de alguien. Una vieja ha tenido las juntas embreadas todos estos años, y ahora guarda al respecto un silencio terrible; a las otras treinta y nueve les han abierto puertas. Brea hay de sobra, y están deshilachando todas las mantas del pueblo para calafatear—. Con dos días bastaría. ¿No habría manera de que fueran dos días?</p>
       <choice idref="sect8">Si los rastrilladores van contigo y les pides que ayuden, <link-text>pasa al 8</link-text>.</choice>
       <choice idref="sect48">Si aguantas a pie firme lo que Quilla necesite para hacerlo sola, <link-text>pasa al 48</link-text>.</choice>
       <choice idref="sect54">Si les dices que dejen las barcas y corran, <link-text>pasa al 54</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect68">
      <meta><title>68</title></meta>
      <data>
       <p>Sales por el extremo de levante, te das la vuelta y caminas de espaldas, porque esto no piensas perdértelo. La Mar se arrodilla. No hay otra palabra. Se mete por debajo de Quilla palmo a palmo, tanteando cada casco, y los puntales salen flotando, y los tendederos se tensan y saltan con un sonido de arpa.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>La flota vuelve a casa.</description></meta>
        <instance class="html" src="fleet.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>Luego vuelve a ponerse en pie, con cuarenta barcas en la cabeza y las chimeneas humeando. El salón de baile escora un poco. Se izan velas que han sido cortinas durante una generación, y algunas tienen estampado de rosas. Una barca más, la cuarenta y una, sube a través del agua y ocupa su antiguo puesto al final de la fila, y los vítores te devuelven 3 puntos de <typ class="attribute">RESISTENCIA</typ>.</p>
       <choice idref="sect50"><link-text>Pasa al 50</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect69">
      <meta><title>69</title></meta>
      <data>
       <p>Llegas al pie del Cantil al amanecer: dos mil varas de pared a plomo. Debes tomar una Comida o perder 3 puntos de <typ class="attribute">RESISTENCIA</typ>.</p>
       <p>El cesto del Correo cuelga a setenta varas del suelo, donde alguien lo ha izado y amarrado; y en el borde, diminuto y nítido, un hombre montado en una mula te observa con un catalejo. Observa lo que traes detrás. Cierra el catalejo, y en tu vida has visto arrancar así a una mula. De modo que la Salinera ya lo sabe. Hay una escalera, que pasa junto a una fila de madrigueras de congrio. Hay también, tirada en la arena, la bañera de cobre de algún paquebote, y Pell la mira y mira a la Mar de una manera que no te gusta.</p>
       <choice idref="sect17">Si dominas la Mano Larga y buscas el freno, <link-text>pasa al 17</link-text>.</choice>
       <choice idref="sect35">Si dominas el Paradero y buscas por dónde bajó el espía, <link-text>pasa al 35</link-text>.</choice>
       <choice idref="sect16">Si subes por la escalera, <link-text>pasa al 16</link-text>.</choice>
       <choice idref="sect22">Si te metes en la bañera, <link-text>pasa al 22</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect70">
      <meta><title>70</title></meta>
      <data>
       <p>Le miras los pies. Lleva las botas hechas tiras, atadas con balduque.</p>
       <p>—Navajas —dice—. Cuatro leguas. Algún defecto de señalización; daré parte. Me costó casi un día. —No te mira, y lo hace tan a conciencia que habrías preferido una bofetada. Casi un día, y llegó tarde por cuatro minutos. Prueba a dar un paso y se pone gris. Te vuelves y te agachas, y al cabo de un momento se te sube a la espalda, donde pesa lo que un paraguas mojado y un remordimiento. Pierdes 3 puntos de <typ class="attribute">RESISTENCIA</typ> antes de que esté en condiciones de andar.</p>
       <choice idref="sect36"><link-text>Pasa al 36</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect71">
      <meta><title>71</title></meta>
      <data>
       <p>Una cerradura vale lo que valga aquello a lo que está sujeta, y esta está sujeta a sal. La humedad lleva todo el día trabajándola. Esperas a que Moho tenga las cinco conchas en el aire, y entonces levantas un poco y empujas otro poco, en el sitio justo; y la puerta se desprende entera, con marco y todo, con un ruido de cucharilla en el azucarero.</p>
       <p>Da pena desaprovecharla. La cruzas por el pasillo, la plantas delante del hueco donde él está sentado y la calzas con el barril. «Oye —dice Moho por la rejilla, después de pensarlo—. ¿Cuál de los dos está dentro?».</p>
       <choice idref="sect30"><link-text>Pasa al 30</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect72">
      <meta><title>72</title></meta>
      <data>
       <p>Pones a Pell detrás de ti, desde donde te sujeta los faldones y dice «Cuidado» de vez en cuando. La escalera mide tres palmos de ancho. A un lado tienes la roca y, al otro, un precipicio que se acorta por momentos, aunque no de un modo que ayude.</p>
       <combat><enemy>Abuela congria</enemy><enemy-attribute class="combatskill">18</enemy-attribute><enemy-attribute class="endurance">22</enemy-attribute></combat>
       <p>Como es ciega, la Mirada Oficial no le hace efecto. Si vences, la echas por el borde con el pie; y lo último que ves de ella es que toca el agua, pasa de gris a plata y sale disparada como una niña al acabar la escuela.</p>
       <choice idref="sect53">Si vences, <link-text>pasa al 53</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect73">
      <meta><title>73</title></meta>
      <data>
       <p>Esa noche algo te da en la gorra. Miras alrededor buscando quién lo ha tirado, y vuelve a ocurrir. Luego la oscuridad entera se pone a repiquetear, y a sisear, y del suelo sube un olor como si abrieran a la vez todas las alacenas de tu infancia.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>La primera lluvia.</description></meta>
        <instance class="html" src="rain.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>—Lluvia —dice Pell. Se queda con la cara vuelta hacia arriba y el agua resbalándole por el hule: el único hombre del país vestido como es debido. Sigues andando con la boca abierta. Además debes tomar una Comida, o perder 3 puntos de <typ class="attribute">RESISTENCIA</typ>. Por la mañana las ondas grises tienen un vello verde, y delante, blancas bajo la nube, están las pirámides de las Salinas.</p>
       <choice idref="sect12">Si dominas la Rebusca, <link-text>pasa al 12</link-text>.</choice>
       <choice idref="sect37">Si tienes Corazonada, <link-text>pasa al 37</link-text>.</choice>
       <choice idref="sect44">Si no, <link-text>pasa al 44</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect74">
      <meta><title>74</title></meta>
      <data>
       <p>Son noventa peldaños, y la Mar los sube detrás de ti, por encima de las judías, de los percebes, de las argollas. En el sesenta se detiene por sí sola. La señorita Marrable ha bajado hasta el sesenta y uno.</p>
       <p>—Me movió usted el casillero —dice. Respondes que sí, señorita, y que hay una para ella. Firma. Saca el corcho con los dientes, cosa que a ninguno de los presentes le creerán jamás, y desenrolla el papel; y como no tiene firme el pulso, y lo sostiene bastante bajo, faltas también a la Regla Segunda.</p>
       <signpost>
        <line>Yo solo jugaba. No sabía que se rompían.</line>
        <line>La tuya te la he guardado seca.</line>
       </signpost>
       <p>Una barca topa con el peldaño. «Hola, vieja», dice Inés.</p>
       <choice idref="sect46">Si pusiste a salvo a las hermanas, a los rastrilladores y a la flota de Quilla, <link-text>pasa al 46</link-text>.</choice>
       <choice idref="sect31">Si hubo alguien a quien no esperaste, <link-text>pasa al 31</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect75">
      <meta><title>75</title></meta>
      <data>
       <p>—Ya te dije que siempre ando por este camino —dice, y os iza a los dos por el cogote—. Me has hundido el negocio, que lo sepas. Sesenta cántaras tenía en existencias. —La lluvia le chorrea del sombrero y no puede dejar de sonreír.</p>
       <p>Desde que vio la nube ha recorrido todos los caseríos y los ha mandado a Pleamar, con cabras y todo. Ahora mete el timón a la banda, y el carro enfila el camino sobre dos ruedas, con la Mar detrás a medio galope. Duermes todo el trayecto bajo una lona y recuperas 4 puntos de <typ class="attribute">RESISTENCIA</typ>. Al dejarte te ofrece un Licor de Endrinas y pregunta qué hay que saber para poner un transbordador.</p>
       <choice idref="sect56"><link-text>Pasa al 56</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect76">
      <meta><title>76</title></meta>
      <data>
       <p>El señor Abarrote no se ha afeitado. Tiene el helecho al lado, en una silla de tijera, y el ojo puesto en la mira de un cañón arponero.</p>
       <p>—He estado leyendo la concesión —dice—. La Salinera posee el Fondo <em>hasta que la Mar haya vuelto a Pleamar</em>. Le faltan trescientos pasos. Si esa botella no se entrega nunca, a efectos legales no ha vuelto, y es mío todo lo que tiene debajo. No he infringido una ley en mi vida, y resulta que he estado ahorrando. —Amartilla el artefacto. Detrás de él ves la escalera del puerto, y en lo alto, una figura recta y gris. Sería un lanzamiento muy largo.</p>
       <choice idref="sect10">Si tienes el Matasellos, <link-text>pasa al 10</link-text>.</choice>
       <choice idref="sect14">Si dominas el Incógnito o tienes Corazonada, y quieres que malgaste el tiro, <link-text>pasa al 14</link-text>.</choice>
       <choice idref="sect45">Si echas a correr hacia él, <link-text>pasa al 45</link-text>.</choice>
       <choice idref="sect65">Si lanzas la Botella por encima de su cabeza, <link-text>pasa al 65</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect77">
      <meta><title>77</title></meta>
      <data>
       <p>El alambre da un tirón. El casco se alza con ruido de muela de molino, y tras la mirilla no hay más que blanco. Fue en tiempos un rastrillador que cogió la flor de sal y andaba atrasado en los pagos. La empresa le buscó una colocación.</p>
       <p>Arrancas de la pared un rastrillo, que te sirve de Bastón, y retrocedes hasta lo más hondo del charco.</p>
       <combat><enemy>El Vigilante</enemy><enemy-attribute class="combatskill">18</enemy-attribute><enemy-attribute class="endurance">24</enemy-attribute></combat>
       <p>La Mirada Oficial ya le trae sin cuidado. Pero el traje está picado por las rodillas y le entra el agua: pierde 1 punto más de <typ class="attribute">RESISTENCIA</typ> en cada asalto.</p>
       <choice idref="sect21">Si vences, <link-text>pasa al 21</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect78">
      <meta><title>78</title></meta>
      <data>
       <p>—Ese correo es el mío —dice una voz. Se abre paso entre las piernas de la primera fila, con una hoja de tu libreta doblada y colgada del cuello con un cordel. Ha pasado por todos los cobertizos de las Salinas, y casi todos se la saben de memoria.</p>
       <p>Chispa se sube a una carretilla. «Ponía <em>espero que te encuentres bien</em> —les dice—. Y me encontró. O sea, que te pueden encontrar en cualquier sitio, y no tiene por qué ser para cobrar. Yo me voy a vivir a alguna parte, a que me llegue otra». Se baja y echa a andar ella sola hacia la puerta de levante, muy pequeña, sin volver la cabeza. No hay cuerpo que lo resista. Su cobertizo sale detrás, y luego el siguiente.</p>
       <choice idref="sect64"><link-text>Pasa al 64</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect79">
      <meta><title>79</title></meta>
      <data>
       <p>Cinco conchas boca arriba te miran como un nido de pollos. «Toda la tripulación», dice Moho, compasivo, y le pasas las botas por la rejilla, primero una y luego la otra. El suelo es sal mojada, y encuentra todas las ampollas que has ido reuniendo en setenta leguas. Pierdes 2 puntos de <typ class="attribute">RESISTENCIA</typ>.</p>
       <p>No quiere jugar otra, porque ya no tienes nada que le interese. Pero las botas le están pequeñas y, tras forcejear un rato, viene a apoyar la espalda en tu puerta para hacer más fuerza, con el cuello de la chaqueta justo en la rejilla. El agua te cubre ya los tobillos.</p>
       <choice idref="sect26">Si lo agarras por el cuello de la chaqueta, <link-text>pasa al 26</link-text>.</choice>
       <choice idref="sect27">Si aguardas una ocasión mejor, <link-text>pasa al 27</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect80">
      <meta><title>80</title></meta>
      <data>
       <p>Seis horas después baja la marea, y el pueblo entero contiene la respiración en el muelle. Otras seis horas después vuelve a subir. Se habla de celebrarlo todos los años, hasta que los viejos lo explican.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>Pleamar.</description></meta>
        <instance class="html" src="home.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>Llueve los martes y casi todos los domingos. Los pozos se endulzan. La señorita Marrable manda poner su mesa junto a la ventana, se toma un día libre, y la ven en la playa con una muchacha que podría ser su nieta y que le grita que estire las piernas. Le escribe a la Mar todas las semanas; poca cosa, las novedades. Sobre la puerta de la estafeta, un hombre subido a una escalera ha añadido tres palabras a la Regla Tercera, que ahora dice: <em>El correo no espera, por regla general.</em></p>
       <p>Una mañana bajas la escalera del puerto con la cartera en la cadera, hasta donde hay escalera. En el muelle, tres niñas saltan a la comba. Han tenido que cambiarle el final.</p>
       <poetry>
        <line>Nueve fueron al arenque,</line>
        <line>siete fueron de paseo,</line>
        <line>dos docenas, a la raya,</line>
        <line>y una volvió por correo.</line>
       </poetry>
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
   <section class="backmatter" id="kaimonastery">
    <meta><title>Lista de Correos</title></meta>
    <data>
     <p>El inspector extiende un resguardo. Lo que se deja en Lista de Correos se guarda hasta que lo reclamen, así haya incendio, guerra o, supone, inundación. No podrás reclamarlo antes de que acabe este viaje.</p>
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
      <tr><td>0</td><td>6</td><td>1</td><td>3</td><td>1</td><td>1</td><td>2</td><td>6</td><td>6</td><td>9</td></tr>
      <tr><td>3</td><td>4</td><td>9</td><td>2</td><td>5</td><td>9</td><td>3</td><td>2</td><td>5</td><td>1</td></tr>
      <tr><td>9</td><td>5</td><td>9</td><td>3</td><td>9</td><td>8</td><td>2</td><td>2</td><td>4</td><td>2</td></tr>
      <tr><td>8</td><td>4</td><td>8</td><td>4</td><td>6</td><td>7</td><td>1</td><td>5</td><td>0</td><td>8</td></tr>
      <tr><td>5</td><td>7</td><td>1</td><td>3</td><td>6</td><td>7</td><td>8</td><td>3</td><td>0</td><td>6</td></tr>
      <tr><td>2</td><td>8</td><td>0</td><td>5</td><td>3</td><td>7</td><td>3</td><td>8</td><td>1</td><td>8</td></tr>
      <tr><td>2</td><td>3</td><td>8</td><td>6</td><td>9</td><td>0</td><td>2</td><td>5</td><td>7</td><td>4</td></tr>
      <tr><td>8</td><td>0</td><td>9</td><td>6</td><td>3</td><td>7</td><td>4</td><td>4</td><td>6</td><td>9</td></tr>
      <tr><td>7</td><td>5</td><td>0</td><td>1</td><td>5</td><td>0</td><td>4</td><td>4</td><td>0</td><td>7</td></tr>
      <tr><td>7</td><td>2</td><td>9</td><td>5</td><td>4</td><td>1</td><td>6</td><td>0</td><td>1</td><td>7</td></tr>
     </table>
    </data>
   </section>
  </data>
 </section>
</gamebook>
