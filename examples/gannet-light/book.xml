<?xml version="1.0" encoding="UTF-8"?>
<gamebook id="gannet-light" xml:lang="en">
  <meta><title>The Gannet Light</title></meta>

  <section id="gamerulz">
    <meta><title>The Rules</title><link class="next" idref="sect1"/></meta>
    <data>
      <p>You light the street lamps of Skerrow: all thirty-one of them, with a tinderbox and a long ash pole that
        serves as a Quarterstaff.</p>
      <p>You have COMBAT SKILL and ENDURANCE, like any hero, and from 3 to 7 points of LUCK. Sometimes the story will
        test your LUCK, and the more you have the better. Sometimes it will let you spend some. Nobody in Skerrow has
        ever managed to do both with the same point.</p>
    </data>
  </section>

  <section id="sect1">
    <data>
      <p>You are on your ladder at the last lamp of the quay when you see what is wrong with the night. The Gannet
        Light is out. Somewhere beyond it, forty herring boats are running for home before a gale, and every one of
        them is looking for a lighthouse.</p>
      <p>Your Oil Can stands at the foot of the ladder. It is heavy, but you may take it if you wish.</p>
      <choice idref="sect2">To race the tide across the causeway, <link-text>turn to 2</link-text>.</choice>
      <choice idref="sect3">To borrow the harbourmaster’s dinghy, <link-text>turn to 3</link-text>.</choice>
    </data>
  </section>

  <section id="sect2">
    <data>
      <p>The causeway is half a mile of weed with the sea on both sides, and tonight the two sides mean to meet.
        You are thirty paces from the end when the noise on your left stops, as if something had drawn breath.</p>
      <p>Pick a number from the <a idref="random">Random Number Table</a> and add your LUCK.</p>
      <choice idref="sect4">If your total is 8 or less, <link-text>turn to 4</link-text>.</choice>
      <choice idref="sect5">If it is 9 or more, <link-text>turn to 5</link-text>.</choice>
    </data>
  </section>

  <section id="sect3">
    <data>
      <p>The dinghy goes out of the harbour like a cork out of a bottle. Ahead lie the Knitting Needles, with one
        gap between them. Your grandmother always said that the current knows the way, though she said it from an
        armchair.</p>
      <choice idref="sect5">To spend 2 LUCK, ship your oars and shut your eyes, <link-text>turn to 5</link-text>.</choice>
      <choice idref="sect4">To row for it, <link-text>turn to 4</link-text>.</choice>
    </data>
  </section>

  <section id="sect4">
    <data>
      <p>The sea picks you up, looks you over and throws you at Gannet Rock. Lose 4 ENDURANCE points.</p>
      <p>They say in Skerrow that whoever the sea gives back is owed a favour. Gain 1 LUCK.</p>
      <choice idref="sect5">When you can stand, <link-text>turn to 5</link-text>.</choice>
    </data>
  </section>

  <section id="sect5">
    <data>
      <p>You climb the steps on your hands and knees. In the doorway of the lighthouse sits a man with a boathook
        and a pile of empty sacks, watching the reef as patiently as a cat watches a dairy. High above his head, a
        loose slate rattles.</p>
      <choice idref="sect7">To spend 4 LUCK and wait for the next gust, <link-text>turn to 7</link-text>.</choice>
      <choice idref="sect6">To rush him, <link-text>turn to 6</link-text>.</choice>
    </data>
  </section>

  <section id="sect6">
    <data>
      <p><quote>No light tonight, lamplighter,</quote> says the wrecker, and gets up. There is a good deal of him.</p>
      <combat>
        <enemy>Wrecker</enemy>
        <enemy-attribute class="combatskill">14</enemy-attribute>
        <enemy-attribute class="endurance">18</enemy-attribute>
      </combat>
      <choice idref="sect7">If you win, <link-text>turn to 7</link-text>.</choice>
    </data>
  </section>

  <section id="sect7">
    <data>
      <p>You step over the wrecker and take the hundred and twelve stairs two at a time. Old Marget, the keeper, is
        tied to her chair. <quote>Never mind me,</quote> she says. <quote>He’s drained the lamp.</quote></p>
      <p>Through the streaming glass you can see the first sail.</p>
      <choice idref="sect10">If you have the Oil Can, <link-text>turn to 10</link-text>.</choice>
      <choice idref="sect8">To ring the fog bell instead, <link-text>turn to 8</link-text>.</choice>
      <choice idref="sect9">To climb on to the roof and wave a burning rag, <link-text>turn to 9</link-text>.</choice>
    </data>
  </section>

  <section id="sect8">
    <data>
      <p>You ring until your hands blister, and then Marget rings, and then you ring again. Out in the dark, forty
        skippers put the sound on their left cheek and keep it there. They all come home. You are deaf until Thursday,
        and so miss most of the speeches.</p>
    </data>
  </section>

  <section id="sect9">
    <data>
      <p>The rag burns bravely for a second and a half. Then the gale takes it, and comes back for you.</p>
      <deadend>Your life and your round end here.</deadend>
    </data>
  </section>

  <section id="sect10">
    <data>
      <p>It is only a lamp, after all. You fill it, trim the wick and strike your flint, and the great lens takes
        your small flame and flings it twelve miles out to sea. One by one, the sails turn.</p>
      <p>Marget counts forty boats into harbour before she lets you untie her. <quote>Thirty-two lamps,</quote> she
        says. <quote>You should ask for a rise.</quote></p>
    </data>
  </section>
</gamebook>
