<?xml version="1.0" encoding="UTF-8"?>
<gamebook id="return-of-tide" xml:lang="en-UK" version="0.13">
 <meta>
  <title>By Return of Tide</title>
  <creator class="short">Lorestone</creator>
  <publisher>Lorestone</publisher>
  <description class="blurb"><p>The Sea has answered, and is following its reply home. Nine thousand people live in the way, and you are the Post.</p></description>
  <rights class="license-notification"><p>Model-written for Lorestone, and free to copy under the MIT licence.</p></rights>
 </meta>
 <section id="title">
  <meta><title>By Return of Tide</title><link class="next" idref="credits"/></meta>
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
     <p>Forty years ago, with the Highwater fleet out in a great storm and her sister in the farthest boat, a girl called Odile Marrable wrote to the Sea and told it to go away. It had never had a letter before. It went. The boats came down on the sand and became the town of Keel; the Salt Company fenced the Pans; some nuns moved into a whale. Nine thousand people came to live on the Floor, and it never rained again.</p>
     <p>She wrote a second letter, taking it back, and did not dare to send it. She grew old, and became Postmistress. Then a keen young carrier found it behind the sorting case and carried it a hundred and twenty miles, in spite of the Company’s Factor, Mr Dunnage, and always a little ahead of a sinister figure in yellow oilskins. The figure was Inspector Pell of the Post Office, with an order recalling the letter. He was four minutes late.</p>
     <p>You are that carrier. You are standing at the bottom of the world, beside a wall of water half a mile high which has just been asked to come home, and you are holding its reply. You were brought up on three Rules: <em>what is stamped, goes; the carrier does not read; the carrier does not wait.</em> You have never yet broken one.</p>
    </data>
   </section>
   <section class="frontmatter" id="gamerulz">
    <meta><title>Conditions of Service</title><link class="prev" idref="tssf"/><link class="next" idref="discplnz"/></meta>
    <data>
     <p>This is a book in which you decide what happens. It is cut into numbered sections, which make no sense in order; at the end of each you choose where to turn. What you are and what you carry is written on your Action Chart.</p>
     <p>The Post measures its staff in two ways. <typ class="attribute">COMBAT SKILL</typ> is how well you do when someone tries to stop you: pick a number from the <a idref="random">Random Number Table</a> and add 10. <typ class="attribute">ENDURANCE</typ> is how much more of this you can take: pick another and add 20. It goes down with wounds and hunger and up with rest, though never above its greatest value. If it reaches 0 you are dead, and must begin again.</p>
     <p>If you have come from <cite>A Letter for the Sea</cite>, keep your scores and your belongings. The air here has done you good, and your <typ class="attribute">ENDURANCE</typ> is fully restored.</p>
     <section class="frontmatter-separate" id="discplnz">
      <meta><title>The Disciplines of the Post</title><link class="prev" idref="gamerulz"/><link class="next" idref="equipmnt"/></meta>
      <data>
       <p>The Post teaches ten Disciplines. If you delivered the letter in the first part, the road has taught you one more: add it to your five. If you are beginning here, choose five.</p>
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
       <p>You have the Bottle, a <a idref="map">Map of the Floor</a> and a Backpack, besides anything that you brought from the first part. The ground here is strewn with what has fallen off ships. Pick a number from the <a idref="random">Random Number Table</a> and add 4 for the Crowns that you gather; and between the wreckage and the Inspector’s pockets you may take any three of these:</p>
       <ul>
        <li>a Broadsword</li>
        <li>a Short Sword</li>
        <li>a Warhammer</li>
        <li>a Spear</li>
        <li>a Sloe Cordial, which restores 4 <typ class="attribute">ENDURANCE</typ> points</li>
        <li>Peppermints, which clear the head</li>
        <li>two Meals, which count as one choice</li>
       </ul>
       <p>You can carry two Weapons, eight Backpack Items, Meals included, and 50 Crowns. Special Items take up no room. When you are told to eat and cannot, you lose 3 <typ class="attribute">ENDURANCE</typ> points. Whatever you would rather not carry may be left in the Poste Restante before you set out.</p>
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
       <p>You take a step back, and the Sea takes a step forward. You take another. Half a mile of water, with whales in it, shuffles up a yard and stops, like a large dog that has been told about the carpet.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>The Sea, keeping its distance.</description></meta>
        <instance class="html" src="following.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p><quote>She won’t get there before her letter,</quote> calls Ness Marrable, from the bow of the boat that sticks out of the wall. She is the Postmistress’s sister, and has been nineteen since the night of the storm. <quote>It wouldn’t be manners. So she’ll go at your pace. But she can’t <em>stop</em>, you understand; the back of her’s already started. Whenever you stand still it all piles up, and you’ll feel it in the bottle. Don’t stand still long. And don’t listen when she sings.</quote></p>
       <p>There are three inhabited places between here and Highwater, and none of them can swim. You turn to Inspector Pell.</p>
       <choice idref="sect15">If you left him water at the hut, in the first part, <link-text>turn to 15</link-text>.</choice>
       <choice idref="sect70">If you turned the fingerpost on him, <link-text>turn to 70</link-text>.</choice>
       <choice idref="sect33">If you are beginning with this part, <link-text>turn to 33</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect2">
      <meta><title>2</title></meta>
      <data>
       <p>At the gate of the works they take everything you have, and give you a receipt. Cross off your Weapons, Backpack, Special Items and money, but keep a note of them. It takes two men to lift the Bottle. While they are looking for a barrow you have leisure to study the board on the wall.</p>
       <table>
        <tr><th scope="col">A raker’s week</th><th scope="col">Pence</th></tr>
        <tr><td>Wages</td><td>90</td></tr>
        <tr><td>Less water</td><td>14</td></tr>
        <tr><td>Less hire of rake</td><td>9</td></tr>
        <tr><td>Less shade</td><td>4</td></tr>
       </table>
       <p>The Sea has halted at the west fence, with her toes exactly on the line. All over the Pans six thousand people with rags round their eyes go on raking in her shadow, because the whistle has not gone, and expecting to be charged for it.</p>
       <choice idref="sect43"><link-text>Turn to 43</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect3">
      <meta><title>3</title></meta>
      <data>
       <p>At ten a small damp man comes down the steps with a notebook and says that he is here about the bucket. He asks to see its licence. He asks when it was last gauged, and by whom, and whether Mould is aware of the penalties; he measures it, and sighs, and writes for a long time.</p>
       <p>Within a quarter of an hour Mould has unlocked the cell, carried the bucket out, and set off for the head office to get it stamped. <quote>I have never abused my position before,</quote> says Pell. His eyes are shining. <quote>By the way, I have been through the wage books. Ninety, less twenty-seven in stoppages. I thought you might care to know.</quote></p>
       <choice idref="sect30"><link-text>Turn to 30</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect4">
      <meta><title>4</title></meta>
      <data>
       <p>The swordstick goes spinning away and sticks in the sand, and the Factor sits down beside it. The edge of the Sea is a yard from his feet. He looks at it with no particular hatred, as he might at a larger firm.</p>
       <p><quote>I was eleven,</quote> he says. <quote>I had a bucket and spade. I was the first one down the steps that morning, and it was all just lying there, and nobody’s.</quote> Then he says, <quote>Would someone take the fern? It doesn’t care for salt.</quote> Pell takes the fern, and then, after consulting his conscience, the Factor, by the collar; and you go in through the harbour mouth with the water lapping at your heels.</p>
       <choice idref="sect74"><link-text>Turn to 74</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect5">
      <meta><title>5</title></meta>
      <data>
       <p>You come up into the grey of the morning, and find Pell at your elbow; nobody has thought him worth locking up. The Sea has had a whole night to pile up in, and leans over the works like someone reading over a shoulder. The Factor’s private land yacht is a speck on the Keel road. He has taken the fern.</p>
       <p>The rakers are lined up for the morning count, all six thousand. You shout to them to run. They look at you with pity. Anyone who leaves the Pans owing money, a woman explains, has it doubled, and put on their children; and everyone owes money. They would honestly rather drown. It would be the first thing they had had free.</p>
       <choice idref="sect29">If you have the Debt Ledger, <link-text>turn to 29</link-text>.</choice>
       <choice idref="sect78">If you once delivered a letter to a girl called Wren, <link-text>turn to 78</link-text>.</choice>
       <choice idref="sect41">If you turn the Official Stare on the timekeeper, <link-text>turn to 41</link-text>.</choice>
       <choice idref="sect32">If you stay and argue for as long as it takes, <link-text>turn to 32</link-text>.</choice>
       <choice idref="sect20">If you have told them, and can do no more, <link-text>turn to 20</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect6">
      <meta><title>6</title></meta>
      <data>
       <p>He blots it, and has you shown out by the east gate. You run all the way to Keel, and tell them; and they look west, where there is nothing to be seen but a fine green mountain, and give you soup.</p>
       <p>The hotel opens in the spring. By then the Sea is four miles high and has snow on it. People come from all over the country to take tea underneath, and the strongroom has sunk through three floors. It is a Sunday in June, with a band playing, when the bottle, which is after all only glass, gives a small tired click. You are at Highwater by then, at the top of the church tower, still telling people. It is not nearly high enough.</p>
       <deadend>There is no forwarding address.</deadend>
      </data>
     </section>

     <section class="numbered" id="sect7">
      <meta><title>7</title></meta>
      <data>
       <p><quote>Key against your boots,</quote> says Mould at once. The game is called Limpets. You throw five shells against the wall, and those that land hollow side up are <em>drowned</em>, and those that land point up are <em>saved</em>, and the one with more saved wins; there is also a rule about Thursdays, which he says he will explain if it arises.</p>
       <p>He throws, and saves two. He passes the shells in through the grating, quite honestly, for it is the only thing in his life that he has ever cared about. They are warm. Pick a number from the <a idref="random">Random Number Table</a>.</p>
       <choice idref="sect79">If it is 0–4, <link-text>turn to 79</link-text>.</choice>
       <choice idref="sect47">If it is 5–9, <link-text>turn to 47</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect8">
      <meta><title>8</title></meta>
      <data>
       <p>Six thousand people who have done the same small movement all day, every day, since they could stand, look at a caulking iron, and ask if that is really all there is to it.</p>
       <p>They go over the fleet like a frost. It is a hundred and fifty to a boat, and the noise of the mallets is one continuous note. You sit on a bollard in the middle of the town with the bottle between your feet, sinking, and lose 2 <typ class="attribute">ENDURANCE</typ> points; but it is done in five hours. Captain Gannet goes round afterwards trying to pay people, and a raker asks him what the stoppages are, and has to have it explained twice.</p>
       <choice idref="sect68"><link-text>Turn to 68</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect9">
      <meta><title>9</title></meta>
      <data>
       <p>The cellar is cut out of solid salt, and has a door with a grating, a bucket, and a view of the jailer. Through the wall you can hear the floor of the strongroom creaking as the bottle puts on weight. Water has begun to run down the west side, not fast, and the west side has begun to dissolve.</p>
       <p>The jailer, whose name is Mould, sits with his feet on a keg, throwing five limpet shells in the air and catching them on the back of his hand. He says that he will play anyone for anything. The key hangs on a nail behind him.</p>
       <choice idref="sect71">If you have Careful Handling, or Sergeant Culch told you about this door, <link-text>turn to 71</link-text>.</choice>
       <choice idref="sect23">If a dog called Postscript adopted you in the first part, <link-text>turn to 23</link-text>.</choice>
       <choice idref="sect3">If you sent Pell away before the ambush, <link-text>turn to 3</link-text>.</choice>
       <choice idref="sect7">If you play Mould for the key, <link-text>turn to 7</link-text>.</choice>
       <choice idref="sect26">If you call him over and grab him through the grating, <link-text>turn to 26</link-text>.</choice>
       <choice idref="sect27">If you sit tight until the Factor sees reason, <link-text>turn to 27</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect10">
      <meta><title>10</title></meta>
      <data>
       <p>You walk up to him with your hand in your pocket, saying that you will need a signature; and he has been a man of business for so long that he looks up from the sights to see where. You get him squarely on the forehead.</p>
       <p><quote>LAST OFFICE,</quote> reads Pell, <quote>and the date. That is a postal packet. No address, I see; so it goes back to the office of origin.</quote> Mr Dunnage opens his mouth. You watch him go through the Act, clause by clause, looking for the way out, and you see him get to the end. <em>What is stamped, goes.</em> He picks up his fern. He is put aboard the next boat for the lightship, second class, and Mr Anstey has him to this day, in a pigeonhole, awaiting collection.</p>
       <choice idref="sect74"><link-text>Turn to 74</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect11">
      <meta><title>11</title></meta>
      <data>
       <p>All afternoon you cross the grey plain of the Deep, and behind you the Sea picks up her things: the cannon, the bottles, the piano, the patient drowned. Her shadow goes ahead of you, full of moving lights. It is like walking inside a church window.</p>
       <p>She is happy, and about sunset she begins to sing. It is not loud. It is what you hear in a shell, but with the words left in, and they are all about how tired you are, and how well you have done, and how nobody ever had to carry anything in the water. Pell has put a peppermint in each ear. The back of your head feels like the front.</p>
       <choice idref="sect59">If you have Sealing Wax, <link-text>turn to 59</link-text>.</choice>
       <choice idref="sect40">If you try to drown her out with the parcel rates, <link-text>turn to 40</link-text>.</choice>
       <choice idref="sect61">If you take just one look round, <link-text>turn to 61</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect12">
      <meta><title>12</title></meta>
      <data>
       <p>It has been raining more than water. The cloud has been drawing on the Sea all night without looking at what it picked up, and the hollows are full of sprats. You grill them on Pell’s badge, as you walk, over a lantern. Restore 4 <typ class="attribute">ENDURANCE</typ> points.</p>
       <p>The gulls are at them too, everywhere but behind one long bank of salt beside the road, where there must be just as many sprats and not a bird will land. You know what that means at a hedge, and it means the same here. There is no way round for you, with the Sea at your heels; but you tell Pell to turn his oilskins inside out, drop behind, and come on when he sees his chance.</p>
       <choice idref="sect44"><link-text>Turn to 44</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect13">
      <meta><title>13</title></meta>
      <data>
       <p>You pick up one end of a filing cabinet, and Pell the other, and you say <quote>Mind your backs</quote> in the voice of someone who has been saying it since six. You carry it aboard. You go back and get another, which is the touch that an amateur would have left out.</p>
       <p>The clerks drive like men pursued, and cannot understand why, however much sail they put on, the Sea stays exactly forty yards astern. They throw out the cabinets one by one. You help. You have a restful journey, and share their sandwiches, restoring 2 <typ class="attribute">ENDURANCE</typ> points; and at Keel, when you step off and the Sea stops too, one of them says slowly, <quote>Who <em>was</em> that?</quote></p>
       <choice idref="sect56"><link-text>Turn to 56</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect14">
      <meta><title>14</title></meta>
      <data>
       <p>A man looking down a gun sees what he expects to. You tuck the Bottle into your shirt, hang your cap and coat on a boathook, and give them to the wind to hold, a little to your left; and you know, as one knows a sneeze, the exact moment to be somewhere else.</p>
       <p>The harpoon takes your coat through the second button and carries it away into the Sea, with forty fathoms of line smoking after it. The Factor has been standing in the coil. He is plucked off his feet, bounced twice on the sand, and brought up short against the gatepost, and when he has cut himself free and found his swordstick he is not at all the man he was.</p>
       <choice idref="sect60"><link-text>Turn to 60</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect15">
      <meta><title>15</title></meta>
      <data>
       <p>He is feeling in his breast pocket. He brings out a printed card, gone soft with handling: <em>The Post called while you were out.</em></p>
       <p><quote>I should have died at that hut,</quote> he says. <quote>I sat down, you know. I never sit down. I sat for a quarter of an hour and drank it in sips.</quote> You both do the subtraction, a quarter of an hour and four minutes, and both decide not to mention it. He lifts a cord over his head and puts it over yours. It is the Inspector’s Whistle, a Special Item, which adds 1 to your <typ class="attribute">COMBAT SKILL</typ>. <quote>I haven’t the wind for it,</quote> he says. <quote>Shall we?</quote></p>
       <choice idref="sect36"><link-text>Turn to 36</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect16">
      <meta><title>16</title></meta>
      <data>
       <p>The stair has four thousand steps, and the Sea takes them one at a time behind you, like someone following a slow aunt. You are three parts of the way up when you find the next flight occupied.</p>
       <p>She is a conger, the grandmother of the whole cliff, blind with age and dry as a stocking. She has smelled salt water for the first time in forty years and it has driven her out of her mind. She does not know which way it is. She knows only that something is standing between her and everything she has ever wanted, and that it has ankles.</p>
       <choice idref="sect57">If you have Dog Sense, <link-text>turn to 57</link-text>.</choice>
       <choice idref="sect72">If you must fight for the stair, <link-text>turn to 72</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect17">
      <meta><title>17</title></meta>
      <data>
       <p>The brake is a mile away, and you have never handled anything farther off than the other side of a room. But it is Post Office property, and knows you. You shut your eyes and go up the rope strand by strand, and find the lever, warm from the sun, and lean.</p>
       <p>The basket comes down like a spider. You bundle Pell in, and think about the counterweight, and up you go, with the Sea climbing alongside at a tactful distance. For most of the way you are level with the same cod. Pell raises his hat to it at the top, having been brought up to acknowledge fellow passengers.</p>
       <choice idref="sect53"><link-text>Turn to 53</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect18">
      <meta><title>18</title></meta>
      <data>
       <p>You blow the call for <em>Mail Approaching, Clear the Road</em>, three times, as hard as you can. The bell stops. Then it rings again, in a friendly way, thanking you for the tune.</p>
       <p>It is nineteen against nine thousand, and every hour you save is a fathom off the wave. You go over the figures several times and they are quite correct. At about six o’clock, when they would be letting down the lead for evening office, you hear far off a number of old voices sing out a depth, in a tone of tremendous surprise; and the bell goes on for a little while after that, more and more slowly, with a soft, round, swallowed sound. Pell takes out his notebook, and looks at it, and puts it back.</p>
       <choice idref="sect73"><link-text>Turn to 73</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect19">
      <meta><title>19</title></meta>
      <data>
       <p>You are through the gap and running well when it occurs to nineteen terrified men that wherever you go, <em>that</em> goes, and that you are now heading towards their homes. It is the first thing that has made sense to them all morning.</p>
       <p>All nineteen nets arrive together. Lose 1 <typ class="attribute">ENDURANCE</typ> point. You are slung between two mules like a ham and carried towards the works at a very slow walk, with a man going backwards in front of the Sea making soothing gestures. It is not dignified, but it is the first time that you have been off your feet in three days, and you are ashamed to find that you doze.</p>
       <choice idref="sect2"><link-text>Turn to 2</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect20">
      <meta><title>20</title></meta>
      <data>
       <p>You go out by the east gate, and nobody stops you. Behind you the whistle blows, and you hear six thousand rakes come down together, and then, as the fence goes, a sound like a long breath drawn in through the teeth.</p>
       <p>You walk as slowly as you can, which is not waiting, and some of them do run, when they have seen the first sheds go. The pyramids stand up for a time like islands, with people on them. Salt floats a body wonderfully, Pell says; and there were a great many barrows, and doors. He says it again a mile later. You do not know how many, and you are never going to be able to stop trying to work it out.</p>
       <choice idref="sect28"><link-text>Turn to 28</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect21">
      <meta><title>21</title></meta>
      <data>
       <p>The Watchman stops with its arm raised, and seems to notice the water for the first time. It sits down in it. It lies back, like a man getting into a bath after a long shift, and the suit goes slowly flat; and the helmet, rolling off, fetches the strongroom door such a blow that the hinges drop out of the wet salt.</p>
       <p>Bells are ringing all over the building. You have just time to sweep your own belongings off the shelf, all that were taken, and to pull the Bottle out of the hole that it has made in the floor. It comes up lightly enough when it feels that you mean to go.</p>
       <choice idref="sect5"><link-text>Turn to 5</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect22">
      <meta><title>22</title></meta>
      <data>
       <p><quote>She won’t pass the bottle,</quote> says Pell. <quote>But I don’t see that she can object to being <em>under</em> it.</quote> You sit at the tap end and hold the thing above your head. The Sea considers the point. Then she puts out a lip, slides it beneath the bath, and finds that the letter is now a little higher, and that she may therefore rise a little; and then that she may rise a little more.</p>
       <p>It does not take her long to see where this leads. The cliff begins to go by like a dropped tape measure. There are overhangs. Pick a number from the <a idref="random">Random Number Table</a>, and add 2 if you have Misgiving and know when to lean.</p>
       <choice idref="sect24">If the total is 0, <link-text>turn to 24</link-text>.</choice>
       <choice idref="sect53">If it is 1 or more, <link-text>turn to 53</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect23">
      <meta><title>23</title></meta>
      <data>
       <p>About midnight you notice that there is a dog in the passage. She is brindled, with one ear, and is sitting eleven paces from your door as though it had nothing to do with her. You have not seen her since the far side of Keel.</p>
       <p>She looks at Mould. He has a peaked cap, a bag of keys and a pair of uniform trousers, and you see her realise, with a kind of holy joy, that he is <em>technically</em> the same sort of thing as a postman, and that she has made no promises about him. It is all over very quickly. She brings you the key, with some of the trousers, and allows you to touch her head, once. Restore 2 <typ class="attribute">ENDURANCE</typ> points.</p>
       <choice idref="sect30"><link-text>Turn to 30</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect24">
      <meta><title>24</title></meta>
      <data>
       <p>You miss the first overhang by a yard and the second by a coat of paint. Pell has his hat on with both hands, and you are astonished to hear that he is laughing: a rusty, hiccuping noise, like a pump that has been given up for dry. He shouts that he has not had a holiday for nineteen years.</p>
       <p>You shout back that you ought to do this more often. You are both looking at each other, and so neither of you is troubled by the third overhang, which is the size of a parish.</p>
       <deadend>The note of the bath is heard as far away as Keel.</deadend>
      </data>
     </section>

     <section class="numbered" id="sect25">
      <meta><title>25</title></meta>
      <data>
       <p>You arrive directly under the bell just as it is rung for nones, and it goes through your skull like a flue brush. If you had the undertow, it is cured.</p>
       <p>The Abbess comes out, looks for some time at what has followed you to the rim of the hollow, and says, <quote>Well, that settles <em>that</em>.</quote> She is perfectly willing to leave. They can turn the sailcloth roof into a boat in an hour; it was cut with that in mind. The difficulty is Sister Fathom, who is eighty, and has got into the tip of the tail, where no one else will fit, and says that she has prayed for water for forty years and is not going to be out when it calls.</p>
       <choice idref="sect62">If you have the Sounding Lead, <link-text>turn to 62</link-text>.</choice>
       <choice idref="sect42">If you have Mending, and suspect another reason, <link-text>turn to 42</link-text>.</choice>
       <choice idref="sect55">If you stay and dig her out, <link-text>turn to 55</link-text>.</choice>
       <choice idref="sect73">If you have warned them, and will not wait, <link-text>turn to 73</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect26">
      <meta><title>26</title></meta>
      <data>
       <p>You get one arm through to the shoulder and a good handful of Mould. He is not a fighting man, but he objects to being pulled through a grating, and he has a keg within reach. It is a cramped and undignified business, like two people trying to get the same hat out of a cupboard.</p>
       <combat><enemy>Mould the Jailer</enemy><enemy-attribute class="combatskill">10</enemy-attribute><enemy-attribute class="endurance">12</enemy-attribute></combat>
       <p>Remember that you are fighting with no weapon, and pay the usual price for it. If you win, he agrees to reach down the key, and to return anything of yours that he may be wearing.</p>
       <choice idref="sect30">If you win, <link-text>turn to 30</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect27">
      <meta><title>27</title></meta>
      <data>
       <p>You have been breaking Rule Three in small ways for some days now, and it is a mistake to think that because a little of something has done you good, a great deal will be better. You turn the bucket over and sit on it.</p>
       <p>The Factor does see reason. He sees it at ten past four in the morning, when he raises the blind, and he is on the cellar stairs in his nightshirt with the key in his hand, calling out a much improved offer, at the moment when the west wall finishes dissolving. The Sea has not moved an inch. It is only what has run off her; but you are in the lowest room in the Pans.</p>
       <deadend>The carrier does not wait. There was something in it after all.</deadend>
      </data>
     </section>

     <section class="numbered" id="sect28">
      <meta><title>28</title></meta>
      <data>
       <p>It is thirty miles to Keel, and the rain has turned the road to something like cold porridge. Each boot, as you lift it, has another boot of mud on it. Pell has begun to walk with his eyes shut, to save them.</p>
       <p>At the first milestone is a Company depot, where some clerks are loading the last land yacht with the things that they feel posterity will need, chiefly filing cabinets. They have a blunderbuss, and are not taking passengers. Farther off, across the flats, a patched brown sail is going to and fro, like someone looking for a dropped glove.</p>
       <choice idref="sect75">If you once pushed Mrs Tench’s wagon, <link-text>turn to 75</link-text>.</choice>
       <choice idref="sect13">If you have Plain Cover, <link-text>turn to 13</link-text>.</choice>
       <choice idref="sect38">If you walk, <link-text>turn to 38</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect29">
      <meta><title>29</title></meta>
      <data>
       <p>You hold it up. They all know it; a sort of moan goes along the ranks. You ask whether anybody has ever heard of a copy, and the timekeeper says, shocked, that Mr Dunnage would never have paid for the paper.</p>
       <p>You walk to the west fence and post it. The Sea takes it in and opens it, and riffles through, and forty years of beautiful handwriting lift off the pages and go up like smoke. For a moment six thousand names hang there in the green, ten feet high, with nothing after them. People point out their own to each other. Then somebody lays down a rake, and it sounds like the first drop of the rain.</p>
       <choice idref="sect64"><link-text>Turn to 64</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect30">
      <meta><title>30</title></meta>
      <data>
       <p>The strongroom door is at the end of the passage. It came off a bullion ship, and is round, and has more rivets than it can possibly need. In the middle is a brass dial numbered up to ninety-nine. A wire runs from the dial along the ceiling to a niche, and in the niche, with its chin on its chest, stands a diving suit full of salt.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>The Factor’s strongroom.</description></meta>
        <instance class="html" src="vault.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>You have heard the rakers speak of the Night Watchman. You gather that you will have one try. From behind the door comes a slow groan of floorboards, and you think about what keeps Mr Dunnage awake.</p>
       <puzzle idref="sect63">If you know the number, turn to the section that bears it.</puzzle>
       <choice idref="sect77">If you get it wrong, or attack the hinges, <link-text>turn to 77</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect31">
      <meta><title>31</title></meta>
      <data>
       <p>Pell does the count, on the quay, by lantern. It is a far larger number than anyone had a right to hope for, and people keep coming up to tell you so. He shows you the other number only because you ask.</p>
       <p>You kept the Rule, he says; no inquiry could find otherwise. You say that you know. That winter you apply for a new round, which nobody else wants, and every Friday from then on you row out beyond the harbour mouth with a bag of letters from the people who were saved to the people who were not, and put them over the side one at a time. You stay out there a good while afterwards, in case there should be an answer. You have got quite good at waiting.</p>
       <choice idref="sect80"><link-text>Turn to 80</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect32">
      <meta><title>32</title></meta>
      <data>
       <p>You have no proof and no gift for speaking. What you have is a daybook, and the habit of going to every door. You start at the left of the front rank, and ask the first man his name, and where he would like his letters sent when he has moved.</p>
       <p>He has never thought of it. He says, at last, that he has heard well of hills. You write that down and go on to the next. Pell starts from the other end. It takes until past noon, with the bottle hauling you down until you do the last ranks on your knees; lose 5 <typ class="attribute">ENDURANCE</typ> points. But a person who has given a forwarding address has already left, in a way, and has only to catch up.</p>
       <choice idref="sect64"><link-text>Turn to 64</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect33">
      <meta><title>33</title></meta>
      <data>
       <p>He has got out his notebook, since that is what he does instead of screaming.</p>
       <p><quote>The convent,</quote> he says, <quote>nineteen. The Pans, six thousand. Keel, three thousand, and boats, though I doubt if one would float. We can warn them as we pass. But people don’t leave a place because they’re told to, you know; they go back for the clock. Somebody would have to stay until they’d gone.</quote> He rules a line under it. <quote>That would be waiting. I merely point it out. As an Inspector, I should have to take a very grave view, if I happened to be looking.</quote> He puts the notebook away, and fixes his eyes on the horizon.</p>
       <choice idref="sect36"><link-text>Turn to 36</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect34">
      <meta><title>34</title></meta>
      <data>
       <p>It takes fifty minutes. You had always supposed that if you broke a Rule something would happen in the sky, and it does: the Sea gets taller. With each turn of the capstan the bottle drags harder at your pocket, until you are walking round bent sideways like someone carrying a full pail. Lose 2 <typ class="attribute">ENDURANCE</typ> points.</p>
       <p>The anchor comes home. Mr Anstey shakes hands, and gives you the office Date Stamp, a Special Item. <quote>It’s only been used once,</quote> he says. <quote>Remember that whatever it strikes is mail, within the meaning of the Act.</quote> When you look back, the lightship is going up the face of the Sea like a fly up a window, with its lamp lit and the OPEN sign showing.</p>
       <choice idref="sect11"><link-text>Turn to 11</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect35">
      <meta><title>35</title></meta>
      <data>
       <p>Whoever tied up the basket had been down here first, to see for himself. Here is where he stood; here is where he dropped his sandwich; and here, with the toes dug in and five feet between one print and the next, is where he went home.</p>
       <p>The prints lead behind a buttress to a sloping crack that you would never have found, with a handrope. It goes all the way up, and he has lightened himself as he went. You may pick up 3 Crowns and a Sloe Cordial. The Sea comes up the crack behind you with a noise like a jug being filled, the note rising and rising, and you step out at the top just as it gets to the neck.</p>
       <choice idref="sect53"><link-text>Turn to 53</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect36">
      <meta><title>36</title></meta>
      <data>
       <p>The Last Office is a stranded lightship a mile from the Sea, or, by the time you reach it, about forty yards. Mr Anstey, the clerk, comes out on the gangway in his sleeve protectors and looks up.</p>
       <p><quote>Ah,</quote> he says. <quote>A reply.</quote> He is not worried for himself: he has kept the hull painted, and expects to go up with it. It is the anchor. It has been down for forty years, on sixty fathoms of chain, and there is about to be a good deal more than sixty fathoms; and the capstan takes three men. He would not dream of detaining you. He takes off his jacket, folds it, and leans on one of the bars, and nothing happens at all.</p>
       <choice idref="sect34">If you break Rule Three, and stay to help, <link-text>turn to 34</link-text>.</choice>
       <choice idref="sect39">If you tell him to file through the chain, and keep walking, <link-text>turn to 39</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect37">
      <meta><title>37</title></meta>
      <data>
       <p>A mile short of the works your neck goes so cold that the rain steams off the rest of you by comparison. There are men behind that bank, a good many, and they have been there long enough to get cramp.</p>
       <p>It is no use hiding; you are being followed by the largest object in the world. But nobody is looking for Pell. You explain this, and he nods, and takes off the yellow hat and the yellow coat and rolls them up. Inside is a small damp clerk whom you would not notice in your own bath. <quote>I shall make enquiries,</quote> he says, and steps behind a heap of salt, and you cannot be sure afterwards which heap.</p>
       <choice idref="sect44"><link-text>Turn to 44</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect38">
      <meta><title>38</title></meta>
      <data>
       <p>It takes a day and a night. Unless you have Pattens, lose 2 <typ class="attribute">ENDURANCE</typ> points to the mud; and you must eat a Meal or lose 3 more.</p>
       <p>Some time before dawn Ness Marrable has her boat brought down to the foot of the wall, and keeps you company. She asks what her sister is like now. You say: upright; fair; counts the string. Never takes a day off, and has had her desk put where she cannot see the harbour. Ness is quiet for a bit. <quote>She used to do cartwheels,</quote> she says. <quote>She told me not to go out that night, and I called her an old woman. She was twenty-one.</quote></p>
       <choice idref="sect56"><link-text>Turn to 56</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect39">
      <meta><title>39</title></meta>
      <data>
       <p><quote>Of course,</quote> says Mr Anstey. <quote>The file. How stupid of me.</quote> He goes to look for it.</p>
       <p>You keep to the regulation pace, and the Sea keeps to it behind you, and takes in the lightship without a ripple. For a time you can see the lamp, going up through the green. It rises sixty fathoms and stops. It stays there, tugging slightly, while you walk a hundred yards, two hundred, and Pell says nothing in a way that you can hear above the water; and then it gives a skip, and goes on up. It was a very rusty chain. You find that you have bitten through the strap of your cap.</p>
       <choice idref="sect11"><link-text>Turn to 11</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect40">
      <meta><title>40</title></meta>
      <data>
       <p><quote>Not exceeding one pound, twopence,</quote> you say. <quote>Exceeding one pound but not exceeding two, threepence halfpenny.</quote> Pell, who can read lips, comes in on the oversize items. You go through inland, foreign and perishable, in a strong unison, marching in step.</p>
       <p>It works as far as live bees. But the Sea has an ear, and by the second time through she has picked up the rhythm and is doing a descant, and <em>not exceeding</em> begins to seem the saddest and loveliest phrase in the language. You feel your chin starting to travel towards your shoulder. Pick a number from the <a idref="random">Random Number Table</a>.</p>
       <choice idref="sect61">If it is 0–3, <link-text>turn to 61</link-text>.</choice>
       <choice idref="sect69">If it is 4–9, <link-text>turn to 69</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect41">
      <meta><title>41</title></meta>
      <data>
       <p>You pick out the man with the watch, and let him have it: the full Stare, with the slight lift of the eyebrow that suggests an earlier form, which he should also have filled in.</p>
       <p>You ask him where the Company’s property ends. He says, at the edge of the salt. You ask him what will be salt by this time next week. His lips move; he looks at the Sea; he says, everything as far as Highwater. Then nobody who went to Highwater, you put it to him, would be leaving the Pans? He is a broken man. He raises his whistle and announces that today’s shift will be worked sixty miles to the east, and that latecomers will be fined.</p>
       <choice idref="sect64"><link-text>Turn to 64</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect42">
      <meta><title>42</title></meta>
      <data>
       <p>You put your head into the tail and listen to her breathe, and ask quietly how long the hip has been out.</p>
       <p><quote>Since Tuesday,</quote> whispers Sister Fathom. <quote>They’d try to carry me, the silly girls, and they’d be too slow. Don’t you tell them.</quote> You promise. You work one arm in beside her, find the place, and ask her to name the nine orders of angels; and at Thrones you give it the short, firm push that gets a parcel through a slot. She says a word that is not one of the orders. Then she crawls out on her own knees and tells the community that she has had a revelation, and they are to hurry up.</p>
       <choice idref="sect66"><link-text>Turn to 66</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect43">
      <meta><title>43</title></meta>
      <data>
       <p>Mr Dunnage has had the blind drawn on that side. <quote>I understand that it will not pass the bottle,</quote> he says. <quote>Then the bottle will stay in my strongroom, and we shall have a sea at one end of the property and salt at the other. I am thinking of a hotel.</quote></p>
       <p>You tell him that it piles up. He says that he has heard the same of grievances. <quote>And do not think about the lock. I set it to the one figure I can never forget, because it wakes me in the night: what I actually put into a raker’s hand at the end of the week.</quote> He shudders. <quote>Now, the Act forbids me to keep mail, unless a carrier signs that it is undeliverable. There is a pen. Or there is the cellar.</quote></p>
       <choice idref="sect6">If you sign, so as to be free to warn Keel, <link-text>turn to 6</link-text>.</choice>
       <choice idref="sect9">If you choose the cellar, <link-text>turn to 9</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect44">
      <meta><title>44</title></meta>
      <data>
       <p>They stand up all along the bank, twenty Company riders with nets, and nineteen of them are looking over your head with their mouths ajar. The twentieth is Sergeant Culch, who has been told to bring in a carrier and has never been able to attend to two things at once.</p>
       <p><quote>Factor’s compliments,</quote> he says, <quote>and you’re to stop with us.</quote> You explain that if you stop, that will go on getting higher. He says he doesn’t know anything about that. You invite him to look. He says he hasn’t been told to.</p>
       <choice idref="sect2">If you go quietly, since it is on your way, <link-text>turn to 2</link-text>.</choice>
       <choice idref="sect49">If you resist, <link-text>turn to 49</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect45">
      <meta><title>45</title></meta>
      <data>
       <p>It is sixty yards, over wet sand, and you have time to notice a great many things: that he has shut the wrong eye; that the fern has put out a new frond; that Pell, at his age, is running too, and trying to get in front.</p>
       <p>The gun goes off. The harpoon passes between your arm and your ribs, taking a little of each, and you lose 3 <typ class="attribute">ENDURANCE</typ> points. Behind you there is a soft, enormous gulp. The Factor looks at the empty gun, and lays it down; then he gives the handle of his walking stick a quarter turn, and draws out two and a half feet of something that he has been keeping for a rainy day.</p>
       <choice idref="sect58"><link-text>Turn to 58</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect46">
      <meta><title>46</title></meta>
      <data>
       <p>Pell does the count, on the quay, by lantern, and then does it again because he has never had one come out before. Nineteen sisters. Six thousand and four rakers, the four having been born on the road. Forty-one boats. The goats are approximate.</p>
       <p><quote>Nobody,</quote> he says. <quote>Not one. An entire sea.</quote> He has to sit down, which you have hardly ever known him do. Then he turns to a fresh page and tells you that he is obliged to report you for waiting, on several occasions, wilfully, and with aggravating circumstances; and that he has put it on the form for medals, as he seems to have run out of the other.</p>
       <choice idref="sect80"><link-text>Turn to 80</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect47">
      <meta><title>47</title></meta>
      <data>
       <p>Three land point up, and one hollow. The fifth rolls round the cell on its rim, twice, visits the bucket, and settles on your side like an old lady sitting down.</p>
       <p>Mould breathes out through his nose. <quote>That’s a lovely throw,</quote> he says. <quote>That’s a Bishop’s Four, that is. I’ve only ever heard of it.</quote> He takes down the key and lets you out, and it plainly does not cross his mind that he could do anything else. You tell him to get on the Keel road tonight and bring everyone he knows. He says he will, as soon as he has had a few more goes at getting it to roll like that. You take the shells away from him.</p>
       <choice idref="sect30"><link-text>Turn to 30</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect48">
      <meta><title>48</title></meta>
      <data>
       <p>You sit down in the market place and take the bottle in your lap. By evening it weighs as much as a calf. By midnight you are lying on your back with it on your chest, since it must not be put down, and Pell is feeding you soup and reading aloud from the Act.</p>
       <p>You do not remember much of the second day. There is the sound of mallets, and a green sky with a whale in it. Children come and look at you, and one leaves a biscuit. You can feel the whole ocean, every cold mile, leaning on one spot just above your heart and trying so hard not to. Lose 7 <typ class="attribute">ENDURANCE</typ> points. Then somebody is saying, <quote>That’s the last, you can go now. Can you go?</quote></p>
       <choice idref="sect68"><link-text>Turn to 68</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect49">
      <meta><title>49</title></meta>
      <data>
       <p>He gets down off his mule, which at once leaves, and draws a cutlass that has been used for some years to break up lumps. His men do not interfere. One or two have taken off their hats to the Sea, and one is being quietly sick.</p>
       <combat><enemy>Sergeant Culch</enemy><enemy-attribute class="combatskill">18</enemy-attribute><enemy-attribute class="endurance">22</enemy-attribute></combat>
       <p>He fights as he thinks, straight ahead and without imagination, and it is very tiring. There is a gap in the bank a little way to your left.</p>
       <choice idref="sect19">After two rounds you may elude him through the gap: <link-text>turn to 19</link-text>.</choice>
       <choice idref="sect51">If you win, <link-text>turn to 51</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect50">
      <meta><title>50</title></meta>
      <data>
       <p>The last thirty miles are uphill, and the Sea grows lower as the Floor rises, until she is no taller than a house and you can hear her breathing. She has begun to hang back. She keeps stopping to tidy her weed.</p>
       <p><quote>It’ll be all right,</quote> you say over your shoulder, and feel a fool. But the bottle gets a little lighter, and so do you; restore 2 <typ class="attribute">ENDURANCE</typ> points. You pass the Post’s hut, and the bell buoy, which rights itself behind you and clears its throat. On the sixth evening, there is Highwater on its cliff, with every window lit, and the hills behind it faintly, unmistakably green. Something has been set up in the harbour mouth, on a tripod.</p>
       <choice idref="sect76"><link-text>Turn to 76</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect51">
      <meta><title>51</title></meta>
      <data>
       <p>The Sergeant goes over on his back, and so is obliged, for the first time, to look up. You watch it reach him. It takes a while, like a coal going down a long chute.</p>
       <p><quote>There’s a <em>fish</em> in that,</quote> he says. And then: <quote>My mum’s in Number Two shed.</quote> You tell him that everyone in every shed has to be on the Keel road by tomorrow, and he nods slowly. But his men have got their nets over you by now, and the Factor is watching from the counting house. <quote>I’ll have to take you in,</quote> he mutters. <quote>It’s a shocking bad lock on that cell, though. Shocking. If you was to lift the door a bit as you pushed.</quote></p>
       <choice idref="sect2"><link-text>Turn to 2</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect52">
      <meta><title>52</title></meta>
      <data>
       <p>She backs away, to keep the proper distance, and you have to run. It is quite a chase. But she has the whole ocean pressing on behind, and at last she can retreat no farther, and you walk in through the side of her as though through a bead curtain.</p>
       <p>It is all true. Nothing weighs anything. The bottle slips out of your pocket and goes twinkling away upwards, and you watch it with mild goodwill. The Sea looks at her own letter, come back to her undelivered, and draws the natural conclusion: it has been refused. She had better go and ask why. She goes at about two hundred miles an hour.</p>
       <deadend>Returned to sender.</deadend>
      </data>
     </section>

     <section class="numbered" id="sect53">
      <meta><title>53</title></meta>
      <data>
       <p>The Sea comes over the edge of the Drop like a cat getting on to a table. She has filled the Deep behind her and spread out, and is now no more than two hundred feet high, from one end of the horizon to the other. Above her there is something white and heaped that Pell, who is old enough, identifies as a cloud.</p>
       <p>You walk. In the afternoon you hear a bell, away to the north, where the Sisters of the Sounding Line keep their convent in the skeleton of a whale. It lies in a hollow, and from there they will not see anything until it is overhead. It is three miles out of your way, and the bottle is as light as it will ever be.</p>
       <choice idref="sect25">If you turn aside to the convent, <link-text>turn to 25</link-text>.</choice>
       <choice idref="sect18">If you blow a warning on the post horn and keep straight on, <link-text>turn to 18</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect54">
      <meta><title>54</title></meta>
      <data>
       <p>The Captain hears you out, and says that he quite understands, and that you have your job to do. Then he goes back to hammering a blanket into the side of his house.</p>
       <p>They send the children with you, at least, and those who are too young to remember being proud. The rest stay aboard. You walk out of Keel at the head of a long, sniffing crocodile, and tell them all to keep their eyes on Highwater; so you are the only one who sees the fleet lift off its props, all together, bows to the east, looking for about a minute exactly as it must have looked. The old woman’s boat stays up. She is a long time going round, and she picks up as many as it will hold.</p>
       <choice idref="sect50"><link-text>Turn to 50</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect55">
      <meta><title>55</title></meta>
      <data>
       <p>A whale’s tail has twenty-four joints, and you take them off one at a time, with a spoon handle, while Sister Fathom retreats into the next and tells you what she thinks of the Post. It takes three hours. The Sea stands round the rim of the hollow, going up.</p>
       <p>By the end the bottle has torn through your pocket and you are dragging it after you in your cap, like a cannonball. Lose 4 <typ class="attribute">ENDURANCE</typ> points. But there is no twenty-fifth joint, and you pick her up, and she weighs nothing at all. <quote>I only wanted to be asked twice,</quote> she says into your collar.</p>
       <choice idref="sect66"><link-text>Turn to 66</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect56">
      <meta><title>56</title></meta>
      <data>
       <p>Keel is forty fishing boats on props, with a town built on top of them, and the whole town is on the roof, looking west. The only door open is the chandler’s. Miss Oakum has stocked anchors, oars and lifebelts for forty years without selling one, and this morning she has sold them all; she is sitting among the bare shelves like a prophet on the day after.</p>
       <table>
        <tr><th scope="col">Still for sale</th><th scope="col">Crowns</th></tr>
        <tr><td>Meal</td><td>1</td></tr>
        <tr><td>Backpack</td><td>2</td></tr>
        <tr><td>Peppermints</td><td>2</td></tr>
        <tr><td>Sword</td><td>4</td></tr>
        <tr><td>Sloe Cordial (restores 4)</td><td>4</td></tr>
        <tr><td>Hatch Cover (adds 2 in combat)</td><td>9</td></tr>
       </table>
       <p>She will give 8 Crowns for a Pearl, 2 for a Broadsword, Warhammer or Short Sword, and 1 for Pattens or a Company Pass, as curiosities. She mentions that the Factor came through last night, and bought a harpoon gun.</p>
       <choice idref="sect67"><link-text>Turn to 67</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect57">
      <meta><title>57</title></meta>
      <data>
       <p><em>Left</em>, you tell her. <em>Left, and straight down. You can’t miss it.</em></p>
       <p>She stops with her jaws round your shin, not yet closed. Then twelve feet of eel pour over the edge of the stair, and there is a long pause, and a small sound like a kiss. At once every hole in the cliff lets fly. They go past you on both sides for ten minutes, hundreds of them, like a rope works exploding, while you and Pell stand very thin. In the mouth of the grandmother’s hole, among the bones of forty years of gulls, lies a Pearl, which you may keep as a Special Item.</p>
       <choice idref="sect53"><link-text>Turn to 53</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect58">
      <meta><title>58</title></meta>
      <data>
       <p>He has had lessons, naturally, and got his money’s worth. He fences as he keeps accounts, giving nothing away and taking a little off you at every turn, and all the time his eyes are not on you but on the pocket with the bottle in it.</p>
       <combat><enemy>Factor Dunnage</enemy><enemy-attribute class="combatskill">20</enemy-attribute><enemy-attribute class="endurance">26</enemy-attribute></combat>
       <p>If the fleet of Keel is afloat behind you, it is now within range, and has forty years of crockery aboard: the Factor loses 1 extra <typ class="attribute">ENDURANCE</typ> point in every round.</p>
       <choice idref="sect4">If you win, <link-text>turn to 4</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect59">
      <meta><title>59</title></meta>
      <data>
       <p>You close the flap and press the seal, and the song becomes a thing addressed to someone else. You can even turn it over and look at the back.</p>
       <p>It is not a lure at all; she has no idea that anyone can hear. She is practising. She has been sent away once for being too much, and all the way home she is going over what she will say, and trying to make it smaller. You have done the same yourself, outside the Postmistress’s door. It is hard to be quite so frightened of her afterwards, and you walk the easier for it: if you have lost any <typ class="attribute">ENDURANCE</typ>, restore 2 points.</p>
       <choice idref="sect69"><link-text>Turn to 69</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect60">
      <meta><title>60</title></meta>
      <data>
       <p>He comes at you with one shoe on and sand in his parting. He has had fencing lessons, and they are still in there somewhere, but they come out in the wrong order, like the drawers of a desk that has fallen downstairs. He is saying figures under his breath. You realise that it is the value of the property, and that he is counting down.</p>
       <combat><enemy>Factor Dunnage, shaken</enemy><enemy-attribute class="combatskill">15</enemy-attribute><enemy-attribute class="endurance">18</enemy-attribute></combat>
       <p>All along the top of the harbour wall, people who have bought their salt from him for forty years are settling down to watch.</p>
       <choice idref="sect4">If you win, <link-text>turn to 4</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect61">
      <meta><title>61</title></meta>
      <data>
       <p>The sun is going down behind her and shines right through, mile behind mile, gold, then green, then a blue that you will be trying to describe for the rest of your life. There are things like lanterns in it, and things like veils. A turtle goes by with the expression of someone who has never had to be anywhere.</p>
       <p>Something in your chest leans over, and stays leaning. Sailors call it the undertow. From now on part of you is always walking the other way, and you must deduct 2 from your <typ class="attribute">COMBAT SKILL</typ> in every fight until you are cured. Peppermints will do it, if you have any, and so will a really loud bell. Pell is pulling at your sleeve.</p>
       <choice idref="sect69">If you let him lead you away, <link-text>turn to 69</link-text>.</choice>
       <choice idref="sect52">If you go a little closer, <link-text>turn to 52</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect62">
      <meta><title>62</title></meta>
      <data>
       <p>You lie down and push the Sounding Lead along the inside of the tail as far as your arm will go. There is a silence, and then a sniff.</p>
       <p><quote>That’s the one who got up my chandelier,</quote> says a voice. You say that it is, and that you did not sit up all night with a kettle in order to have your work drowned. You add that somebody will have to take the first sounding, and that it can hardly be done from underneath. She comes out backwards, at some speed, and gives you the lead back with a remark about how you have been coiling the line. The whole affair has taken five minutes, and the bottle has scarcely noticed.</p>
       <choice idref="sect66"><link-text>Turn to 66</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect63">
      <meta><title>63</title></meta>
      <data>
       <p>Sixty-three. The dial is worn bright there, as if someone came down at night to look at it. The door swings out without a sound, and the thing in the niche sleeps on.</p>
       <p>Everything that was taken from you is on a shelf, ticketed; take it all back. The Bottle has sunk into the floor up to its shoulders, but it comes up lightly enough when it feels that you mean to go. Since you have time to look round, you also find 10 Crowns in a box marked <em>Widows</em>, which you may take, and a green volume as big as a paving stone, which you certainly do. It is the Debt Ledger, a Special Item. Every raker is in it, some from before they were born.</p>
       <choice idref="sect5"><link-text>Turn to 5</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect64">
      <meta><title>64</title></meta>
      <data>
       <p>They go out by the east gate in a column a mile long, with the babies in the barrows and the old people on the Company’s mules. Someone has thought to open the Company’s stores, and a ham is passed back to you over the heads of the crowd; restore 3 <typ class="attribute">ENDURANCE</typ> points.</p>
       <p>You go last, of necessity. The Sea steps over the fence and takes the Pans on her tongue like a lozenge: the pyramids, the boiling houses, the statues on the drive. Up ahead, one after another, people are unwinding the rags from their eyes, since the light is grey and soft and no longer hurts, and finding out what their families look like.</p>
       <choice idref="sect28"><link-text>Turn to 28</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect65">
      <meta><title>65</title></meta>
      <data>
       <p>It is the best throw of your life. The bottle goes up end over end, flashing, over the Factor, over the gate, over the skipping ground and the beans, and it is still rising when you remember what it is that the Sea keeps just behind.</p>
       <p>She has been so careful, for a hundred and twenty miles. But she has one rule and she keeps it, and she covers the last three hundred yards in the same four seconds as her letter. They say that Miss Marrable caught it one-handed, and that the spray put out the lamps in the High Street, and that hardly anyone was hurt who was not standing in the harbour mouth.</p>
       <deadend>The <cite>Carrier’s Companion</cite> is clear that items are not to be thrown.</deadend>
      </data>
     </section>

     <section class="numbered" id="sect66">
      <meta><title>66</title></meta>
      <data>
       <p>They lace the sailcloth over the jawbones, hang the bell amidships and sit down in two rows with their hands in their sleeves. The cellaress leans out to give you what will not fit: a Sloe Cordial and a Meal. Then you climb out of the hollow on the east side, and the Sea comes into it on the west, and picks them up like a tray.</p>
       <p>From high overhead you hear the plop of the lead, and the line running out, and out. <quote>By the mark, <em>thirty</em>!</quote> sings one cracked voice. There is a pause, for they have no response written for this. Then all nineteen of them cheer like stevedores.</p>
       <choice idref="sect73"><link-text>Turn to 73</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect67">
      <meta><title>67</title></meta>
      <data>
       <p>Captain Gannet has put on his sea boots. Nobody in Keel has the least intention of walking to Highwater: they went out in these boats, or their fathers did, and they are going to come home in them.</p>
       <p><quote>Only they’ve dried out a bit,</quote> he says. You can see daylight through the nearest, and somebody’s aunt. One old woman has kept her seams tarred all these years, and is now being very quiet and dreadful about it; the other thirty-nine have had doors cut in them. There is tar enough, and every blanket in town is being picked to pieces for caulking. <quote>Two days would do it,</quote> says the Captain. <quote>I don’t suppose you could see your way to two days?</quote></p>
       <choice idref="sect8">If the rakers are with you, and you ask them to help, <link-text>turn to 8</link-text>.</choice>
       <choice idref="sect48">If you stand still for as long as Keel needs to do it alone, <link-text>turn to 48</link-text>.</choice>
       <choice idref="sect54">If you tell them that they must leave the boats and run, <link-text>turn to 54</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect68">
      <meta><title>68</title></meta>
      <data>
       <p>You walk out at the east end of the town, and turn round, and walk backwards, because you are not going to miss this. The Sea kneels. There is no other word for it. She comes in under Keel a foot at a time, feeling for each hull, and the props float out, and the washing lines draw tight and part with a sound like a harp.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>The fleet comes home.</description></meta>
        <instance class="html" src="fleet.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>Then she stands up again, with forty boats on her head, chimneys smoking. The ballroom lists a little. Sails are going up that have been curtains for a generation, and some have a pattern of roses. A forty-first boat comes up through the water and takes her old place at the end of the line, and the cheering puts back 3 of your <typ class="attribute">ENDURANCE</typ> points.</p>
       <choice idref="sect50"><link-text>Turn to 50</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect69">
      <meta><title>69</title></meta>
      <data>
       <p>You reach the foot of the Drop at dawn: a mile of cliff, straight up. You must eat a Meal or lose 3 <typ class="attribute">ENDURANCE</typ> points.</p>
       <p>The Post’s basket is hanging two hundred feet overhead, where someone has wound it up and made it fast; and on the rim, tiny and distinct, a man on a mule is looking at you through a telescope. He looks at what is behind you. He shuts the telescope, and you have never seen a mule go off like that. So the Company knows. There is a stair, which passes a row of eel holes. There is also, lying on the sand, a copper bath off some liner, and Pell is looking at it and then at the Sea in a way that you do not like.</p>
       <choice idref="sect17">If you have Careful Handling, and reach for the brake, <link-text>turn to 17</link-text>.</choice>
       <choice idref="sect35">If you have Forwarding, and look for the way the spy came down, <link-text>turn to 35</link-text>.</choice>
       <choice idref="sect16">If you take the stair, <link-text>turn to 16</link-text>.</choice>
       <choice idref="sect22">If you get into the bath, <link-text>turn to 22</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect70">
      <meta><title>70</title></meta>
      <data>
       <p>You look at his feet. The boots are in ribbons, and have been tied on with official tape.</p>
       <p><quote>Razor shells,</quote> he says. <quote>Eleven miles. Some fault in the signposting; I shall be putting in a report. It cost me most of a day.</quote> He does not look at you, and he does it so thoroughly that you would rather have been hit. Most of a day, and he was four minutes late. He tries a step, and goes grey. You turn round and crouch, and after a moment he climbs on your back, where he weighs about as much as a wet umbrella and a bad conscience. Lose 3 <typ class="attribute">ENDURANCE</typ> points before he is fit to be put down.</p>
       <choice idref="sect36"><link-text>Turn to 36</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect71">
      <meta><title>71</title></meta>
      <data>
       <p>A lock is only as good as what it is fastened to, and this one is fastened to salt. The damp has been at it all day. You wait until Mould has all five shells in the air, and then apply a little lift and a little push, in the right place; and the whole door comes away, frame and all, with a sound like a spoon going into sugar.</p>
       <p>It seems a pity to waste it. You walk it across the passage and stand it in front of the alcove where he is sitting, and wedge it with the keg. <quote>Here,</quote> says Mould, through the grating, after some thought. <quote>Which of us is in?</quote></p>
       <choice idref="sect30"><link-text>Turn to 30</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect72">
      <meta><title>72</title></meta>
      <data>
       <p>You put Pell behind you, where he holds your coat tails and says <quote>Mind,</quote> from time to time. The stair is two feet wide. On one hand is the rock, and on the other a drop that is getting shorter every minute, though not in a way that helps.</p>
       <combat><enemy>Grandmother Conger</enemy><enemy-attribute class="combatskill">18</enemy-attribute><enemy-attribute class="endurance">22</enemy-attribute></combat>
       <p>Being blind, she is immune to the Official Stare. If you win, you lever her off the edge with your foot; and the last you see of her, she has hit the water, turned from grey to silver, and shot away like a girl let out of school.</p>
       <choice idref="sect53">If you win, <link-text>turn to 53</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect73">
      <meta><title>73</title></meta>
      <data>
       <p>That night something hits you on the cap. You look round for who threw it, and it happens again. Then the whole dark begins to tick, and to hiss, and a smell comes up out of the ground like the opening of every cupboard in your childhood.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>The first rain.</description></meta>
        <instance class="html" src="rain.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p><quote>Rain,</quote> says Pell. He stands with his face turned up and the water running off his oilskins, the only man in the country correctly dressed. You walk on through it with your mouth open. You must also eat a Meal, or lose 3 <typ class="attribute">ENDURANCE</typ> points. By morning the grey swells have a green bloom on them, and ahead, white under the cloud, are the pyramids of the Pans.</p>
       <choice idref="sect12">If you have Foraging, <link-text>turn to 12</link-text>.</choice>
       <choice idref="sect37">If you have Misgiving, <link-text>turn to 37</link-text>.</choice>
       <choice idref="sect44">Otherwise, <link-text>turn to 44</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect74">
      <meta><title>74</title></meta>
      <data>
       <p>There are ninety steps, and the Sea comes up them behind you, over the beans, over the barnacles, over the iron rings. At the sixtieth she stops of her own accord. Miss Marrable has come down to the sixty-first.</p>
       <p><quote>You moved my sorting case,</quote> she says. You say yes, miss, and that there is one for her. She signs for it. She draws the cork with her teeth, which nobody present will ever be believed about, and unrolls the paper; and since her hands are not steady, and she holds it rather low, you break Rule Two as well.</p>
       <signpost>
        <line>I was only playing. I did not know they broke.</line>
        <line>I have kept yours dry.</line>
       </signpost>
       <p>A boat bumps against the step. <quote>Hello, old woman,</quote> says Ness.</p>
       <choice idref="sect46">If you saw the sisters, the rakers and the fleet of Keel all safely away, <link-text>turn to 46</link-text>.</choice>
       <choice idref="sect31">If there were any for whom you did not wait, <link-text>turn to 31</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect75">
      <meta><title>75</title></meta>
      <data>
       <p><quote>I said I was always somewhere on this road,</quote> she says, and hauls you both in by the collars. <quote>You’ve ruined my business, I hope you know. Two hundred gallons I had in stock.</quote> The rain is pouring off her hat and she cannot stop grinning.</p>
       <p>She has been round all the outlying farms since she saw the cloud, and sent them up to Highwater, goats and all. Now she puts the helm over, and the wagon goes up the road on two wheels with the Sea cantering behind. You sleep the whole way, under a tarpaulin, and restore 4 <typ class="attribute">ENDURANCE</typ> points. When she puts you down she offers you a Sloe Cordial, and asks what a person would need to know to run a ferry.</p>
       <choice idref="sect56"><link-text>Turn to 56</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect76">
      <meta><title>76</title></meta>
      <data>
       <p>Mr Dunnage has not shaved. He has the fern beside him on a camp stool, and his eye to the sights of a harpoon gun.</p>
       <p><quote>I have been reading the lease,</quote> he says. <quote>The Company holds the Floor <em>until the Sea shall have returned to Highwater</em>. She is three hundred yards short. If that bottle is never delivered, then in law she has not come back, and I own everything under her. I have never broken a law in my life, and I find that I have been saving up.</quote> He cocks the thing. Beyond him you can see the harbour stair, and a straight grey figure standing at the top. It would be a very long throw.</p>
       <choice idref="sect10">If you have the Date Stamp, <link-text>turn to 10</link-text>.</choice>
       <choice idref="sect14">If you have Plain Cover or Misgiving, and wish to draw his shot, <link-text>turn to 14</link-text>.</choice>
       <choice idref="sect45">If you run straight at him, <link-text>turn to 45</link-text>.</choice>
       <choice idref="sect65">If you throw the Bottle over his head, <link-text>turn to 65</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect77">
      <meta><title>77</title></meta>
      <data>
       <p>The wire twitches. The helmet comes up, with a noise like a millstone, and behind the little window there is nothing but white. It was a raker once, who had the saltbloom and was behind with his account. The Company found him a position.</p>
       <p>You snatch a rake from the wall, which serves as a Quarterstaff, and back away into the deepest part of the puddle.</p>
       <combat><enemy>Night Watchman</enemy><enemy-attribute class="combatskill">18</enemy-attribute><enemy-attribute class="endurance">24</enemy-attribute></combat>
       <p>It is past caring about the Official Stare. But the suit has perished at the knees, and the water is getting in: it loses 1 extra <typ class="attribute">ENDURANCE</typ> point in every round.</p>
       <choice idref="sect21">If you win, <link-text>turn to 21</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect78">
      <meta><title>78</title></meta>
      <data>
       <p><quote>That’s my carrier,</quote> says a voice. She pushes out between the legs of the front rank, with a folded leaf of your daybook hung round her neck on a string. It has been round every shed in the Pans, and most of them have it by heart.</p>
       <p>Wren climbs on a barrow. <quote>It said <em>I hope this finds you well</em>,</quote> she tells them. <quote>And it <em>did</em> find me. So they can find you, anywhere, and it needn’t be about money. I’m going to go and live somewhere and get another.</quote> She gets down, and walks off towards the east gate by herself, very small, not looking round. It is more than flesh can stand. Her shed goes after her, and then the next.</p>
       <choice idref="sect64"><link-text>Turn to 64</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect79">
      <meta><title>79</title></meta>
      <data>
       <p>Five hollows look up at you like a nest of young birds. <quote>All hands,</quote> says Mould, with sympathy, and you pass your boots out through the grating, one at a time. The floor is wet salt, and finds every blister that you have collected in two hundred miles. Lose 2 <typ class="attribute">ENDURANCE</typ> points.</p>
       <p>He will not play again, as you have nothing else he wants. But the boots are too small, and after struggling with them for a while he comes and leans his back against your door to get a better purchase, with his collar just by the grating. The water is over your ankles.</p>
       <choice idref="sect26">If you take hold of the collar, <link-text>turn to 26</link-text>.</choice>
       <choice idref="sect27">If you wait for a better chance, <link-text>turn to 27</link-text>.</choice>
      </data>
     </section>

     <section class="numbered" id="sect80">
      <meta><title>80</title></meta>
      <data>
       <p>Six hours later the tide goes out, and the whole town stands on the quay without breathing. Six hours after that it comes in again. There is some talk of making this an annual event, until the old people explain.</p>
       <illustration class="float">
        <meta><creator>Lorestone</creator><description>High water.</description></meta>
        <instance class="html" src="home.png" width="1170" height="780" mime-type="image/png"/>
       </illustration>
       <p>It rains on Tuesdays and most weekends. The wells sweeten. Miss Marrable has her desk moved to the window, and takes a day off, and is seen on the sands with a girl young enough to be her granddaughter, being shouted at to keep her legs straight. She writes to the Sea every week, nothing much, only the news. Over the post office door a man on a ladder has added three words to Rule Three, which now reads <em>The carrier does not wait, as a rule.</em></p>
       <p>You go down the harbour stair one morning with the bag on your hip, as far as there is stair. Three small girls are turning a rope on the quay. They have had to change the end.</p>
       <poetry>
        <line>Nine went for herring,</line>
        <line>Seven hugged the coast,</line>
        <line>Two dozen for the mackerel,</line>
        <line>And one came back by post.</line>
       </poetry>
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
   <section class="backmatter" id="kaimonastery">
    <meta><title>Poste Restante</title></meta>
    <data>
     <p>The Inspector writes out a ticket. Anything left in the Poste Restante will be kept until called for, through fire, war or, he supposes, flood. You will not be able to call for it before the end of this journey.</p>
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
