Arena:
  Type: GameDataLevel
  Root:
    Children:
      Yard: {Prefab: Yard}
      Chest: {Prefab: Chest, Position: [0, 0, -5]}
      Knight: {Unit: Hero, Position: [0, 0, 0], Behaviours: {Knight: {}}}
      Slimes: {}
      Music: {Scope: Theme}
      Crane:                      # the game moves it after the knight
        Children:
          Camera:
            Position: [0, 7.6, 10.2]
            Rotation: [-35, 0, 0]
            Behaviours: {Camera: {FieldOfView: 40, Near: 0.5, Far: 200}}
            Children:             # a metre away, the view is 73 cm high
              Hearts: {Scope: HeartsText, Position: [0, 0.32, -1]}
              Score: {Scope: ScoreText, Position: [0, 0.275, -1]}
              Banner: {Position: [0, -0.2, -1]}
              Help: {Scope: HelpText, Position: [0, -0.335, -1]}

Yard:
  Type: GameDataPrefab
  Root:
    Scope: Grounds
    Children:
      FarLeft: {Unit: Brazier, Position: [-3.3, 0, -6.5]}
      FarRight: {Unit: Brazier, Position: [3.3, 0, -6.5]}
      Left: {Unit: Brazier, Position: [-7.25, 0, -0.6]}
      Right: {Unit: Brazier, Position: [7.25, 0, -0.6]}
      NearLeft: {Unit: Brazier, Position: [-4, 0, 6.1]}
      NearRight: {Unit: Brazier, Position: [4, 0, 6.1]}
Grounds: {Type: GameDataActorScope, ActorArray: [Courtyard, Fireflies]}
CourtyardModel: {Type: GameDataModel, Asset: /assets/courtyard.glb}
Courtyard: {Type: GameDataActorModel, Model: CourtyardModel}

ThemeSound: {Type: GameDataSound, Asset: /assets/theme.wav, Category: Music, VolumeFactor: 0.35, FadeTime: 1s}
Theme: {Type: GameDataActorSound, Sound: [ThemeSound], Is2D: true}

BrazierModel: {Type: GameDataModel, Asset: /assets/brazier.glb}
Brazier: {Type: GameDataUnit, Model: BrazierModel, ActorArray: [Fire]}
Fire: {Type: GameDataActorParticle, Particle: FireEffect, Offset: [0, 1.7, 0]}
FireEffect:
  Type: GameDataParticle
  Systems:
    flames:
      Duration: 1s
      Prewarm: true
      MaxParticles: 40
      StartLifetime: {Min: 0.5, Max: 0.8}
      StartSpeed: {Min: 0.6, Max: 1.1}
      StartSize: {Min: 0.6, Max: 0.9}
      StartRotation: {Min: 0, Max: 360}
      Emission: {RateOverTime: 32}
      Shape: {Type: Cone, Angle: 3, Radius: 0.18}
      ForceOverLifetime: {Y: 1.8}
      SizeOverLifetime: {Size: {Curve: [[0, 0.7], [0.25, 1], [1, 0.2]]}}
      ColorOverLifetime:
        Color: {Gradient: [[0, "#ffd06000"], [0.15, "#ffa030c0"], [0.6, "#f05010a0"], [1, "#80100000"]]}
      TextureSheetAnimation: {NumTilesX: 2, NumTilesY: 2}
      Renderer: {Material: FlameLook}
    embers:
      Duration: 2s
      Prewarm: true
      MaxParticles: 16
      StartLifetime: {Min: 1, Max: 2}
      StartSpeed: {Min: 1, Max: 1.6}
      StartSize: 0.08
      Emission: {RateOverTime: 6}
      Shape: {Type: Cone, Angle: 18, Radius: 0.25}
      Noise: {Strength: 0.7, Frequency: 0.8}
      ColorOverLifetime: {Color: {Gradient: [[0, "#ffe090"], [1, "#ff400000"]]}}
      Renderer: {Material: GlowLook}
    light:                        # two that overlap, so it flickers
      Duration: 1s
      Prewarm: true
      MaxParticles: 3
      StartLifetime: 0.5
      StartSpeed: 0
      StartSize: 3
      StartColor: {Min: "#ffa04818", Max: "#ffb05820"}
      Emission: {RateOverTime: 4}
      Shape: {Type: Sphere, Radius: 0.1, Position: [0, 0.5, 0]}
      ColorOverLifetime: {Color: {Gradient: [[0, "#ffffff00"], [0.5, White], [1, "#ffffff00"]]}}
      Lights: {SizeAffectsRange: false, Range: 6.5, Intensity: 34}
      Renderer: {Material: GlowLook}

Fireflies: {Type: GameDataActorParticle, Particle: FirefliesEffect}
FirefliesEffect:
  Type: GameDataParticle
  Systems:
    flies:
      Prewarm: true
      MaxParticles: 80
      StartLifetime: {Min: 2, Max: 5}
      StartSpeed: 0
      StartSize: 0.14
      StartColor: "#d0ff80"
      Emission: {RateOverTime: 16}
      Shape: {Type: Circle, Radius: 11, RadiusThickness: 0.3, Position: [0, 1.2, 0]}
      Noise: {Strength: 0.6, Frequency: 0.4, ScrollSpeed: 0.3}
      ColorOverLifetime: {Color: {Gradient: [[0, "#ffffff00"], [0.5, White], [1, "#ffffff00"]]}}
      Renderer: {Material: GlowLook}
