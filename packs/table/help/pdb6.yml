name: Playing PDB-6
flags: { stardust-pdb6: { game: pdb6 } }
pages:
  - name: Quick start
    type: text
    sort: 100
    text:
      content: >-
        <p>Try it now: [[/pdb 4 easy]] rolls four dice and wants two successes. The card appears in chat.</p>
        <p>For a one-minute tour of the character sheet, open Tour Management in the Settings tab.</p>

        <h2>As a player</h2>
        <ol>
        <li><p><strong>Get a character.</strong> Ask the GM for a blank one or a ready one. A blank sheet lists what to
        fill in under Start here: choose a starting level, click skill pips and add feats while it counts your points, or
        have it make a random character. Then press Done. The printer button puts it on paper.</p></li>
        <li><p><strong>Roll.</strong> Click a skill. The dialog shows your exact chance and what applies. Shift-click
        to roll at once.</p></li>
        <li><p><strong>Attack.</strong> Target a token by pointing at it and pressing T, then attack from your sheet. In
        a fight, a roll spends one of your action pips.</p></li>
        <li><p><strong>Get hurt.</strong> A card that affects you shows what will happen and an Apply button. With fast
        play a hit applies itself. Undo takes it back.</p></li>
        </ol>

        <h2>As the GM</h2>
        <ol>
        <li><p>Import @UUID[$uuid(pdb6/encounter/the-silent-relay)]{The Silent Relay} for a map, a party and their
        opposition. Its page in the Journal tab says how to run it. Give each player ownership of a character.</p></li>
        <li><p>To attack with an enemy, point at its victim and press T. Then right-click the enemy and choose an
        attack.</p></li>
        <li><p>Right-click any token to roll for it, hurt or heal it, or set a condition.</p></li>
        <li><p>Press Shift+G for the GM screen, to see everyone at once, start a fight and ask for rolls. It makes
        enemies or a whole adventure under Prepare, and rests the party and awards points under Between fights.</p></li>
        <li><p>Fast play and house rules are in the game settings.</p></li>
        </ol>

        <h2>From chat or a journal</h2>
        <table>
        <thead><tr><th>Type</th><th>Try it</th><th>Rolls</th></tr></thead>
        <tbody>
        <tr><td><code>/pdb 4 d3</code></td><td>[[/pdb 4 d3]]</td><td>Four dice against difficulty 3</td></tr>
        <tr><td><code>/pdb combat medium</code></td><td>[[/pdb combat medium]]</td><td>Combat of your token or character</td></tr>
        <tr><td><code>/pdb 3 easy adv</code></td><td>[[/pdb 3 easy adv]]</td><td>Three dice with advantage</td></tr>
        </tbody>
        </table>
        <p>Type <code>/pdb help</code> for the rest. In a journal, put a command in double square brackets to make it a
        button.</p>
        <p><em>This help and the samples in the compendia are model-written, and are not the game's author's.</em></p>
  - name: Rules summary
    type: text
    sort: 200
    text:
      content: >-
        <p>This is a model-written summary of <a href="https://aliburakozkaya.com/gm/pdb6">PDB-6</a>, not its author's
        text. <strong>Ruling</strong> marks a gap that this system filled, and <strong>House rule</strong> a game
        setting.</p>

        <h2>Characters</h2>
        <p>You start with 10 to 50 points, as the GM chooses. Points that you keep back are hidden talents, to reveal in
        play. Life and Stamina equal your Endurance, and Sanity your Reasoning.</p>
        <table>
        <thead><tr><th>Skill level</th><th>Dice</th><th>Total cost</th></tr></thead>
        <tbody>
        <tr><td>Untrained</td><td>1</td><td>0</td></tr>
        <tr><td>Novice</td><td>2</td><td>1</td></tr>
        <tr><td>Apprentice</td><td>3</td><td>3</td></tr>
        <tr><td>Proficient</td><td>4</td><td>6</td></tr>
        <tr><td>Expert</td><td>5</td><td>10</td></tr>
        <tr><td>Master</td><td>6</td><td>15</td></tr>
        </tbody>
        </table>
        <p>Doctor, Computers, Electronics and powers cannot be rolled untrained. The feats cost 1 for Veteran, 2 for a
        Proficiency, 4 for a Focus, 6 for a Power or a Trait, and 2, 5 or 10 for Equipment.</p>

        <h2>Checks</h2>
        <p>Roll your skill's dice. Each 4, 5 or 6 is a success, and each pair of sixes is one more. Meet the difficulty
        to pass, from Very Easy (1) through Medium (3) to Impossible (7): [[/pdb 5 medium]].</p>
        <ul>
        <li><p>Advantage or disadvantage is up to two dice either way. Dice past the tenth succeed without a roll.</p></li>
        <li><p>If no rolled die succeeds, you fail critically, whatever your bonuses.</p></li>
        <li><p>In an opposed check, more successes win. <strong>Ruling:</strong> a tie changes nothing.</p></li>
        </ul>

        <h2>Fights</h2>
        <p>You have three actions a turn, and one moves you four or five squares. Checks that share an action lose a
        success each; a check that takes two actions gains one. The GM sets the order. <strong>House rule:</strong> a
        skill roll sets it.</p>
        <p>Any skill can attack Life, Stamina, Sanity or actions. Your successes must exceed the target's Defense:</p>
        <table>
        <thead><tr><th>Exceeds it by</th><th>Damage</th></tr></thead>
        <tbody>
        <tr><td>1 or 2</td><td>1</td></tr>
        <tr><td>3 or 4</td><td>2</td></tr>
        <tr><td>5 or more</td><td>3</td></tr>
        </tbody>
        </table>
        <p>Defense adds up equipment, traits and defensive actions. Half cover gives 1 and full cover 2, until your next
        turn, and defensive actions give at most 5 together. <strong>Ruling:</strong> only the best item and the best
        trait count. With a Proficient skill you can spend an action on an ambush, and roll when it is sprung.</p>

        <h2>Getting hurt</h2>
        <table>
        <thead><tr><th>Health</th><th>Half lost</th><th>At 0</th></tr></thead>
        <tbody>
        <tr><td>Life</td><td>Crippled</td><td>Dead</td></tr>
        <tr><td>Stamina</td><td>Tired</td><td>Unconscious</td></tr>
        <tr><td>Sanity</td><td>Stunned</td><td>Insane</td></tr>
        </tbody>
        </table>
        <p>Crippled, Tired, Stunned, Distracted, Confused and Bleeding each cost one action, and one success on every
        check. Bleeding also takes 1 Life at the end of your turn until a Doctor check stops it. <strong>House
        rule:</strong> an Endurance check can stave off death.</p>
        <p>A Doctor check heals half its successes, and a rest restores Stamina and powers. <strong>Ruling:</strong>
        halves round down, and checks to stabilise, to survive, or to keep your Stamina or Sanity start at Easy.</p>
