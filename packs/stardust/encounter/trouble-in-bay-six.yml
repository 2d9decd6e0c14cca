name: Trouble in Bay Six
img: systems/stardust-pdb6/assets/stardust/maps/bay-six.svg
caption: <p>One scene, ready to play.</p>
description: >-
  <p>A model-written first fight for Stardust RPG: a map, four characters, three foes and a page for the GM.</p>
actors:
  - { from: stardust/characters/ilse-varga, _id: $id(stardust/trouble-in-bay-six/ilse-varga) }
  - { from: stardust/characters/dorrun, _id: $id(stardust/trouble-in-bay-six/dorrun) }
  - { from: stardust/characters/tikka, _id: $id(stardust/trouble-in-bay-six/tikka) }
  - { from: stardust/characters/meridian, _id: $id(stardust/trouble-in-bay-six/meridian) }
  - { from: stardust/npcs/security-guard, _id: $id(stardust/trouble-in-bay-six/security-guard) }
  - { from: stardust/npcs/dock-thug, _id: $id(stardust/trouble-in-bay-six/dock-thug) }
scenes:
  - name: Trouble in Bay Six
    navigation: true
    width: 2000
    height: 1400
    padding: 0
    background: { src: &map systems/stardust-pdb6/assets/stardust/maps/bay-six.svg }
    # For an import that drops the background.
    flags: { stardust-pdb6: { map: *map } }
    grid: { type: 1, size: 100, distance: 2, units: m }
    tokenVision: false
    tokens:
      - name: Ilse Varga
        actorId: $id(stardust/trouble-in-bay-six/ilse-varga)
        texture: { src: systems/stardust-pdb6/assets/stardust/samples/astronaut-helmet.svg }
        x: 200
        y: 600
        <<: &crew
          actorLink: true
          disposition: 1
          displayName: 30
          displayBars: 50
          bar1: { attribute: stress }
          bar2: { attribute: strain }
      - name: Dorrun
        actorId: $id(stardust/trouble-in-bay-six/dorrun)
        texture: { src: systems/stardust-pdb6/assets/stardust/samples/rock-golem.svg }
        x: 300
        y: 700
        <<: *crew
      - name: Tikka
        actorId: $id(stardust/trouble-in-bay-six/tikka)
        texture: { src: systems/stardust-pdb6/assets/stardust/samples/praying-mantis.svg }
        x: 200
        y: 800
        <<: *crew
      - name: Meridian
        actorId: $id(stardust/trouble-in-bay-six/meridian)
        texture: { src: systems/stardust-pdb6/assets/stardust/samples/android-mask.svg }
        x: 100
        y: 700
        <<: *crew
      - name: Security Guard
        actorId: $id(stardust/trouble-in-bay-six/security-guard)
        texture: { src: systems/stardust-pdb6/assets/stardust/samples/police-officer-head.svg }
        x: 1200
        y: 500
        <<: &foe
          actorLink: false
          disposition: -1
          displayName: 30
          displayBars: 40
          bar1: { attribute: stress }
          bar2: { attribute: strain }
      - name: Dock Thug 1
        actorId: $id(stardust/trouble-in-bay-six/dock-thug)
        texture: { src: systems/stardust-pdb6/assets/stardust/samples/bandit.svg }
        x: 900
        y: 600
        <<: *foe
      - name: Dock Thug 2
        actorId: $id(stardust/trouble-in-bay-six/dock-thug)
        texture: { src: systems/stardust-pdb6/assets/stardust/samples/bandit.svg }
        x: 1100
        y: 1000
        <<: *foe
journal:
  - name: Trouble in Bay Six
    pages:
      - name: For the GM
        type: text
        text:
          content: >-
            <p>The crew's shuttle has been clamped over a debt that they have already paid. The guard who pocketed
            the money has hired two dock hands to make sure that nobody argues.</p>

            <h2>Setting up</h2>
            <p>Give each player ownership of a character. To start the fight, press Shift+G for the GM screen, tick
            everyone, press Add to fight, and begin the combat in the tracker. With fewer than three players,
            remove one thug.</p>

            <h2>The bay</h2>
            <ul>
            <li><p>One crate is weak cover, and two side by side are strong cover. Mark it on the token.</p></li>
            <li><p>The gantry along the north wall is high ground. Climbing it away from the stairs takes
            [[/sd str e4 t2]].</p></li>
            <li><p>A hit on the red fuel drums bursts them. Anyone within 4 m takes 15 Strain unless they pass
            [[/sd dex e4 t2]].</p></li>
            </ul>

            <h2>Ways through</h2>
            <ul>
            <li><p>Notice the thug behind the southern crates: [[/sd per e4 t2]].</p></li>
            <li><p>Convince the thugs that they will not be paid: [[/sd cha e5 t2]].</p></li>
            <li><p>Release the clamps from the console: [[/sd int e4 t3]].</p></li>
            </ul>
            <p>A thug is out of the fight at a major harm and the guard at a critical one, and the tracker marks them so.
            The guard also gives up once alone. Afterwards, try First Aid on the wounded,
            and pass eight hours of sleep aboard the shuttle.</p>
