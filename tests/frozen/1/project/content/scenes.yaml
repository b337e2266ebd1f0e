Tent:
  Type: GameDataPrefab
  Root:
    Properties: {Sleepers: 2, Loot: {Link: Coin}, Pegs: {List: [1, 2]}}
    Children:
      Lid: {Position: [0, 1, 0]}
      Flag: {Kind: Entity2D, Position: [1, 2], Rotation: 90}

Camp:
  Type: GameDataPrefab
  Root:
    Position: [10, 0, 0]
    Children:
      Guard: {Position: [1, 2, 3], Unit: Hero, Behaviours: {Patrol: {Speed: 2}}}
      Tent: {Prefab: Tent, Properties: {Sleepers: 3}, Overrides: {Lid: {Position: [0, 2, 0]}}}

Valley:
  Type: GameDataLevel
  Root:
    Children:
      Camp: {Prefab: Camp}
      Eye: {Behaviours: {Camera: {FieldOfView: 40}}}
      Rock: {Scope: Statue, Behaviours: {Body: {Motion: Static}, CollisionShape: {Shape: Sphere}}}

OpenChest:
  Type: GameDataSequence
  Concurrency: RejectPerSource
  Steps:
    - PlayTransient: Hit
    - Wait: 0.1s
    - Parallel: [{WaitFrames: 2}, {WaitUntil: {Condition: clicked, Timeout: 1s}}]
    - Tween: {Entity: ./Lid, Position: [0, 5, 0], Duration: 0.1s, Easing: Out}
    - Do: {Action: give, Arguments: {Count: 7}}
    - Repeat: {Count: 2, Steps: [{Publish: ChestOpened}]}
  OnCancel: [{Publish: ChestReset}]

Salute:
  Type: GameDataSequence
  Steps:
    - SetSlot: {Slot: mood, Actor: Flash}
    - PlayAnimation: {Clip: Strike}
    - PlaySound: Beep
    - Spawn: {Prefab: Tent, Name: Gift}
    - DoBlocking: bow
    - Sequence: [{StopAnimation: Normal}, {ClearSlot: mood}, {Free: Gift}]
