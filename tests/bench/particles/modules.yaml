# 100,000 particles that only fall, and the same with one thing more.
Plain:
  Type: GameDataParticle
  Culling: {Mode: AlwaysSimulate}
  Systems:
    main:
      MaxParticles: 105000
      SimulationSpace: World
      StartLifetime: {Min: 1, Max: 3}
      StartSpeed: {Min: 6, Max: 9}
      StartSize: 0.1
      GravityModifier: 1
      Emission: {RateOverTime: 50000}
      Shape: {Type: Cone, Angle: 20, Radius: 0.2}

LocalSpace: {Extends: Plain, Systems: {main: {SimulationSpace: Local}}}
RandomStart:
  Extends: Plain
  Systems:
    main:
      StartSize: {Min: 0.1, Max: 0.2}
      StartColor: {Min: Red, Max: Yellow}
RingBuffer:
  Extends: Plain
  Systems:
    main:
      MaxParticles: 100000
      RingBufferMode: PauseUntilReplaced
LinearVelocity:
  Extends: Plain
  Systems:
    main:
      VelocityOverLifetime: {X: {Curve: [[0, 0.1], [0.4, 0.8], [1, 0.2]]}}
OrbitalVelocity:
  Extends: Plain
  Systems:
    main:
      VelocityOverLifetime: {OrbitalY: 90, Radial: 1}
SpeedModifier:
  Extends: Plain
  Systems:
    main:
      VelocityOverLifetime: {SpeedModifier: {Curve: [[0, 0.1], [0.4, 0.8], [1, 0.2]]}}
LimitVelocity:
  Extends: Plain
  Systems:
    main:
      LimitVelocityOverLifetime: {Limit: 5, Dampen: 0.2, Drag: 0.4}
InheritVelocity: {Extends: Plain, Systems: {main: {InheritVelocity: {Curve: 0.5}}}}
LifetimeByEmitterSpeed:
  Extends: Plain
  Systems:
    main:
      LifetimeByEmitterSpeed: {Curve: {Curve: [[0, 1], [1, 0.5]]}}
Force:
  Extends: Plain
  Systems:
    main:
      ForceOverLifetime: {X: {Curve: [[0, 0.1], [0.4, 0.8], [1, 0.2]]}}
RandomizedForce:
  Extends: Plain
  Systems:
    main:
      ForceOverLifetime: {X: {Min: -5, Max: 5}, Z: {Min: -5, Max: 5}, Randomized: true}
Noise: {Extends: Plain, Systems: {main: {Noise: {Strength: 2}}}}
NoiseOctaves: {Extends: Plain, Systems: {main: {Noise: {Strength: 2, OctaveCount: 3}}}}
OnePlane:
  Extends: Plain
  Systems:
    main:
      Collision: {Planes: [{Position: [0, -1, 0]}], Bounce: 0.4}
ThreePlanes:
  Extends: Plain
  Systems:
    main:
      Collision:
        Bounce: 0.4
        Planes:
          - {Position: [0, -1, 0]}
          - {Position: [-3, 0, 0], Normal: [1, 0, 0]}
          - {Position: [3, 0, 0], Normal: [-1, 0, 0]}
CollisionMessages: {Extends: OnePlane, Systems: {main: {Collision: {SendCollisionMessages: true}}}}

SizeOverLifetime:
  Extends: Plain
  Systems:
    main:
      SizeOverLifetime: {Size: {Curve: [[0, 0.1], [0.4, 0.8], [1, 0.2]]}}
SizeByAxis:
  Extends: Plain
  Systems:
    main:
      SizeOverLifetime: {SeparateAxes: true, X: {Curve: [[0, 0.1], [0.4, 0.8], [1, 0.2]]}}
LongCurve:
  Extends: Plain
  Systems:
    main:
      SizeOverLifetime:
        Size:
          Curve: [[0, 1], [0.05, 2], [0.1, 1], [0.15, 2], [0.2, 1], [0.25, 2], [0.3, 1],
                  [0.35, 2], [0.4, 1], [0.45, 2], [0.5, 1], [0.55, 2], [0.6, 1], [0.65, 2],
                  [0.7, 1], [0.75, 2], [0.8, 1], [0.85, 2], [0.9, 1], [0.95, 2], [1, 1]]
SizeBySpeed:
  Extends: Plain
  Systems:
    main:
      SizeBySpeed: {Size: {Curve: [[0, 0.1], [0.4, 0.8], [1, 0.2]]}, Range: [0, 10]}
ColorOverLifetime:
  Extends: Plain
  Systems:
    main:
      ColorOverLifetime: {Color: {Gradient: [[0, White], [0.3, Yellow], [0.8, Red], [1, Black]]}}
ColorBySpeed:
  Extends: Plain
  Systems:
    main:
      ColorBySpeed:
        Color: {Gradient: [[0, White], [0.3, Yellow], [0.8, Red], [1, Black]]}
        Range: [0, 10]
RotationOverLifetime:
  Extends: Plain
  Systems:
    main:
      RotationOverLifetime: {Z: {Min: -120, Max: 120}}
RotationByAxis:
  Extends: Plain
  Systems:
    main:
      RotationOverLifetime: {SeparateAxes: true, X: 90, Y: 45, Z: {Min: -120, Max: 120}}
RotationBySpeed:
  Extends: Plain
  Systems:
    main:
      RotationBySpeed: {Z: {Curve: [[0, 0], [1, 360]]}, Range: [0, 10]}
TextureSheet:
  Extends: Plain
  Systems:
    main:
      TextureSheetAnimation: {NumTilesX: 8, NumTilesY: 8}
CustomData:
  Extends: Plain
  Systems:
    main:
      CustomData: {Custom1: {Vector: {X: {Curve: [[0, 0.1], [0.4, 0.8], [1, 0.2]]}}}}
Lights: {Extends: Plain, Systems: {main: {Lights: {Ratio: 0.1, MaxLights: 20}}}}

NotDrawn: {Extends: Plain, Systems: {main: {Renderer: {RenderMode: None}}}}
Stretch: {Extends: Plain, Systems: {main: {Renderer: {RenderMode: Stretch, VelocityScale: 0.1}}}}
Horizontal: {Extends: Plain, Systems: {main: {Renderer: {RenderMode: HorizontalBillboard}}}}
Vertical: {Extends: Plain, Systems: {main: {Renderer: {RenderMode: VerticalBillboard}}}}
AlignedLocal: {Extends: Plain, Systems: {main: {Renderer: {Alignment: Local}}}}
OneMesh: {Extends: Plain, Systems: {main: {Renderer: {RenderMode: Mesh, Meshes: [Squire]}}}}
TwoMeshes:
  Extends: Plain
  Systems:
    main:
      Renderer: {RenderMode: Mesh, Meshes: [Squire, Squire]}
SortDistance: {Extends: Plain, Systems: {main: {Renderer: {SortMode: Distance}}}}
SortDepth: {Extends: Plain, Systems: {main: {Renderer: {SortMode: Depth}}}}
SortOldestInFront: {Extends: Plain, Systems: {main: {Renderer: {SortMode: OldestInFront}}}}
SortYoungestInFront: {Extends: Plain, Systems: {main: {Renderer: {SortMode: YoungestInFront}}}}

# The benchmark binds a service to each of these names.
WindField:
  Extends: Plain
  Systems:
    main:
      ExternalForces: {InfluenceFilter: List, Influences: [wind]}
AttractorField:
  Extends: Plain
  Systems:
    main:
      ExternalForces: {InfluenceFilter: List, Influences: [attractor]}
VortexField:
  Extends: Plain
  Systems:
    main:
      ExternalForces: {InfluenceFilter: List, Influences: [vortex]}
WorldPlane: {Extends: Plain, Systems: {main: {Collision: {Type: World, World: plane, Bounce: 0.4}}}}
WorldSphere:
  Extends: Plain
  Systems:
    main:
      Collision: {Type: World, World: sphere, Bounce: 0.4}
WorldBox: {Extends: Plain, Systems: {main: {Collision: {Type: World, World: box, Bounce: 0.4}}}}
WorldCapsule:
  Extends: Plain
  Systems:
    main:
      Collision: {Type: World, World: capsule, Bounce: 0.4}
WorldAll: {Extends: Plain, Systems: {main: {Collision: {Type: World, World: all, Bounce: 0.4}}}}
TriggerSphere:
  Extends: Plain
  Systems:
    main:
      Trigger: {Colliders: [sphere], Inside: Ignore, Enter: Callback}
TriggerBox:
  Extends: Plain
  Systems:
    main:
      Trigger: {Colliders: [box], Inside: Ignore, Enter: Callback}
