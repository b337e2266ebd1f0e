# Each key at the left edge is an id. Any file of the project may link to it.

Squire:
  Type: GameDataModel
  Asset: /assets/squire.glb       # from the project's root; without the slash, from this file
  BirthStandDeathAnimation: {StandAnimation: Idle}
  Sockets:                        # every bone is a socket already; this adds one
    sword_tip: {Bone: hand_r, Offset: [0, 0, 0.9]}

Hero:
  Type: GameDataUnit
  Model: Squire
  ActorArray: [SwordSparks]       # what comes and goes with the unit

SwordSparks:
  Type: GameDataActorParticle
  Particle: Sparks
  Socket: sword_tip
  Fade: true                      # when the hero goes, the sparks in the air burn out

BigSwordSparks:
  Extends: SwordSparks            # the same, but for what is written here
  Scale: 2
