# The scenes that move entities about. Try: kiln simulate samples/scenes Launch --time 4
Vault:
  Type: GameDataPrefab
  Root:
    Children:
      Chest: {Children: {Lid: {Position: [0, 0.5, 0]}}}
      Door: {Position: [4, 0, 0]}
      Camera: {Position: [0, 2, 8]}
Rocket: {Type: GameDataPrefab, Root: {Children: {Nozzle: {Position: [0, -2, 0]}}}}

# Its source is the chest.
OpenChest:
  Type: GameDataSequence
  Concurrency: RejectPerSource
  Steps:
    - WaitUntil: clicked
    - Tween: {Entity: ./Lid, Rotation: [-90, 0, 0], Duration: 0.6s, Easing: Out}
    - Publish: ChestOpened
    - Sequence: OpenDoor
  OnCancel:
    - Tween: {Entity: ./Lid, Rotation: [0, 0, 0], Duration: 0}
OpenDoor:
  Type: GameDataSequence
  Steps:
    - Tween: {Entity: ../Door, Position: [4, 3, 0], Duration: 1s}
  OnCancel:
    - Tween: {Entity: ../Door, Position: [4, 0, 0], Duration: 0}

EnterGiftBox:
  Type: GameDataSequence
  Steps:
    - Do: {Action: show, Arguments: {Widget: panel}}
LeaveGiftBox:
  Type: GameDataSequence
  Concurrency: ReplacePerSource
  Steps:
    - Wait: 0.2s
    - WaitUntil: away
    - Do: {Action: hide, Arguments: {Widget: panel}}

# Its source is the camera.
CloseUp:
  Type: GameDataSequence
  Concurrency: RejectPerSource
  Steps:
    - Do: {Action: hide, Arguments: {Widget: HUD}}
    - Tween: {Position: [0, 1.6, 1], Duration: 0.35s, Easing: InOut}
    - Do: {Action: show, Arguments: {Widget: dialogue}}
    - WaitUntil: {Condition: clicked, Timeout: 15s}
    - Sequence: RestoreView
  OnCancel:
    - Sequence: RestoreView
RestoreView:
  Type: GameDataSequence
  Steps:
    - Tween: {Position: [0, 2, 8], Duration: 0}
    - Do: {Action: hide, Arguments: {Widget: dialogue}}
    - Do: {Action: show, Arguments: {Widget: HUD}}

Launch:
  Type: GameDataSequence
  Concurrency: RejectPerSource
  Steps:
    - Spawn: {Prefab: Rocket, Position: [0, 2, -20]}
    - Repeat: {Count: 3, Steps: [{Publish: Countdown}, {Wait: 1s}]}
    - Parallel:
        - Publish: Liftoff
        - Tween: {Entity: Rocket, Position: [0, 100, 0], Relative: true, Duration: 4s, Easing: In}
        - Tween: {Entity: Rocket, Rotation: [0, 720, 0], Relative: true, Duration: 4s}
    - Free: Rocket
  OnCancel:
    - Free: Rocket
