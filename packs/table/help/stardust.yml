name: Playing Stardust RPG
flags: { stardust-pdb6: { game: stardust } }
pages:
  - name: Quick start
    type: text
    sort: 100
    text:
      content: >-
        <p>Try it now: [[/sd 4 e4 t2 r1]] rolls four dice and wants two of them to show 4 or more. It comes with one
        reroll: click a failed die on the card in chat, unless fast play has spent it for you.</p>
        <p>For a one-minute tour of the character sheet, open Tour Management in the Settings tab.</p>

        <h2>As a player</h2>
        <ol>
        <li><p><strong>Get a character.</strong> Ask the GM for a blank one or a ready one, such as
        @UUID[$uuid(stardust/characters/ilse-varga)]{Ilse Varga}. A blank sheet lists what to fill in under Start
        here. Pick skills, weapons and gear with the book buttons, then press Done. The printer button puts it on
        paper.</p></li>
        <li><p><strong>Roll.</strong> Click a stat or a skill. The dialog shows your exact chance and what applies.
        Shift-click to roll at once.</p></li>
        <li><p><strong>Attack.</strong> Target a token by pointing at it and pressing T, then click a weapon. Range,
        cover and the rest are filled in, and you can change them under More options.</p></li>
        <li><p><strong>Get hurt.</strong> A card that affects you shows what will happen and an Apply button. With fast
        play a hit applies itself. Undo takes it back.</p></li>
        </ol>

        <h2>As the GM</h2>
        <ol>
        <li><p>Import @UUID[$uuid(stardust/encounter/trouble-in-bay-six)]{Trouble in Bay Six} for a map, a crew and their
        opposition. Its page in the Journal tab says how to run it. Give each player ownership of a character.</p></li>
        <li><p>To attack with an enemy, point at its victim and press T. Then right-click the enemy and choose an
        attack.</p></li>
        <li><p>Right-click any token to roll for it, hurt or heal it, or mark its cover and stance.</p></li>
        <li><p>Press Shift+G for the GM screen, to see everyone at once, start a fight and ask for rolls. It makes
        enemies under Prepare, and rests the party with Pass time, under Between fights.</p></li>
        <li><p>Fast play and house rules are in the game settings.</p></li>
        </ol>

        <h2>From chat or a journal</h2>
        <table>
        <thead><tr><th>Type</th><th>Try it</th><th>Rolls</th></tr></thead>
        <tbody>
        <tr><td><code>/sd 5 e4 t2 r1</code></td><td>[[/sd 5 e4 t2 r1]]</td><td>Pool 5, Effort 4, Target 2, one reroll</td></tr>
        <tr><td><code>/sd dex e5 t2</code></td><td>[[/sd dex e5 t2]]</td><td>Dexterity of your token or character</td></tr>
        <tr><td><code>/sd 0 e3 t1</code></td><td>[[/sd 0 e3 t1]]</td><td>Pool 0</td></tr>
        </tbody>
        </table>
        <p>Type <code>/sd help</code> for the rest. In a journal, put a command in double square brackets to make it a
        button.</p>
        <p><em>This help and the samples in the compendia are model-written, and are not the game's author's.</em></p>
  - name: Rules summary
    type: text
    sort: 200
    text:
      content: >-
        <p>This is a model-written summary of <a href="https://stardustverse.neocities.org/stardust_rpg.html">Stardust
        RPG</a>, not its author's text. <strong>Ruling</strong> marks a gap that this system filled, and <strong>House
        rule</strong> a game setting.</p>

        <h2>Checks</h2>
        <p>Roll as many six-sided dice as your <strong>Pool</strong>, which is usually a stat. Each die that reaches the
        <strong>Effort</strong> is a success, and you pass with <strong>Target</strong> successes: [[/sd 4 e4 t2]].</p>
        <ul>
        <li><p>The stats are Strength, Dexterity, Intelligence, Perception and Charisma. A human starts with 4 in each.</p></li>
        <li><p>At Pool 0 or less, throw one die twice and keep the lower face. A stat of X always fails.</p></li>
        <li><p>Each point in a skill or its group buys one reroll of one die. <strong>Ruling:</strong> only failed dice
        are rerolled. <strong>House rule:</strong> the best group counts, or all of them.</p></li>
        <li><p>Effort stays between 1 and 6, and each step beyond either end adds a die. <strong>House rule:</strong>
        steps above 6 raise the Target instead, so that a harder task is never likelier to succeed.</p></li>
        </ul>

        <h2>Attacks</h2>
        <p>An attack starts at Effort 4, and range, cover, movement, light, size, the weapon and your Strain move it.
        <strong>Ruling:</strong> shooting rolls Dexterity, striking rolls Strength, and the GM sets the order of turns.
        Subtract the weapon's Accuracy from your successes:</p>
        <table>
        <thead><tr><th>Difference</th><th>Result</th></tr></thead>
        <tbody>
        <tr><td>5 or more</td><td>Critical hit</td></tr>
        <tr><td>0 to 4</td><td>Hit</td></tr>
        <tr><td>−2 or −1</td><td>Graze</td></tr>
        <tr><td>−4 or −3</td><td>Miss</td></tr>
        <tr><td>−5 or less</td><td>Critical miss (<strong>Ruling</strong> for exactly −5)</td></tr>
        </tbody>
        </table>
        <p>The weapon says what each result does. An immobilised or unsuspecting target takes a critical hit with no roll.</p>
        <p>The range brackets are Melee (under 1 m), Point-Blank (to 3 m), Close (to 50 m), Medium (to 400 m), Far (to
        1,500 m) and Horizon. Each bracket outside a ranged weapon's own adds 1 Effort.</p>

        <h2>Harms</h2>
        <p>You have room for three minor, three major and three critical harms. One that finds its track full moves up.
        A fourth critical harm kills you if it is physical, and takes away your control if it is mental; the GM decides
        an abstract one.</p>

        <h2>Stress and Strain</h2>
        <p>Each has a cap of 100. Reaching 30%, 60% and 100% of it gives a minor, a major and a critical harm: mental
        for Stress, physical for Strain. Stress past the cap turns into Strain, and each 20 Strain past the cap is
        another critical harm. <strong>Ruling:</strong> a threshold fires every time you cross it upwards.</p>

        <h2>Recovery</h2>
        <table>
        <thead><tr><th>Each hour</th><th>Stress, if out of danger</th><th>Strain</th></tr></thead>
        <tbody>
        <tr><td>Active</td><td>4</td><td>1</td></tr>
        <tr><td>Resting</td><td>4</td><td>2</td></tr>
        <tr><td>Recreating</td><td>8</td><td>2</td></tr>
        <tr><td>Favourite activity</td><td>12</td><td>2</td></tr>
        <tr><td>Sleeping</td><td>4</td><td>4</td></tr>
        </tbody>
        </table>
        <p>Waking from proper sleep halves Stress, and a hospital stay clears Strain. A passed First Aid check removes
        its successes from Strain, with one attempt for each injury; Counseling and Encouragement remove theirs from
        Stress. <strong>Ruling:</strong> these checks start at Effort 4 and Target 1, and a fight counts as danger.</p>
