# Each keeps about 100,000 particles alive; Skirmish does so as 1,000 instances.
Geyser:
  Type: GameDataParticle
  Culling: {Mode: AlwaysSimulate}
  Systems:
    spray:
      MaxParticles: 105000
      SimulationSpace: World
      StartLifetime: {Min: 1, Max: 3}
      StartSpeed: {Min: 6, Max: 9}
      GravityModifier: 1
      Emission: {RateOverTime: 50000}
      Shape: {Type: Cone, Angle: 20, Radius: 0.2}
      SizeOverLifetime: {Size: {Curve: [[0, 0.1], [0.4, 0.8], [1, 0.2]]}}
      ColorOverLifetime:
        Color: {Gradient: [[0, "#ffffff"], [0.3, "#c0e0ff"], [0.8, "#4080c080"], [1, "#20406000"]]}
      RotationOverLifetime: {Z: {Min: -120, Max: 120}}

Skirmish:
  Extends: Geyser
  Systems:
    spray: {MaxParticles: 130, Emission: {RateOverTime: 50}}

Gale:
  Extends: Geyser
  Systems:
    spray:
      Noise: {Strength: 2, Frequency: 0.4}
      LimitVelocityOverLifetime: {Drag: 0.4}
      Collision: {Planes: [{Position: [0, -1, 0]}], Bounce: 0.4}

Fireworks:
  Extends: Geyser
  Systems:
    spray:
      Emission: {RateOverTime: 2500}
      SubEmitters: [{Type: Birth, System: tail}, {Type: Death, System: stars}]
    tail: {MaxParticles: 60000, StartLifetime: 0.5, StartSpeed: 0, Emission: {RateOverTime: 20}}
    stars:
      MaxParticles: 60000
      StartLifetime: 1
      Shape: {Type: Sphere, Radius: 0.1}
      Emission: {Bursts: [{Count: 18}]}
