# The course of the game. Each sequence is played for the level, and the game starts a new `Wave`
# when either ends. The actions and conditions are in src/game.cpp.
Wave:
  Type: GameDataSequence
  Steps:
    - PlayTransient: {Link: WaveBanner, Entity: &banner ./Crane/Camera/Banner, Duration: 1.5s}
    - Wait: 1s
    - Repeat:
        Count: 4
        Steps:
          - Do: {Action: summon, Arguments: {Prefab: Slime, PerWave: 0.5}}
          - Wait: 1.2s
    - Do: {Action: summon, Arguments: {Prefab: King, PerWave: 0.34}}
    - WaitUntil: cleared
    - SetSlot: {Slot: lure, Actor: Lure, Entity: ./Chest}
    - SetSlot: {Slot: hint, Actor: ChestBanner, Entity: *banner}
    - WaitUntil: at_chest
    - ClearSlot: {Slot: lure, Entity: ./Chest}
    - ClearSlot: {Slot: hint, Entity: *banner}
    - PlayAnimation: {Clip: Cheer, Entity: ./Knight, Priority: 2, BodyPart: UpperBody}
    - Do: open_chest
    - Wait: 3s

Defeat:
  Type: GameDataSequence
  Steps:
    - PlayTransient: {Link: DefeatBanner, Entity: *banner, Duration: 2s}
    - PlayAnimation: {Clip: Fall, Entity: ./Knight, Priority: 2, Wait: true}

Letters: {Type: GameDataFont, Characters: ♥♡·}
ScoreText: {Type: GameDataActorText, Font: Letters, FontSize: 2.4, Color: "#fff0d0", Text: ""}
HeartsText: {Extends: ScoreText, FontSize: 5, Color: "#ff4858"}
HelpText: {Extends: ScoreText, FontSize: 1.9, Text: "WASD or arrows: run   ·   Space: sword   ·   E: lightning"}
WaveBanner: {Extends: ScoreText, FontSize: 5, Color: "#ffd878", Text: Here they come!}
ChestBanner: {Extends: WaveBanner, Text: The chest is yours}
DefeatBanner: {Extends: WaveBanner, Color: "#90f090", Text: Slimed!}
