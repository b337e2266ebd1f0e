Clang: {Type: GameDataSound, Asset: /assets/clang.wav, Category: Combat}

SwordClang:
  Type: GameDataActorSound
  Sound: [Clang]                  # list several, and each play picks one
  LoopCount: 1

# A scope is a group of actors with no body. The game spawns this one where a blow lands.
Hit:
  Type: GameDataActorScope
  ActorArray: [SwordClang]
