name: The Silent Relay
img: systems/stardust-pdb6/assets/pdb6/maps/relay.svg
caption: <p>One scene, ready to play.</p>
description: >-
  <p>A model-written first fight for PDB-6: a map, four characters, three foes and a page for the GM.</p>
actors:
  - { from: pdb6/characters/bram-okoro, _id: $id(pdb6/the-silent-relay/bram-okoro) }
  - { from: pdb6/characters/nix, _id: $id(pdb6/the-silent-relay/nix) }
  - { from: pdb6/characters/oriel, _id: $id(pdb6/the-silent-relay/oriel) }
  - { from: pdb6/characters/sefa-lindqvist, _id: $id(pdb6/the-silent-relay/sefa-lindqvist) }
  - { from: pdb6/enemies/raider, _id: $id(pdb6/the-silent-relay/raider) }
  - { from: pdb6/enemies/scrap-drone, _id: $id(pdb6/the-silent-relay/scrap-drone) }
scenes:
  - name: The Silent Relay
    navigation: true
    width: 2000
    height: 1400
    padding: 0
    background: { src: &map systems/stardust-pdb6/assets/pdb6/maps/relay.svg }
    # For an import that drops the background.
    flags: { stardust-pdb6: { map: *map } }
    grid: { type: 1, size: 100, distance: 2, units: m }
    tokenVision: false
    tokens:
      - name: Bram Okoro
        actorId: $id(pdb6/the-silent-relay/bram-okoro)
        texture: { src: systems/stardust-pdb6/assets/pdb6/samples/sergeant.svg }
        x: 300
        y: 700
        <<: &crew
          actorLink: true
          disposition: 1
          displayName: 30
          displayBars: 50
          bar1: { attribute: life }
          bar2: { attribute: stamina }
      - name: Nix
        actorId: $id(pdb6/the-silent-relay/nix)
        texture: { src: systems/stardust-pdb6/assets/pdb6/samples/hoodie.svg }
        x: 200
        y: 800
        <<: *crew
      - name: Oriel
        actorId: $id(pdb6/the-silent-relay/oriel)
        texture: { src: systems/stardust-pdb6/assets/pdb6/samples/meditation.svg }
        x: 300
        y: 900
        <<: *crew
      - name: Sefa Lindqvist
        actorId: $id(pdb6/the-silent-relay/sefa-lindqvist)
        texture: { src: systems/stardust-pdb6/assets/pdb6/samples/doctor-face.svg }
        x: 100
        y: 700
        <<: *crew
      - name: Raider
        actorId: $id(pdb6/the-silent-relay/raider)
        texture: { src: systems/stardust-pdb6/assets/pdb6/samples/bandit.svg }
        x: 1400
        y: 600
        <<: &foe
          actorLink: false
          disposition: -1
          displayName: 30
          displayBars: 40
          bar1: { attribute: life }
          bar2: { attribute: stamina }
      - name: Scrap drone 1
        actorId: $id(pdb6/the-silent-relay/scrap-drone)
        texture: { src: systems/stardust-pdb6/assets/pdb6/samples/delivery-drone.svg }
        x: 900
        y: 400
        <<: *foe
      - name: Scrap drone 2
        actorId: $id(pdb6/the-silent-relay/scrap-drone)
        texture: { src: systems/stardust-pdb6/assets/pdb6/samples/delivery-drone.svg }
        x: 1300
        y: 900
        <<: *foe
journal:
  - name: The Silent Relay
    pages:
      - name: For the GM
        type: text
        text:
          content: >-
            <p>A desert relay station has gone quiet, and a convoy is driving into a storm that it cannot be warned
            about. A raider and two drones are stripping the station, whose keeper is locked in a store room.</p>

            <h2>Setting up</h2>
            <p>Give each player ownership of a character. To start the fight, press Shift+G for the GM screen, tick
            everyone, press Add to fight, and begin the combat in the tracker. Fights are deadly: with fewer than
            three players, remove a drone.</p>

            <h2>The station</h2>
            <ul>
            <li><p>Rocks and furniture allow half cover, and the walls full cover.</p></li>
            <li><p>The transmitter is in the north-east room, and the keeper in the south-east one.</p></li>
            <li><p>Scrambling onto the roof takes [[/pdb agility easy]].</p></li>
            </ul>

            <h2>Ways through</h2>
            <ul>
            <li><p>Spot the drone outside before it spots you: [[/pdb perception easy]].</p></li>
            <li><p>Talk the raider into leaving with the loot so far: [[/pdb diplomacy medium]].</p></li>
            <li><p>Bring the transmitter back: [[/pdb electronics easy]].</p></li>
            </ul>
            <p>The drones shut down when the raider falls. Afterwards, ask for [[/pdb endurance easy]] to avoid losing
            1 Stamina, rest the party, and award a point.</p>
