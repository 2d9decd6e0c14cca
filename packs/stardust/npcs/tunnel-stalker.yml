name: Tunnel Stalker
type: stardustNpc
img: systems/stardust-pdb6/assets/stardust/samples/alien-bug.svg
prototypeToken:
  name: Tunnel Stalker
  texture:
    src: systems/stardust-pdb6/assets/stardust/samples/alien-bug.svg
  actorLink: false
  disposition: -1
  bar1:
    attribute: stress
  bar2:
    attribute: strain
  displayBars: 40
  displayName: 30
system:
  biography: <p>A horse-sized, venomous predator that hunts by vibration and hates bright light.</p>
  stats:
    str:
      value: 6
    dex:
      value: 5
    int:
      value: 1
    per:
      value: 5
    cha:
      value: 1
  groups:
    - id: athletics
      points: 2
  silhouette: 1
  strain:
    cap: 140
items:
  - from: stardust/skills/brawling
    system:
      points: 1
  - from: stardust/skills/stealth
    system:
      points: 2
  - from: stardust/skills/tracking
    system:
      points: 2
  - name: Mandibles
    type: stardustWeapon
    img: systems/stardust-pdb6/assets/stardust/samples/insect-jaws.svg
    system:
      ranged: false
      natural: true
      stat: str
      skill: Brawling
      accuracy: 4
      effective:
        near: melee
        far: melee
      outcomes:
        criticalMiss:
          tier: ""
        miss:
          tier: ""
        graze:
          tier: minor
          name: Raked
          strain: 5
          stress: 5
        hit:
          tier: major
          name: Mauled
          strain: 10
          strainStat: str
          stress: 10
          status: Poisoned
        criticalHit:
          tier: critical
          name: Crushed
          strain: 30
          strainStat: str
          stress: 20
          status: Poisoned
