<?xml version="1.0" encoding="UTF-8"?>
<gamebook id="letter-for-the-sea" xml:lang="en-UK" version="0.13">
 <meta>
  <title>A Letter for the Sea</title>
  <creator class="short">Lorestone</creator>
  <publisher>Lorestone</publisher>
  <description class="blurb"><p>Forty years ago the tide went out and did not come back. Now a letter has turned up, addressed to the Sea, and the postage is correct.</p></description>
  <rights class="license-notification"><p>Model-written for Lorestone, and free to copy under the MIT licence.</p></rights>
 </meta>
 <section id="title">
  <meta><title>A Letter for the Sea</title><link class="next" idref="credits"/></meta>
  <data>
   <section class="frontmatter" id="credits">
    <meta><title>Credits</title><link class="prev" idref="title"/><link class="next" idref="tssf"/></meta>
    <data>
     <p>This adventure was made for Lorestone. Its English and Spanish texts are model-written, and its pictures were drawn by model-written code. You may copy and change all of it under the MIT licence.</p>
     <p>It is played by the rules that Joe Dever devised for his gamebooks, and borrows nothing else from them. The covers and the map are lettered in Linux Libertine.</p>
    </data>
   </section>
   <section class="frontmatter" id="tssf">
    <meta><title>How Matters Stand</title><link class="prev" idref="credits"/><link class="next" idref="gamerulz"/></meta>
    <data>
     <p>Forty years ago, in the middle of the worst storm that anyone could remember, the tide went out at Highwater and did not come back. Learned men have explained it. People waited for a while on the quay, and then went down and had a look, and then began to keep goats. The bed of the sea is called the Floor now, and has two towns on it and a Salt Company. It has not rained since.</p>
     <p>You are the youngest carrier at the Highwater post office, and you believe in the Post as some people believe in the stars. It has three Rules, which are painted over the door.</p>
     <signpost>
      <line>I. What is stamped, goes.</line>
      <line>II. The carrier does not read.</line>
      <line>III. The carrier does not wait.</line>
     </signpost>
     <p>Last night you had the late duty, and dropped a pencil behind the great sorting case, which has not been moved in living memory. You moved it. Behind it were the pencil, a dead moth, and a letter, yellow with age, with no sender’s name and eleven stamps of a king who died before you were born. You added them up twice. The postage was correct for any distance. It was addressed, in a young, furious hand, to <em>The Sea</em>.</p>
     <p>Miss Marrable, the Postmistress, does not come in until eight. You showed the thing to the night porter, who said that he had to go out. Then you looked up at the Rules, left a note on the counter, and went to find your boots.</p>
    </data>
   </section>
   <section class="frontmatter" id="gamerulz">
    <meta><title>Conditions of Service</title><link class="prev" idref="tssf"/><link class="next" idref="discplnz"/></meta>
    <data>
     <p>This is a book in which you decide what happens. It is cut into numbered sections, which make no sense in order; at the end of each you choose where to turn. What you are and what you carry is written on your Action Chart.</p>
     <p>The Post measures its staff in two ways. <typ class="attribute">COMBAT SKILL</typ> is how well you do when someone tries to stop you: pick a number from the <a idref="random">Random Number Table</a> and add 10. <typ class="attribute">ENDURANCE</typ> is how much more of this you can take: pick another and add 20. It goes down with wounds and hunger and up with rest, though never above its greatest value. If it reaches 0 you are dead, and must begin again.</p>
     <p>Low numbers are no disgrace. There is a way round nearly every fight for a carrier who pays attention.</p>
     <section class="frontmatter-separate" id="discplnz">
      <meta><title>The Disciplines of the Post</title><link class="prev" idref="gamerulz"/><link class="next" idref="equipmnt"/></meta>
      <data>
       <p>The Post teaches ten Disciplines, and in five years you have passed in five. Choose them now. Every one of the ten will be of use somewhere between here and the Sea.</p>
       <section class="frontmatter" id="camflage">
        <meta><title>Plain Cover</title></meta>
        <data>
         <p>Nobody remembers the face of the person who brought the post. You have made an art of this, and can pass for part of any crowd, crew or wall.</p>
        </data>
       </section>
       <section class="frontmatter" id="hunting">
        <meta><title>Foraging</title></meta>
        <data>
         <p>The daily allowance was fixed in another century, and carriers have learned to find lunch where there appears to be none. When you are told to eat a Meal, you may forage instead, unless the text forbids it.</p>
        </data>
       </section>
       <section class="frontmatter" id="sixthsns">
        <meta><title>Misgiving</title></meta>
        <data>
         <p>A coldness at the back of the neck, a little before the loose step, the ticking parcel or the man behind the door.</p>
        </data>
       </section>
       <section class="frontmatter" id="tracking">
        <meta><title>Forwarding</title></meta>
        <data>
         <p>People move and leave no address. You can tell from the ground who went by, which way, and whether they meant to come back.</p>
        </data>
       </section>
       <section class="frontmatter" id="healing">
        <meta><title>Mending</title></meta>
        <data>
         <p>String, paste and patience, applied to the person. You regain 1 <typ class="attribute">ENDURANCE</typ> point in each new section in which there is no fight, and can sometimes repair other people.</p>
        </data>
       </section>
       <section class="frontmatter" id="wepnskll">
        <meta><title>Sidearm</title></meta>
        <data>
         <p>You were drilled in whatever the armoury had spare that year, and add 2 to your <typ class="attribute">COMBAT SKILL</typ> when you fight with it. Pick a number to learn which: 0, Dagger; 1, Spear; 2, Mace; 3, Short Sword; 4, Warhammer; 5 or 7, Sword; 6, Axe; 8, Quarterstaff; 9, Broadsword. They kept the weapon.</p>
        </data>
       </section>
       <section class="frontmatter" id="mindshld">
        <meta><title>Sealing Wax</title></meta>
        <data>
         <p>You can close your mind so that it cannot be opened in transit. Voices, spells and other people’s sorrows stay on the outside.</p>
        </data>
       </section>
       <section class="frontmatter" id="mndblst">
        <meta><title>Official Stare</title></meta>
        <data>
         <p>Developed for use across counters. It makes the other party feel that something is wrong with their papers, and adds 2 to your <typ class="attribute">COMBAT SKILL</typ> against anything that can be made to care.</p>
        </data>
       </section>
       <section class="frontmatter" id="anmlknsp">
        <meta><title>Dog Sense</title></meta>
        <data>
         <p>The oldest of the Disciplines, and the most dearly bought. It has been found to work on most other animals too.</p>
        </data>
       </section>
       <section class="frontmatter" id="mindomtr">
        <meta><title>Careful Handling</title></meta>
        <data>
         <p>Some parcels are better not touched. You can lift and shift things a short way by attention alone, even on the other side of a door.</p>
        </data>
       </section>
      </data>
     </section>
     <section class="frontmatter-separate" id="equipmnt">
      <meta><title>What You Carry</title><link class="prev" idref="discplnz"/><link class="next" idref="cmbtrulz"/></meta>
      <data>
       <p>You have the Letter, a <a idref="map">Map of the Floor</a>, a Backpack with one Meal in it, and the regulation Quarterstaff. You sign for the petty cash: pick a number from the <a idref="random">Random Number Table</a> and add 4, and that is how many Crowns there are. From the lost property cupboard you may also take any two of these:</p>
       <ul>
        <li>a Sword</li>
        <li>an Axe</li>
        <li>a Dagger</li>
        <li>a Sloe Cordial, which restores 4 <typ class="attribute">ENDURANCE</typ> points</li>
        <li>two Meals, which count as one choice</li>
       </ul>
       <p>You can carry two Weapons, eight Backpack Items, Meals included, and 50 Crowns. Special Items go in your pockets and take up no room. When you are told to eat and cannot, you lose 3 <typ class="attribute">ENDURANCE</typ> points.</p>
      </data>
     </section>
     <section class="frontmatter-separate" id="cmbtrulz">
      <meta><title>In Case of Violence</title><link class="prev" idref="equipmnt"/><link class="next" idref="levels"/></meta>
      <data>
       <p>The Post does not start fights. When one is started for you, the text gives your enemy’s <typ class="attribute">COMBAT SKILL</typ> and <typ class="attribute">ENDURANCE</typ>, and it goes like this.</p>
       <ol>
        <li>Take your <typ class="attribute">COMBAT SKILL</typ>, with whatever your Disciplines and belongings add. With no weapon in your hand, deduct 4.</li>
        <li>Subtract your enemy’s. What is left, above or below zero, is the Combat Ratio.</li>
        <li>Pick a number from the <a idref="random">Random Number Table</a>, and find where it meets the Ratio in the <a idref="crtable">Combat Results Table</a>. Both sides lose the <typ class="attribute">ENDURANCE</typ> shown there.</li>
        <li>That is one round. Go on until one of you has none left.</li>
       </ol>
       <p>Sometimes the text lets you elude an enemy. Fight one more round, in which only you can be hurt, and go. There is no shame in it: the mail comes first.</p>
      </data>
     </section>
     <section class="frontmatter-separate" id="levels">
      <meta><title>Grades of the Post</title><link class="prev" idref="cmbtrulz"/><link class="next" idref="sect1"/></meta>
      <data>
       <p>A carrier rises one grade for each Discipline. The pay is the same throughout, but the buttons improve.</p>
       <ol>
        <li>Stamp Licker</li>
        <li>Sweeper</li>
        <li>Sorter</li>
        <li>Runner</li>
        <li>Carrier—the grade at which you begin</li>
        <li>Far Carrier</li>
        <li>Night Carrier</li>
        <li>Inspector</li>
        <li>Postmaster</li>
        <li>Master of the Roads</li>
       </ol>
      </data>
     </section>
    </data>
   </section>
   <section class="numbered" id="numbered">
    <meta><title>Numbered Sections</title></meta>
    <data>
     <section class="numbered" id="sect1">
      <meta><title>1</title></meta>
      <data>
       <p>The harbour stair at Highwater has ninety steps, and the lower sixty were never meant to be seen. You go down them at first light with the letter buttoned inside your coat, past the iron rings, past the line of dead barnacles, past somebody’s beans. At the bottom, where there used to be four fathoms, three small girls are turning a rope.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>The harbour stair at Highwater, and no harbour.</description></meta>
        <instance class="html" src="harbour.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <poetry>
        <line>Nine went for herring,</line>
        <line>Seven went for cod,</line>
        <line>Two dozen for the mackerel,</line>
        <line>And one went to God.</line>
       </poetry>
       <p>You skipped to it yourself, and have never once listened to the words. Ahead, between the two stone arms of the harbour, the Salt Company has put up a gate. Beyond the gate lies the Floor: a hundred and twenty miles of it, ribbed and pale, tilting very gently away from everything you know.</p>
       <choice idref="sect11">If you have Plain Cover and wish to leave among the salt carts, <link-text>turn to 11</link-text>.</choice>
       <choice idref="sect44">If you walk up to the gate, as the Post has every right to, <link-text>turn to 44</link-text>.</choice>
       <choice idref="sect14">If you would rather climb over the harbour wall, <link-text>turn to 14</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect2">
      <meta><title>2</title></meta>
      <data>
       <p>You fold your mind in three, as you were taught, tuck in the flap, and let fall on it one hot red drop of not being at home. The voices go on, but outside, like rain on somebody else’s roof.</p>
       <p>From in here you can think, and what you think is that it is a queue, and that all any queue wants is to be told something. You climb on the piano. You announce that this position is closed, that a collection will be made in due course, and that the Post regrets the delay. A long sigh goes over the plain. It is the first official word they have had. They make a lane for you, and you walk down it feeling oddly rested: restore 2 <typ class="attribute">ENDURANCE</typ> points.</p>
       <choice idref="sect69"><link-text>Turn to 69</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect3">
      <meta><title>3</title></meta>
      <data>
       <p>It is delightful. You take a run and slide, as you have seen in pictures of winter. You are a good half mile out, and going beautifully, when you notice that the stars in the floor are rocking.</p>
       <p>There is hardly a splash. No one can sink in brine so strong, and you bob up at once, a yard or two from the hole, under a ceiling as clear as a shop window. You have time to get the letter out and press it flat against the underside, address uppermost, in case anyone should be going that way.</p>
       <deadend>You will both keep indefinitely.</deadend>
      </data>
     </section>

     <section class="numbered" id="sect4">
      <meta><title>4</title></meta>
      <data>
       <p>You put your back against the tailboard and your heels in the sand. Mrs Tench hauls on a rope and calls the time in words that were left behind by the navy. If you have Careful Handling, you need only think of the wheel as a fragile parcel, and lift; otherwise it takes a quarter of an hour and something in your back, and you lose 2 <typ class="attribute">ENDURANCE</typ> points.</p>
       <p>The wagon comes out of the hole like a cork. It is thirty yards away and gathering speed before either of you thinks of being on it, and you arrive over the tailboard together, in a heap, on terms that it would normally take years to reach.</p>
       <choice idref="sect7"><link-text>Turn to 7</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect5">
      <meta><title>5</title></meta>
      <data>
       <p>The likeliest path brings you, by sunset, to some footprints, and you are much encouraged until you try your boot in one.</p>
       <p>There is nothing to do but lie down till there is light to be lost by. The cold comes up out of the sand as soon as the sun is off it, the old cold of a place that was never meant to be warm. Your teeth begin to chatter. Out among the stems something is going <em>tick, tick, scrape</em>, and stopping whenever you listen. You have a tinderbox; and all round you, for miles in every direction and eighty feet overhead, is the finest kindling you have ever seen.</p>
       <choice idref="sect55">If you light a very small fire, <link-text>turn to 55</link-text>.</choice>
       <choice idref="sect16">If you sleep cold, with your head on your pack, <link-text>turn to 16</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect6">
      <meta><title>6</title></meta>
      <data>
       <p>You throw it high, so that it comes apart on landing. Cross off one Meal. What follows is brief and you do not watch it.</p>
       <p>The brindled bitch has taken nothing; she stood over the smallest while it ate. Now she considers you, and you can see her going through the whole long history of dogs and postmen, looking for a precedent. When you reach the road again she is eleven paces behind you. When you stop, she stops, and takes an interest in the horizon. She will come and go as she pleases from now on, and will be no help in a fight. You call her Postscript.</p>
       <choice idref="sect54"><link-text>Turn to 54</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect7">
      <meta><title>7</title></meta>
      <data>
       <p>You have never gone so fast. The marker poles go by like railings. Mrs Tench steers with her foot and tells you about wells: which ones have turned salt this year, which will turn next. No sea, no clouds; no clouds, no rain. The country has been living on what was in the ground.</p>
       <p><quote>Three more summers,</quote> she says. <quote>I don’t tell the customers.</quote> She reads your envelope upside down and is silent for about a mile.</p>
       <p>At dusk, where she turns off for the farms, she offers you a pair of Pattens for walking on thin salt, and a Flask of Rain that her mother bottled. Both are Backpack Items. <quote>One good turn,</quote> she says. <quote>I’m always somewhere on this road.</quote></p>
       <choice idref="sect54"><link-text>Turn to 54</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect8">
      <meta><title>8</title></meta>
      <data>
       <p>You recite the Act, which says that no gate, hedge, bull or magistrate shall hinder the mail, and put your shoulder under the bar. The gatekeeper hears you out. Then he gets off his stool, moves it carefully to where it will not be broken, and swings the cudgel at your knee. The girls stop skipping and come over to watch.</p>
       <combat><enemy>Gatekeeper</enemy><enemy-attribute class="combatskill">12</enemy-attribute><enemy-attribute class="endurance">14</enemy-attribute></combat>
       <p>He is paid by the day and will not fight a moment longer than he can stand. Here, as everywhere in this book, a person whom you beat is not necessarily dead; most have merely had enough.</p>
       <choice idref="sect9">If you win, <link-text>turn to 9</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect9">
      <meta><title>9</title></meta>
      <data>
       <p>Three miles out, the track divides at a bell buoy lying on its side. Someone has lettered it in tar.</p>
       <signpost>
        <line>KEEL by the Channel, 34 miles</line>
        <line>KEEL by the Kelpwood, 26 miles</line>
        <line>NO NAKED FLAMES IN THE KELPWOOD</line>
       </signpost>
       <p>You look back, as one does. Highwater stands on its cliff with its steps hanging down, and behind it the hills are the colour of toast. Something small and yellow has just come out through the harbour mouth. You shade your eyes. It is a man in oilskins, hat and all, in a country where it has not rained for forty years; and he stops, examines the ground where you walked, and begins to walk on it too.</p>
       <choice idref="sect29">If you take the Channel, <link-text>turn to 29</link-text>.</choice>
       <choice idref="sect37">If you take the Kelpwood, <link-text>turn to 37</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect10">
      <meta><title>10</title></meta>
      <data>
       <p>Admiral’s Widow leads for most of the way and then stops to eat something. Not Lost But Gone Before is disqualified for burrowing. Second Opinion crosses the hem alone, at a stroll, and keeps going, under the rope and between the feet of the crowd and away down the street towards the sunset, with his owner running after him.</p>
       <p>The bookmaker counts 9 Crowns into your hand. <quote>Spend it tonight,</quote> he advises. <quote>There’s two gentlemen from the Company been asking after a cap like yours, and they didn’t look like they’d had a letter from anyone, ever.</quote></p>
       <choice idref="sect52">If you take your winnings to the chandler’s, <link-text>turn to 52</link-text>.</choice>
       <choice idref="sect62">If you go to the inn, <link-text>turn to 62</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect11">
      <meta><title>11</title></meta>
      <data>
       <p>You turn your cap round, let your shoulders down and take hold of the tail of an empty cart, and by the time it reaches the gate you have been with the firm for years. The gatekeeper tells you to mind the post. A carter hands you half his breakfast and goes on with a complaint he believes he began telling you yesterday.</p>
       <p>It concerns the night porter at the post office, who has been up at the Company’s door since five, selling some story about an envelope. Now there are to be searches, and bailiffs sent to Keel, and the Factor himself out of bed. <quote>For a letter!</quote> says the carter. You agree that it is a scandal. You may keep the breakfast, which makes one Meal.</p>
       <choice idref="sect9"><link-text>Turn to 9</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect12">
      <meta><title>12</title></meta>
      <data>
       <p>Sister Fathom is eighty, and has breathed so much salt that she rattles like a pepper mill. You do what you would do for a parcel that had been badly packed: ease the string, get the weight off the corners, and find out what has shifted. It takes most of the night, with a kettle. Towards four she brings up something like a small chandelier, and asks if there is any toast.</p>
       <p>The sisters confer, and bring you their second-best Sounding Lead, seven pounds, on a yard of line. It is a Special Item that serves as a Mace and adds 1 to your <typ class="attribute">COMBAT SKILL</typ> when you wield it. <quote>It has always found the bottom of things,</quote> says the cellaress.</p>
       <choice idref="sect35"><link-text>Turn to 35</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect13">
      <meta><title>13</title></meta>
      <data>
       <p>The bailiff sits down in the washbasin and takes no further part. His colleague looks at him, looks at you, remembers that he was only asked to hold the lantern, and hands it to you. You hear him going down the stairs.</p>
       <p>You may take 5 Crowns, the pipe, which counts as a Mace, and a Company Pass, which is a Special Item. You also read the writ. It is a printed form, brown with age, with only the date filled in fresh: they have had it ready since the year the Company was founded. It says nothing about a man in oilskins. You suppose that they keep him for when the writs fail, and you leave before it is light.</p>
       <choice idref="sect74"><link-text>Turn to 74</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect14">
      <meta><title>14</title></meta>
      <data>
       <p>The inside of the harbour wall is easy, being hung with old chain. You lie for a moment on the top, beside a lighthouse that is now let as a dovecote, and look over.</p>
       <p>The outside is thirty feet of mussel shells, forty years dead and every one of them open. They hold about as well as a wall of fingernails. Down at the gate a man in a night porter’s cap is talking to the gatekeeper, drawing an oblong in the air and pointing out across the sand; money changes hands. So the Company knows what you are carrying, and, which is odder, it cares. You feel for a foothold. Pick a number from the <a idref="random">Random Number Table</a>.</p>
       <choice idref="sect49">If it is 0–3, <link-text>turn to 49</link-text>.</choice>
       <choice idref="sect9">If it is 4–9, <link-text>turn to 9</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect15">
      <meta><title>15</title></meta>
      <data>
       <p>It is a whale. The Sisters of the Sounding Line have roofed it with sailcloth and hung their bell in the blowhole, and they live in the chest, nineteen of them, in hammocks. Every dawn they wring the dew out of the roof, and get a jug and a half.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>The convent of the Ribs.</description></meta>
        <instance class="html" src="whale.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>They use the half on you without asking your business. If you had saltbloom, it is cured; in any case, restore 4 <typ class="attribute">ENDURANCE</typ> points. Their whole rule is to let down a lead line from the jaw, seven times a day, and sing out the depth of water, and for forty years the response has been <em>None, thanks be</em>, or, according to a minority, <em>None, alas</em>. In the end hammock somebody is coughing.</p>
       <choice idref="sect12">If you have Mending and offer to look at her, <link-text>turn to 12</link-text>.</choice>
       <choice idref="sect35">If you pay your respects to the Abbess, <link-text>turn to 35</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect16">
      <meta><title>16</title></meta>
      <data>
       <p>You dream that someone is very gently helping you off with your pillow. When you wake your head is on the sand, and where your Backpack was there is an iron cooking pot, still warm inside, and much too small for whatever has been living in it.</p>
       <p>It has the look of a fair exchange, by somebody’s standards. Cross off your Backpack and all that was in it, but keep a note of what you had. The letter is safe in your coat. Two rows of stab marks lead away between the stems, and the groove between them now has the print of a buckle in it. In the other direction you can see, at last, the edge of the wood.</p>
       <choice idref="sect43">If you go after your pack, <link-text>turn to 43</link-text>.</choice>
       <choice idref="sect54">If you let it go and make for the open, <link-text>turn to 54</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect17">
      <meta><title>17</title></meta>
      <data>
       <p>You get the bedstead behind you and your bag in front, as shown in Figure 6 of the <cite>Carrier’s Companion</cite>. The dog in Figure 6 is a spaniel, and there is one of it. These come in low and from both sides, without barking, like people who have done a job together for years. Fight them as a single enemy.</p>
       <combat><enemy>Farm Dogs</enemy><enemy-attribute class="combatskill">16</enemy-attribute><enemy-attribute class="endurance">20</enemy-attribute></combat>
       <p>If you hurt them enough they will draw off to the door frame, and go through it, and lie down on the other side, where the kitchen was.</p>
       <choice idref="sect54">If you win, <link-text>turn to 54</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect18">
      <meta><title>18</title></meta>
      <data>
       <p>No sun had ever touched the Deep until forty years ago, and it has not taken to it. The ground is a fine grey flour. Everything that was ever lost overboard is here, set out at intervals as though for a sale: bottles, cannon, spectacles, a piano.</p>
       <p>So is everyone. You do not see them, exactly. But they have noticed the cap, and as dusk comes on a murmur gathers round you, diffident at first, like people approaching a counter. <em>If you’re going back that way. Only a line. Tell her it was quick. Tell him it’s behind the clock.</em> There are three thousand years of them, and you find that you have got out your pencil.</p>
       <choice idref="sect2">If you have Sealing Wax, <link-text>turn to 2</link-text>.</choice>
       <choice idref="sect25">If you sit down and take their messages, <link-text>turn to 25</link-text>.</choice>
       <choice idref="sect46">If you put the pencil away and push through, <link-text>turn to 46</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect19">
      <meta><title>19</title></meta>
      <data>
       <p>The flue is eighteen inches square and lined with forty years of salt, which has grown inwards in blades. You go up it on your elbows with the letter in your teeth. Behind you the air begins to move, and then to push.</p>
       <p>You come out on the roof in a puff of smoke, slide down a white hill on the far side of the fence, and are a mile away before you stop to count the cuts. There are a great many, but they are all small, and they have stopped bleeding remarkably soon. You are pleased about that, until you look closer.</p>
       <choice idref="sect40"><link-text>Turn to 40</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect20">
      <meta><title>20</title></meta>
      <data>
       <p>Second Opinion goes off like a rocket, leads by a yard, and a hand’s breadth from the hem is visited by doubt. He stands there with one leg in the air. Then he turns, comes all the way back up the course against the traffic, climbs on to your boot, and stretches both claws towards the breast of your coat, where the letter is.</p>
       <p>It has gone rather quiet. <quote>Never seen one go east before,</quote> says the bookmaker, wiping your 3 Crowns off his slate. <quote>What’ve you got in there?</quote> You say that you are not at liberty, detach the crab, and leave.</p>
       <choice idref="sect62"><link-text>Turn to 62</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect21">
      <meta><title>21</title></meta>
      <data>
       <p>The 2 Crowns land in the sand, and the gatekeeper gets down on his hands and knees and searches for them with great thoroughness in the wrong place. You duck under the bar.</p>
       <p><quote>Forty years that’s been on the list,</quote> he remarks to the ground. <quote><em>Any item addressed to the Sea.</em> My father had it before me. We thought it was a joke they put in to see if we read the back.</quote> He finds one of the coins and blows on it. <quote>They’ll know at the Pans by noon. If I were going that way, which I can’t see that anyone is, I wouldn’t sleep anywhere with only one door.</quote></p>
       <choice idref="sect9"><link-text>Turn to 9</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect22">
      <meta><title>22</title></meta>
      <data>
       <p>He does not open it. He puts it in the stove with the tongs, and the two of you watch the stamps curl.</p>
       <p>The house is just as he said. It has a fig tree, and the spring comes out of the rock into a stone basin with a sound that you never get tired of. The first summer, people come up from the valley to ask if they may fill a jug, and you let them. The second summer there are more, and you have a wall built. In the third summer you wake one night and lie wondering what is different, and it is some time before you understand that it is the quiet.</p>
       <deadend>It was yours for life, as promised.</deadend>
      </data>
     </section>

     <section class="numbered" id="sect23">
      <meta><title>23</title></meta>
      <data>
       <p>You pass eleven of the round holes on tiptoe, and each breathes a little cold on your ankles. You are beginning to think that they are only geology when the twelfth looks at you.</p>
       <p>A conger can live a long while out of water if it keeps damp and loses its temper. This one has been doing both since before you were born. It comes out across the stair, and goes on coming out, grey and as thick as a bolster, with a mouth like a torn pocket. There is no room to run. If you have Dog Sense, you know which way it will lunge, and may add 2 to your <typ class="attribute">COMBAT SKILL</typ>.</p>
       <combat><enemy>Old Conger</enemy><enemy-attribute class="combatskill">19</enemy-attribute><enemy-attribute class="endurance">24</enemy-attribute></combat>
       <choice idref="sect18">If you win, <link-text>turn to 18</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect24">
      <meta><title>24</title></meta>
      <data>
       <p>By moonlight the crust is like the top of an enormous pie. It ticks as it cools. You go out on to it with your arms spread, and for the first few miles it bears you like a street.</p>
       <p>Then it begins to give a little note at each step, and the note begins to get higher. Ahead there are two sorts of going. To the right the salt is grey and broken, heaved up in ridges that will take all night and the skin off your shins. To the left it lies perfectly smooth and dark, like a ballroom, all the way to the far shore, and there is not a single footprint on it, even of a bird.</p>
       <choice idref="sect42">If you have Forwarding or a pair of Pattens, <link-text>turn to 42</link-text>.</choice>
       <choice idref="sect30">If you take the ridges, <link-text>turn to 30</link-text>.</choice>
       <choice idref="sect3">If you take the smooth way, <link-text>turn to 3</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect25">
      <meta><title>25</title></meta>
      <data>
       <p>It would be a hard heart that could refuse, and they are all so brief. You sit down on a cannon and take the first, and the second. They are very good about waiting their turn. When the daybook is full you use the margins, and then your cuffs.</p>
       <p>At some point you notice that it has been light and dark several times, and that you are no longer thirsty, which is a convenience. Later you notice that you can see them quite clearly now. The pencil has been lying on the ground for some while, beside a pair of boots. A stout woman in a lifebelt touches your arm and shows you, kindly, where the end of the queue is.</p>
       <deadend>You have only a line to send. Someone is bound to come by.</deadend>
      </data>
     </section>

     <section class="numbered" id="sect26">
      <meta><title>26</title></meta>
      <data>
       <p>It is a good rope, and you have to saw at it for some time, during which a more reflective person might have gone over the plan again. The man in oilskins has let go of the lever and is making crossing movements with both arms.</p>
       <p>It works perfectly: he will never catch you now. A mile takes about twenty seconds, and after the first few it does not feel like falling so much as leaning on something. You have a fine view to the west. There is a long green line there, standing up much higher than a horizon should, and you would have liked to know what it was.</p>
       <deadend>It is the fastest stage ever recorded by the Post.</deadend>
      </data>
     </section>

     <section class="numbered" id="sect27">
      <meta><title>27</title></meta>
      <data>
       <p>The water tastes of stone and is the best thing that has ever happened to you. Restore 3 <typ class="attribute">ENDURANCE</typ> points. The fingerpost turns with one hand. When you have finished, KEEL points confidently south, towards eleven miles of razor shells.</p>
       <p>Tampering with a sign is an offence under the Act, but so is hindering the mail, and you spend the rest of the night setting one against the other until they come out even. At dawn you look back from a long rise. The yellow speck comes to the hut, goes in, comes out again rather slowly, and consults the post. It is a trusting sort of speck. It goes south.</p>
       <choice idref="sect48"><link-text>Turn to 48</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect28">
      <meta><title>28</title></meta>
      <data>
       <p>You sit down on the path and look at nothing in particular, and let them know, in the way you were taught, that the people are not coming back and that it was not because of anything the dogs did.</p>
       <p>It takes them some time to get to the end of this. Four of them then go off towards Highwater, where you have mentioned a butcher. The brindled one stays. She smells the letter through your coat, sneezes, and falls in eleven paces behind you, at which distance nobody could say that she was yours. She will come and go as she pleases from now on, and will be no help in a fight. You call her Postscript.</p>
       <choice idref="sect54"><link-text>Turn to 54</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect29">
      <meta><title>29</title></meta>
      <data>
       <p>The Channel was dredged for ships and makes a handsome road, with the old marker poles standing along it forty feet high. About noon you come up with a wagon under full sail. It is going nowhere. One wheel is sunk to the hub, the canvas is cracking like a whip, and a broad woman in a man’s hat is walking round and round it, telling it what it is.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>The Channel road.</description></meta>
        <instance class="html" src="yacht.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p><quote>Tench,</quote> she says, on her way past you. <quote>Water carrier. Two hundred gallons for the outlying farms and it’s evaporating while I look at you. Are you going to push, or are you the kind with rules?</quote></p>
       <p>Rule Three says that the carrier does not wait. It says nothing about pushing, provided that it is forwards.</p>
       <choice idref="sect4">If you push, <link-text>turn to 4</link-text>.</choice>
       <choice idref="sect66">If you touch your cap and walk on, <link-text>turn to 66</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect30">
      <meta><title>30</title></meta>
      <data>
       <p>It is like climbing over the roofs of a town made of broken plates. Each ridge has to be tried, and crossed on hands and knees, and between one and the next lie little sunken yards where the salt is wet and you can hear it thinking.</p>
       <p>By the time the moon sets you can see the far side, a low bank of honest mud. There is one more yard to cross, too wide to jump, and it is now so dark that you must choose your spot by stamping. Pick a number from the <a idref="random">Random Number Table</a>, and add 2 if you have Misgiving.</p>
       <choice idref="sect40">If the total is 5 or less, you go in to the thigh, and come out bleeding: <link-text>turn to 40</link-text>.</choice>
       <choice idref="sect60">If it is 6 or more, <link-text>turn to 60</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect31">
      <meta><title>31</title></meta>
      <data>
       <p>You are expected. You are taken up to a cool room, where a neat grey man is watering a fern. It is the first you have ever seen.</p>
       <p><quote>Dunnage,</quote> he says. <quote>I am the Factor. I don’t know what is in that envelope, and I am not a fanciful man. I merely observe that the Sea left without giving a reason, and that nine thousand people now live on the assumption that it had one. I should not care to have it <em>reminded</em> of us.</quote> He turns the pot a little. <quote>There is a house in the hills, with a spring. It would be yours for life. Letters do go astray; I’m told it’s one in a thousand. Somebody has to be carrying that one.</quote></p>
       <p>You ask him to call off the man in oilskins. <quote>What man?</quote> says the Factor. He is very good.</p>
       <choice idref="sect22">If you give him the letter, <link-text>turn to 22</link-text>.</choice>
       <choice idref="sect71">If you quote Rule One, <link-text>turn to 71</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect32">
      <meta><title>32</title></meta>
      <data>
       <p>He opens the door with his hand already out for the envelope, and you put your head into his waistcoat. It is like running into a sack of gravel. Thirty years in the boiling houses have pickled him right through; he has no eyebrows, no fingerprints and, as far as you can find, no tender spots. He reaches behind him for a salt shovel.</p>
       <combat><enemy>Foreman of Number Four</enemy><enemy-attribute class="combatskill">17</enemy-attribute><enemy-attribute class="endurance">22</enemy-attribute></combat>
       <p>Add 2 to your <typ class="attribute">COMBAT SKILL</typ> in the first round, for the surprise. Behind him the yard is full of steam, and the west gate is open for the carts.</p>
       <choice idref="sect60">If you win, <link-text>turn to 60</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect33">
      <meta><title>33</title></meta>
      <data>
       <p>You lay your forehead against the door and feel about on the other side of it for the bar. It is oak, and heavier than anything you were examined in. You think of it as a wedding cake, going second class to someone’s aunt; you think <em>this side up</em>; and it rises out of its brackets without a sound and lies down on the ground.</p>
       <p>The foreman has his back to you and is doing the difficult part of the tune. His Sloe Cordial is on the window ledge, and you may take it. You bar the door again behind you. They keep the furnace going for two days, at the Company’s expense.</p>
       <choice idref="sect60"><link-text>Turn to 60</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect34">
      <meta><title>34</title></meta>
      <data>
       <p>In the morning you take it for the sky. Then you see a shoal of herring go across it. The Sea stands on the plain in a cliff half a mile high, green at the top and black at the foot, quite smooth, trembling very slightly, like someone who has been not crying for a long time.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>The addressee.</description></meta>
        <instance class="html" src="wall.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>The bow of a fishing boat sticks out of it at about the height of a front door, and a girl of nineteen is sitting there, mending a net. <quote>She’s not seeing anyone,</quote> she says. <quote>We get sightseers. If you’re really from Highwater, you can tell me how many boats went out that night.</quote></p>
       <puzzle idref="sect41">If you know the number, turn to the section that bears it.</puzzle>
       <choice idref="sect45">If you answer wrongly, or cannot say, <link-text>turn to 45</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect35">
      <meta><title>35</title></meta>
      <data>
       <p>The Abbess receives you in the skull. She holds the envelope a long way off and looks at the handwriting, not the address.</p>
       <p><quote>Young,</quote> she says, <quote>and had been crying, and pressed too hard. People suppose that the Sea drained away somewhere. I have been to look, and it is all there. It is standing in the Deep with its face to the wall.</quote> She gives the letter back. <quote>There is someone at the door who will ask you a question. Everyone from Keel gets it wrong, out of delicacy. The children have it right; children have no delicacy at all.</quote></p>
       <p>She hums a few bars of something you last heard at the foot of the harbour stair. At the gate they offer you a Sloe Cordial for the road.</p>
       <choice idref="sect36"><link-text>Turn to 36</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect36">
      <meta><title>36</title></meta>
      <data>
       <p>The Floor ends. There is no warning and no rail: the sand goes up to an edge, and pours over it in a few thin threads, and the next thing you can see is a mile lower down and blue with distance. This is the Drop. A cold air comes up it, with a smell that you have never met and that makes you want to cry.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>The Drop.</description></meta>
        <instance class="html" src="drop.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>The Post has been here before you. There is a crane, with a wicker basket and a counterweight, and a notice saying that it was inspected, though not when. There is also a stair of sorts, which goes down through a row of round holes in the cliff, each about as wide as a barrel and worn very smooth.</p>
       <choice idref="sect50">If you have Foraging, and wonder where those birds are going, <link-text>turn to 50</link-text>.</choice>
       <choice idref="sect59">If you take the basket, <link-text>turn to 59</link-text>.</choice>
       <choice idref="sect23">If you take the stair, <link-text>turn to 23</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect37">
      <meta><title>37</title></meta>
      <data>
       <p>The water left so quickly that the kelp had no time to fall down. It dried where it stood, eighty feet high, still leaning the way the last current went, and it has stood so ever since, brown and translucent and as brittle as a wafer. The light inside is the colour of tea. When the wind blows, the whole forest whispers like a theatre.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>The Kelpwood.</description></meta>
        <instance class="html" src="kelp.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>The path is plain for five miles and then, having lost its nerve, becomes several paths. All of them are crossed by a kind of track you have not seen before: two rows of stab marks, a yard apart, with a groove between them as if something were dragging its luggage.</p>
       <choice idref="sect63">If you have Forwarding, <link-text>turn to 63</link-text>.</choice>
       <choice idref="sect5">Otherwise you must take the likeliest path and <link-text>turn to 5</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect38">
      <meta><title>38</title></meta>
      <data>
       <p>You run with the wind, which is natural, and so does the fire, which is better at it. For a little while you are inside the most beautiful thing that has happened on the Floor in forty years: a cathedral of lilac and green, every pillar alight from foot to crown, with the salt going off in it like applause.</p>
       <p>They see the glow from Highwater, and some of the old people, waking, think that it is the lighthouse. A few days later a man in yellow oilskins comes through the ash, finds six brass buttons in a row, and takes off his hat.</p>
       <deadend>The letter is entered in the register as damaged in transit, and so are you.</deadend>
      </data>
     </section>

     <section class="numbered" id="sect39">
      <meta><title>39</title></meta>
      <data>
       <p>The crab lets go all at once and backs out. The part of it that was indoors is small, pink and curled like a comma, and it hurries off among the stems holding its big claw over the place. You had not expected to feel like a landlord.</p>
       <p>You have your Backpack again, with everything that was in it, somewhat rearranged. On your way out of the wood you pass the place where you slept, and after a short struggle with yourself you carry the cooking pot back to the clearing and leave it on its side, with the opening out of the wind.</p>
       <choice idref="sect54"><link-text>Turn to 54</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect40">
      <meta><title>40</title></meta>
      <data>
       <p>Along the edge of every cut there is a line of tiny white cubes. You brush them off, and it hurts more than you expected, and while you watch they come again. By sunrise they have put out branches. They are really very pretty. Your knee, when you bend it, makes a sound like someone walking on sugar.</p>
       <p>This is saltbloom. The rakers say that the statues along the Company’s drive were not carved. You lose 1 <typ class="attribute">ENDURANCE</typ> point now, and 1 more in every section that you turn to, until it is washed out with sweet water. A Flask of Rain will do it, whenever you choose to use one. Failing that, there are said to be nuns farther down.</p>
       <choice idref="sect60"><link-text>Turn to 60</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect41">
      <meta><title>41</title></meta>
      <data>
       <p><quote>Forty-one,</quote> you say. <quote>Nine, and seven, and two dozen. And one.</quote></p>
       <p>The netting needle stops. <quote>They count me?</quote> she says. You tell her that the children do; that she is the last line, where you have to jump out of the rope. She thinks about it, and seems to find it better than a statue.</p>
       <p><quote>Ness Marrable,</quote> she says, and wipes her hand, and pulls you up into the bow. <quote>I was just going under when she left, and she took me along without noticing, like a hairpin. It’s been about an afternoon, I think. Is my sister still cross?</quote> She gives you tea from a can that is still warm from Highwater. Restore 3 <typ class="attribute">ENDURANCE</typ> points. Then she raps on the water with her knuckles. <quote>Post,</quote> she says.</p>
       <choice idref="sect57"><link-text>Turn to 57</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect42">
      <meta><title>42</title></meta>
      <data>
       <p>Between the rough and the smooth runs a seam where two plates of salt have met and healed. It is as wide as a plank, and with the right eye or the right footwear it is as good as a bridge. Others have used it: runaway rakers, going by the bare feet, and all in one direction.</p>
       <p>Halfway over you pass a Company paymaster, who took the smooth way. He is about a foot down, perfectly preserved, looking up through the salt with an expression of annoyance. One hand is above the surface. It is holding 6 Crowns, out of the wet, and you may relieve him of them.</p>
       <choice idref="sect60"><link-text>Turn to 60</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect43">
      <meta><title>43</title></meta>
      <data>
       <p>You find it in a clearing, beside the wreck of a brig, turning slowly round so that the others can see. It is a hermit crab about the size of a calf. There have been no new shells on the Floor for forty years, and its neighbours are making do with a coal scuttle, a diving helmet and part of a harmonium; but none of them has anything with <em>straps</em>.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>The new tenant.</description></meta>
        <instance class="html" src="crab.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>It sees you, and draws in until only the eyes and the big claw are showing. The claw opens a little. Up on the deck of the brig, out of any crab’s reach, you notice the ship’s bell, which is very large and has a lovely shine.</p>
       <choice idref="sect56">If you climb up and unhook the bell, <link-text>turn to 56</link-text>.</choice>
       <choice idref="sect51">If you evict the crab by force, <link-text>turn to 51</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect44">
      <meta><title>44</title></meta>
      <data>
       <p>The gatekeeper has a stool, a cudgel and a list. He asks where you are bound, and since the Post does not lie you show him the front of the envelope. You expect him to laugh. You have been rather counting on it.</p>
       <p>He does not laugh. He turns his list over and runs a finger down the back, where there is a single instruction, so old that it has been inked in twice. His lips move. Then he says something to a boy, and the boy goes off along the wall towards the signal tower at a speed you have never seen in an employee.</p>
       <p><quote>Gate’s shut,</quote> says the gatekeeper. <quote>Unless I was looking for a coin I’d dropped. Two coins, say.</quote></p>
       <choice idref="sect21">If you drop 2 Crowns, <link-text>turn to 21</link-text>.</choice>
       <choice idref="sect53">If you give him the Official Stare, <link-text>turn to 53</link-text>.</choice>
       <choice idref="sect8">If you lift the bar yourself, <link-text>turn to 8</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect45">
      <meta><title>45</title></meta>
      <data>
       <p><quote>No,</quote> says the girl, and bends over her net again. <quote>That’s what I thought they’d say.</quote></p>
       <p>But you have not come a hundred and twenty miles to leave a card. You walk up to the foot of the Sea, looking for somewhere to put the letter, and a piece of it about the size of a carthorse steps out to see you off. It is a wave: the one that was about to break on Highwater quay forty years ago, and it has been holding the pose ever since. It has no face for the Official Stare to work on.</p>
       <combat><enemy>Seventh Wave</enemy><enemy-attribute class="combatskill">19</enemy-attribute><enemy-attribute class="endurance">26</enemy-attribute></combat>
       <choice idref="sect57">If you break it, <link-text>turn to 57</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect46">
      <meta><title>46</title></meta>
      <data>
       <p>Most of them fall back; they are used to it. But there is one in every queue. He was purser of the <em>Amiable Intent</em>, he has been waiting for two hundred and six years, and he wishes to know your name and number. He pulls himself together out of silt and buttons, and stands in your way with a boathook.</p>
       <combat><enemy>Drowned Purser</enemy><enemy-attribute class="combatskill">16</enemy-attribute><enemy-attribute class="endurance">20</enemy-attribute></combat>
       <p>His grievance goes on inside your head the whole time, with dates. Unless you have Sealing Wax, deduct 1 from your <typ class="attribute">COMBAT SKILL</typ> for this fight. If you can knock him to pieces it will take him a decade or so to resume.</p>
       <choice idref="sect69">If you win, <link-text>turn to 69</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect47">
      <meta><title>47</title></meta>
      <data>
       <p>Nobody looks at a raker. You are given a rake and a square, and work your way across the Pans one square at a time. Towards morning you share one with a girl of about twelve, called Wren, who spots you at once by your having all your fingernails.</p>
       <p>She was born here, owing eleven Crowns for the use of the bed. Six thousand of them, she says, and not one has ever had a letter. You tear a leaf from your daybook, write <em>Dear Wren, I hope this finds you well</em>, stamp it out of your own pocket, walk round her once, and deliver it. She has you read it to her four times. Then she shows you the gap in the west fence, and offers you her dinner, which is one Meal.</p>
       <choice idref="sect60"><link-text>Turn to 60</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect48">
      <meta><title>48</title></meta>
      <data>
       <p>On the night of the great storm the Highwater fleet was thirty miles out and had given itself up. Then the water went from under it. The boats came down on the sand, quite gently, in the order they were sailing in, and the men climbed out and were sick; and since a fisherman will not leave his boat, their wives eventually brought the furniture.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>Keel, where the fleet came down.</description></meta>
        <instance class="html" src="keel.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>That is Keel. The hulls stand on props, with chimneys. They have been given porches, lofts, and in one case a ballroom, but every bow still points at Highwater. Three thousand people live here now, most of whom have never seen enough water in one place to drown a cat.</p>
       <choice idref="sect52">If you visit the chandler’s, <link-text>turn to 52</link-text>.</choice>
       <choice idref="sect65">If you follow the shouting to the crab races, <link-text>turn to 65</link-text>.</choice>
       <choice idref="sect62">If you go straight to the inn, <link-text>turn to 62</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect49">
      <meta><title>49</title></meta>
      <data>
       <p>A patch of shells the size of a door comes away from the wall with you on it, and you ride it to the bottom with a noise like a dresser going downstairs. Lose 2 <typ class="attribute">ENDURANCE</typ> points.</p>
       <p>You lie in the wreckage, waiting for someone to come and arrest you. No one does; things fall off Highwater all the time. When you have picked the larger pieces out of your palms you find that one of them is round. It is a Pearl, grey and slightly lopsided, and it has been waiting in that wall since before you were born for someone clumsy enough. You may keep it as a Special Item.</p>
       <choice idref="sect9"><link-text>Turn to 9</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect50">
      <meta><title>50</title></meta>
      <data>
       <p>Birds mean nests, and nests mean ledges. You follow a fulmar over the edge, at a place where no one would think of going who was not thinking about lunch, and find a whole system of shelves, sloping one to the next like the ramps in a warehouse.</p>
       <p>The damp from below has kept things alive here. There is samphire, and sea beet, and eggs; lower down there are actual limpets, holding on, who have evidently been told that it is only a very low tide. You eat your way down a mile of cliff. Restore 3 <typ class="attribute">ENDURANCE</typ> points, and take up to two Meals with you.</p>
       <choice idref="sect18"><link-text>Turn to 18</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect51">
      <meta><title>51</title></meta>
      <data>
       <p>You take hold of a strap and explain that the bag is the property of the Post. The crab takes hold of your sleeve and removes it. The neighbours shuffle back to make a ring, clanking; the one in the harmonium lets out a low chord.</p>
       <combat><enemy>Hermit Crab</enemy><enemy-attribute class="combatskill">17</enemy-attribute><enemy-attribute class="endurance">20</enemy-attribute></combat>
       <p>The Official Stare is no use here: the creature has eyes on stalks, and simply moves them. Your one advantage is that it is fighting in a house it has had for three hours, and keeps treading on the straps.</p>
       <choice idref="sect39">If you win, <link-text>turn to 39</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect52">
      <meta><title>52</title></meta>
      <data>
       <p>Miss Oakum has kept up the stock of a ship’s chandler, on principle, and sells other things so as to be able to afford to. You edge in between the anchors. <quote>Going down?</quote> she says. <quote>Then you’ll want pattens for the crust, and rain in case you go through it. Salt gets in a cut, out there, and <em>takes</em>.</quote></p>
       <table>
        <tr><th scope="col">For sale</th><th scope="col">Crowns</th></tr>
        <tr><td>Meal</td><td>1</td></tr>
        <tr><td>Backpack</td><td>2</td></tr>
        <tr><td>Pattens</td><td>3</td></tr>
        <tr><td>Spear</td><td>3</td></tr>
        <tr><td>Sword</td><td>4</td></tr>
        <tr><td>Sloe Cordial (restores 4)</td><td>4</td></tr>
        <tr><td>Flask of Rain</td><td>5</td></tr>
        <tr><td>Hatch Cover (adds 2 in combat)</td><td>9</td></tr>
       </table>
       <p>She will give 8 Crowns for a Pearl, 2 for a Sword, Short Sword, Axe or Mace, and 1 for a Dagger, Spear or Quarterstaff. She asks if you need a foghorn, and takes the answer well.</p>
       <choice idref="sect65">If you have not yet had a bet, and go on to the crab races, <link-text>turn to 65</link-text>.</choice>
       <choice idref="sect62">If you go to the inn, <link-text>turn to 62</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect53">
      <meta><title>53</title></meta>
      <data>
       <p>You look at him. It is the look you were taught in the second year, in front of a mirror, with a bucket handy: the look of an institution that has his address.</p>
       <p>The gatekeeper remembers a parcel he once said had never come. He remembers a stamp he soaked off and used again. He remembers that he has not written to his mother since the spring before last, and his eyes fill. He raises the bar with both hands, and as you pass he presses 3 Crowns on you, for the stamp, he says, and the interest. You write him a receipt. Behind you the signal tower has begun to wave its arms.</p>
       <choice idref="sect9"><link-text>Turn to 9</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect54">
      <meta><title>54</title></meta>
      <data>
       <p>Where the two ways meet again the Post keeps a hut, made of a ship’s boiler, with a fingerpost outside and a stone jar within. You must eat a Meal here or lose 3 <typ class="attribute">ENDURANCE</typ> points.</p>
       <p>You sleep four hours and wake to stars. Far back along the way you came there is one more star than there should be, low down and swinging slightly. He has not stopped for the night. He is not fast, the man in oilskins, but you are beginning to think that he does not stop at all; and whoever is paying him, he has had no water since Highwater. There is about a quart left in the jar. The fingerpost, you notice, is loose in its socket.</p>
       <choice idref="sect68">If you leave him the water, <link-text>turn to 68</link-text>.</choice>
       <choice idref="sect27">If you drink it, and turn the fingerpost round, <link-text>turn to 27</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect55">
      <meta><title>55</title></meta>
      <data>
       <p>You clear a circle of bare sand. You build a ring of stones. You light, in the middle of it, a piece of kelp no larger than a playing card, and it burns with a pretty lilac flame; and then it rises, still burning, out of your ring of stones, and goes wandering up among the fronds like someone looking for a seat.</p>
       <p>It finds one. There is a sound like a great sheet being shaken out, and it is suddenly possible to see for a long way. You run. Pick a number from the <a idref="random">Random Number Table</a>, and add 3 if you have Misgiving, since in that case you were already running.</p>
       <choice idref="sect38">If the total is 2 or less, <link-text>turn to 38</link-text>.</choice>
       <choice idref="sect67">If it is 3 or more, <link-text>turn to 67</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect56">
      <meta><title>56</title></meta>
      <data>
       <p>The bell weighs as much as you do. You get it to the rail and let it drop, and it lands mouth outwards, humming. Every eye in the clearing goes up on its stalk.</p>
       <p>Then they form a queue, in order of size. Your crab moves into the bell; the diving helmet makes for your pack; and unless you have Dog Sense, and can say a word to him, you must go in and get it first, at a cost of 2 <typ class="attribute">ENDURANCE</typ> points. In a minute everyone has gone up by one and is walking about, getting the feel of it. You have your Backpack and all it held. In the smallest vacancy, a teapot, somebody has left a Pearl, which you may keep as a Special Item.</p>
       <choice idref="sect54"><link-text>Turn to 54</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect57">
      <meta><title>57</title></meta>
      <data>
       <p>A slot opens in the Sea, at a convenient height. You put the letter in. You have done it so many times, at so many doors, that you have turned to go before you remember that this is the end of the round.</p>
       <p>The envelope rises slowly through the green, and comes unstuck, and the sheet opens. Then the ink lets go of the paper. It spreads as it climbs, until the words are as tall as houses, and there is no question of Rule Two; you could read them from the top of the Drop.</p>
       <signpost>
        <line>I did not mean it.</line>
        <line>Come back at once, all of you, just as you were.</line>
        <line>Odile Marrable (Miss)</line>
       </signpost>
       <p>A shudder goes up the whole half mile. Something comes tumbling down through the water, pops out of the slot and lands at your feet. It is a bottle, corked, with a paper inside. Behind you, somebody coughs.</p>
       <choice idref="sect75"><link-text>Turn to 75</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect58">
      <meta><title>58</title></meta>
      <data>
       <p>You pay your 3 Crowns and choose Second Opinion, who has a thoughtful look. The starter lifts the bucket. For some time nothing happens, and the crowd goes wild.</p>
       <p>Then all three set off at once, and you notice something that the regulars have long ago stopped seeing. The course is laid out to the west, and it has to be: whichever way you put down a crab in Keel, it goes west, downhill, the way the water went. Pick a number from the <a idref="random">Random Number Table</a>. If you have Dog Sense, add 3, for you are able to suggest to your runner that the Sea is just beyond the hem.</p>
       <choice idref="sect20">If the total is 5 or less, <link-text>turn to 20</link-text>.</choice>
       <choice idref="sect10">If it is 6 or more, <link-text>turn to 10</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect59">
      <meta><title>59</title></meta>
      <data>
       <p>You get in and knock out the peg, and the edge of the world goes smoothly up past your face. You have sunk about sixty feet when a yellow hat appears against the sky.</p>
       <p>It is the first time you have been near enough to see that he has a moustache. He is lying on his stomach, waving a paper, and shouting; but he has had no use of his voice for a week and the wind is going the other way. <quote>…<em>ender</em>!</quote> you hear. It can only be <em>surrender</em>. Then he gets up and takes hold of the brake lever, and the basket jerks, and slows, and begins to rise. You could cut the rope, and trust that the ground is not so far off as it looks. There is also a ledge, ten feet down.</p>
       <choice idref="sect61">If you jump for the ledge, <link-text>turn to 61</link-text>.</choice>
       <choice idref="sect26">If you cut the rope, <link-text>turn to 26</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect60">
      <meta><title>60</title></meta>
      <data>
       <p>West of the Pans there are no more roads, because there is nothing more that anyone wants. The Floor goes down in long grey swells. You walk through a meadow of sea fans, and past an anchor with its chain still standing up in the air, rusted stiff, holding nothing to the bottom of the sky. You must eat a Meal or lose 3 <typ class="attribute">ENDURANCE</typ> points.</p>
       <p>In the evening you hear a bell. A mile or two off your line stands something like the frame of a great barn, white, with lights in it. Behind you, on the last swell but three, is a yellow speck. He has come through the Pans as if they were not there, and he has gained half a day.</p>
       <choice idref="sect15">If you turn aside towards the bell, <link-text>turn to 15</link-text>.</choice>
       <choice idref="sect36">If you press on through the night, <link-text>turn to 36</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect61">
      <meta><title>61</title></meta>
      <data>
       <p>You land on your side on a shelf of rotten coral, and lose 2 <typ class="attribute">ENDURANCE</typ> points. Relieved of you, the basket goes up like a lark; there is a distant wicker crash, and a yellow hat comes sailing down past you, turning over and over.</p>
       <p>The ledge leads to a crack, and the crack to a scree, down which you travel for most of the afternoon in a sitting position. At the bottom you find the hat. It has a name tape sewn inside it, PELL, and has been darned. You had not thought of him as someone who was darned. You put it on a rock, with a stone on the brim.</p>
       <choice idref="sect18"><link-text>Turn to 18</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect62">
      <meta><title>62</title></meta>
      <footnotes>
       <footnote id="sect62-1-foot" idref="sect62-1"><p>By the Act, a carrier may claim at any inn a bed, a bowl and the seat second nearest the fire. The nearest is for whoever is telling the story.</p></footnote>
      </footnotes>
      <data>
       <p>At the Safe Return you claim your soup,<footref id="sect62-1" idref="sect62-1-foot"/> and may restore 3 <typ class="attribute">ENDURANCE</typ> points. The best seat is taken by Captain Gannet, who was there.</p>
       <p><quote>They’ll tell you it was a subsidence,</quote> he says. <quote>It <em>flinched</em>. I’ve been married, I know what it looks like. Somebody said something to it.</quote> He points his pipe round the walls, where the name boards hang. <quote>Forty boats, and every one set down like an egg.</quote></p>
       <p>There is a nail at the end of the row with nothing on it. You ask. <quote>We say forty,</quote> says the Captain. <quote>The Marrable girl was farther out than the rest. Nineteen, she was. It’s easier to say forty.</quote> You know one Marrable: she signs your wages. You are shown to a cabin with one door.</p>
       <choice idref="sect70">If you have Misgiving, <link-text>turn to 70</link-text>.</choice>
       <choice idref="sect72">Otherwise, sleep, and <link-text>turn to 72</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect63">
      <meta><title>63</title></meta>
      <data>
       <p>One of the paths was walked, long ago, by someone who turned out the left foot, as people do who have carried a bag on the right hip all their lives. You follow your colleague for two hours and find him sitting against a holdfast with his boots off.</p>
       <p>He has been dead for perhaps twenty years. His bag is empty: he had finished his round. In the daybook on his knee he has written, <em>Way out is keep the lean of the weed on your left. Cape to next man.</em> It is a Carrier’s Cape of the old issue, lined with sailcloth, a Special Item that adds 3 to your greatest <typ class="attribute">ENDURANCE</typ> while you have it. You sign the book for it, and keep the lean on your left.</p>
       <choice idref="sect54"><link-text>Turn to 54</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect64">
      <meta><title>64</title></meta>
      <data>
       <p>The rope holds. The windlass, unfortunately, is in perfect order, and lets you down fifty feet in about the time it takes to regret it. Lose 2 <typ class="attribute">ENDURANCE</typ> points.</p>
       <p>The bottom is as dry as a biscuit. There is a niche in the wall, where the family kept what they thought too precious for the house: 4 Crowns, a christening mug, and a Flask of Rain, with the date of the last shower on the label in a child’s writing. You may take the money and the flask, a Backpack Item. Five heads look down at you from a small blue circle. Towards evening there are three, then none, and you climb out by the footholds the diggers left.</p>
       <choice idref="sect54"><link-text>Turn to 54</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect65">
      <meta><title>65</title></meta>
      <data>
       <p>The course is a mainsail pegged out flat, and the runners are shore crabs with numbers painted on their backs. Since a crab goes sideways, they are lined up facing the spectators, which gives the sport an intimacy that others lack. Half the town is here, screaming.</p>
       <p>There is one race left. A bookmaker with a slate offers you Admiral’s Widow, Second Opinion or Not Lost But Gone Before, all at the same price: put down 3 Crowns, and pick up 9 if yours is first over the hem. <quote>It’s a mug’s game,</quote> he says frankly, <quote>but you’ve the face for it.</quote></p>
       <choice idref="sect58">If you stake 3 Crowns, <link-text>turn to 58</link-text>.</choice>
       <choice idref="sect62">If you keep your money and go to the inn, <link-text>turn to 62</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect66">
      <meta><title>66</title></meta>
      <data>
       <p>By four o’clock your tongue feels like something you are carrying for someone else. There is a farm marked here, and you find it: a door frame, a bedstead, and a well with its rope still hanging. The people have gone. They have not taken the dogs.</p>
       <p>There are five, all ribs, and they get up from the shade of the well one after another. They have had nothing to guard for a year and nothing to eat for a week, and now here, walking up the path in the very cap and coat of the ancestral enemy, comes the Post. The leader is a brindled bitch with one ear. She looks almost grateful.</p>
       <choice idref="sect28">If you have Dog Sense, <link-text>turn to 28</link-text>.</choice>
       <choice idref="sect6">If you throw them a Meal, <link-text>turn to 6</link-text>.</choice>
       <choice idref="sect17">If you stand and fight, <link-text>turn to 17</link-text>.</choice>
       <choice idref="sect64">If you jump for the well rope, <link-text>turn to 64</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect67">
      <meta><title>67</title></meta>
      <data>
       <p>You run across the wind, fall into a gully that you would certainly have avoided if you had seen it, and lie on your face, on top of the letter, while the fire goes over like a brewer’s dray over a bridge. Lose 4 <typ class="attribute">ENDURANCE</typ> points and your eyebrows.</p>
       <p>In the morning the problem of finding your way through the Kelpwood has been solved, for you and for everyone. You walk all day across warm grey feathers. Here and there lies a crab as big as a wheelbarrow, bright red, and smelling so good that you are ashamed. The maps will have to be altered. You decide to let someone else notice.</p>
       <choice idref="sect54"><link-text>Turn to 54</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect68">
      <meta><title>68</title></meta>
      <data>
       <p>You wet your lips, put the lid back, and stand the jar in the doorway where he cannot miss it. Then, because it seems rude to leave it without a word, you fill in one of the printed cards that you carry for such occasions: <em>The Post called while you were out.</em></p>
       <p>It is a stupid thing to do, and you have the whole of a dry morning in which to tell yourself so. But from the top of a long rise, at dawn, you look back and see the yellow speck come to the hut, and stand still; and then, for the first time, sit down.</p>
       <choice idref="sect48"><link-text>Turn to 48</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect69">
      <meta><title>69</title></meta>
      <data>
       <p>At midnight you come to a lightship, sitting upright on the plain with its lamp lit and a red box by the gangway. The Act requires an office within a mile of every address, and so there is the Last Office, and in it, in sleeve protectors, Mr Anstey, who has opened punctually for forty years without a customer.</p>
       <p>He weighs your letter, and finds the postage correct, and has to go and stand in the back for a moment. Then he gives you supper and a hot bath, for the walls here run with dew. Any saltbloom is cured, and you restore 6 <typ class="attribute">ENDURANCE</typ> points.</p>
       <p><quote>It’s the second, you know,</quote> he says through the door. <quote>I was a boy messenger then. I took the first one down to the end of the quay myself, in all that wind, and dropped it in. Same handwriting.</quote></p>
       <choice idref="sect34"><link-text>Turn to 34</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect70">
      <meta><title>70</title></meta>
      <data>
       <p>You have one boot off when the back of your neck informs you that you do not want to take off the other. You have learned not to ask it for reasons. You put the bolster in the bed, put your nightcap on the bolster, and spend the next hour in the linen cupboard across the passage.</p>
       <p>They come at two. The larger hangs his coat on the cupboard door so as to have his arms free, and while they are serving the bolster with a writ, and then with a length of pipe, you go through the pockets. You may keep the Company Pass, a Special Item. You turn the key on them as you go by.</p>
       <choice idref="sect74"><link-text>Turn to 74</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect71">
      <meta><title>71</title></meta>
      <data>
       <p><quote><em>What is stamped, goes,</em></quote> the Factor repeats. <quote>Yes. It must be restful.</quote> He rings a bell. He will not take the letter from you, since robbing the mail is a hanging matter and he has never broken a law in his life; but there is nothing in the Act about where a visitor may be asked to wait.</p>
       <p>You are asked to wait in Number Four boiling house. The door is barred on the outside. The great pan is empty, but you can hear them lighting the furnace under it, and paper scorches at a lower temperature than the law takes notice of. There is a flue in the wall, bristling with crystals; and there is a foreman outside, whistling.</p>
       <choice idref="sect33">If you have Careful Handling, <link-text>turn to 33</link-text>.</choice>
       <choice idref="sect32">If you shout that you have changed your mind, and rush the foreman, <link-text>turn to 32</link-text>.</choice>
       <choice idref="sect19">If you crawl up the flue, <link-text>turn to 19</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect72">
      <meta><title>72</title></meta>
      <data>
       <p>You wake because someone is reading to you. <quote>…one envelope, and any person attached thereto,</quote> he finishes, and folds the writ away. There are two of them. The cabin is so small that the second has to wait outside, holding the lantern, and offering advice.</p>
       <p>The first spits on his hands and takes out a length of lead pipe with the Company’s stamp on it. Above the bunk there is a porthole, painted shut, about as wide as you are.</p>
       <combat><enemy>Company Bailiff</enemy><enemy-attribute class="combatskill">16</enemy-attribute><enemy-attribute class="endurance">18</enemy-attribute></combat>
       <choice idref="sect73">After one round you may elude him by the porthole: <link-text>turn to 73</link-text>.</choice>
       <choice idref="sect13">If you win, <link-text>turn to 13</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect73">
      <meta><title>73</title></meta>
      <data>
       <p>You go through the porthole like a letter through a slot, and with about as much say in how you land. Lose 1 <typ class="attribute">ENDURANCE</typ> point. The bailiff follows as far as his belt. You can hear him for a long time afterwards, and so can the town.</p>
       <p>Keel is joined together aloft by forty years of washing lines, and you leave it without touching the ground, deck to deck, through other people’s shirts. In the last boat an old woman is sitting up in the stern with a pot of tar, doing the seams by moonlight. <quote>Somebody ought to,</quote> she says, and moves her feet to let you by.</p>
       <choice idref="sect74"><link-text>Turn to 74</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect74">
      <meta><title>74</title></meta>
      <data>
       <p>You see the Pans a day before you reach them, as a white ache along the bottom of the sky. The last of the water lay here longest, and left salt sixty feet thick. The Company has ruled it into squares. There are pyramids of it, and chimneys, and wind pumps turning, and everywhere, very small, with rags round their eyes, people raking.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>The Pans.</description></meta>
        <instance class="html" src="pans.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>The only road runs through the middle of the works, under the windows of the counting house. To either side, for twenty miles, is the unworked crust, which is as thick as a pavement in some places and in others as thick as a plate, with brine underneath.</p>
       <choice idref="sect47">If you have Plain Cover or a Company Pass, and go in with the night shift, <link-text>turn to 47</link-text>.</choice>
       <choice idref="sect31">If you march up the road in your own cap, <link-text>turn to 31</link-text>.</choice>
       <choice idref="sect24">If you go round by the crust after dark, <link-text>turn to 24</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect75">
      <meta><title>75</title></meta>
      <data>
       <p>He is a small man, close to, and the oilskins have rubbed him raw at the neck. He holds out a paper. It has been in his hand so long that you have to help him let go.</p>
       <p><quote>Pell,</quote> he whispers. <quote>Inspector. Post Office. Form Nine.</quote> It is a <em>Recall by Sender</em>, and it is signed by your own Postmistress. <quote>She wrote it the morning after. Then she heard the fleet was standing on the sand, with the men asleep underneath, and she put it behind the sorting case till they should have moved. And they built a town.</quote> He looks at your empty hand. <quote>I dressed for the worst,</quote> he says. <quote>How long ago?</quote></p>
       <p>About four minutes, you tell him. You think of the nuns, the six thousand rakers, the ballroom at Keel. You pick up the bottle. It is addressed to Miss O. Marrable, Highwater, and there is a limpet on the shoulder, exactly where the stamp should go.</p>
       <p>Something cold touches your heel. You have delivered the letter, and that is a victory; it will be entered as one. What you do about it is told in the second part, <cite>By Return of Tide</cite>.</p>
      </data>
     </section>
    </data>
   </section>
   <section class="backmatter" id="map">
    <meta><title>Map of the Floor</title></meta>
    <data>
     <illustration>
      <meta><creator>Lorestone</creator><description>From Highwater to the Sea.</description></meta>
      <instance class="html" src="map.png" width="1440" height="960" mime-type="image/png"/>
     </illustration>
    </data>
   </section>
   <section class="backmatter" id="crtable">
    <meta><title>Combat Results Table</title></meta>
    <data>
     <p>Find the Combat Ratio along the top and your number down the side. The first figure is what your enemy loses and the second what you lose. K means killed outright.</p>
     <table>
      <tr><th scope="col">No.</th><th scope="col">≤−11</th><th scope="col">−10/−9</th><th scope="col">−8/−7</th><th scope="col">−6/−5</th><th scope="col">−4/−3</th><th scope="col">−2/−1</th><th scope="col">0</th><th scope="col">1/2</th><th scope="col">3/4</th><th scope="col">5/6</th><th scope="col">7/8</th><th scope="col">9/10</th><th scope="col">≥11</th></tr>
      <tr><th scope="row">1</th><td>0/K</td><td>0/K</td><td>0/8</td><td>0/6</td><td>1/6</td><td>2/5</td><td>3/5</td><td>4/5</td><td>5/4</td><td>6/4</td><td>7/4</td><td>8/3</td><td>9/3</td></tr>
      <tr><th scope="row">2</th><td>0/K</td><td>0/8</td><td>0/7</td><td>1/6</td><td>2/5</td><td>3/5</td><td>4/4</td><td>5/4</td><td>6/3</td><td>7/3</td><td>8/3</td><td>9/3</td><td>10/2</td></tr>
      <tr><th scope="row">3</th><td>0/8</td><td>0/7</td><td>1/6</td><td>2/5</td><td>3/5</td><td>4/4</td><td>5/4</td><td>6/3</td><td>7/3</td><td>8/3</td><td>9/2</td><td>10/2</td><td>11/2</td></tr>
      <tr><th scope="row">4</th><td>0/8</td><td>1/7</td><td>2/6</td><td>3/5</td><td>4/4</td><td>5/4</td><td>6/3</td><td>7/3</td><td>8/2</td><td>9/2</td><td>10/2</td><td>11/2</td><td>12/2</td></tr>
      <tr><th scope="row">5</th><td>1/7</td><td>2/6</td><td>3/5</td><td>4/4</td><td>5/4</td><td>6/3</td><td>7/2</td><td>8/2</td><td>9/2</td><td>10/2</td><td>11/2</td><td>12/2</td><td>14/1</td></tr>
      <tr><th scope="row">6</th><td>2/6</td><td>3/6</td><td>4/5</td><td>5/4</td><td>6/3</td><td>7/2</td><td>8/2</td><td>9/2</td><td>10/2</td><td>11/1</td><td>12/1</td><td>14/1</td><td>16/1</td></tr>
      <tr><th scope="row">7</th><td>3/5</td><td>4/5</td><td>5/4</td><td>6/3</td><td>7/2</td><td>8/2</td><td>9/1</td><td>10/1</td><td>11/1</td><td>12/0</td><td>14/0</td><td>16/0</td><td>18/0</td></tr>
      <tr><th scope="row">8</th><td>4/4</td><td>5/4</td><td>6/3</td><td>7/2</td><td>8/1</td><td>9/1</td><td>10/0</td><td>11/0</td><td>12/0</td><td>14/0</td><td>16/0</td><td>18/0</td><td>K/0</td></tr>
      <tr><th scope="row">9</th><td>5/3</td><td>6/3</td><td>7/2</td><td>8/0</td><td>9/0</td><td>10/0</td><td>11/0</td><td>12/0</td><td>14/0</td><td>16/0</td><td>18/0</td><td>K/0</td><td>K/0</td></tr>
      <tr><th scope="row">0</th><td>6/0</td><td>7/0</td><td>8/0</td><td>9/0</td><td>10/0</td><td>11/0</td><td>12/0</td><td>14/0</td><td>16/0</td><td>18/0</td><td>K/0</td><td>K/0</td><td>K/0</td></tr>
     </table>
    </data>
   </section>
   <section class="backmatter" id="random">
    <meta><title>Random Number Table</title></meta>
    <data>
     <p>Shut your eyes and put a finger down. The Post accepts no liability.</p>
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
