# Move it to see the trail: `kiln preview . MagicTrail --velocity 3,0,0 -o trail.gif`.
MagicTrail:
  Type: GameDataParticle
  Systems:
    wisps:
      MaxParticles: 12
      StartLifetime: 2
      StartSpeed: 0
      StartSize: 0.2
      StartColor: {Min: [0.8, 0.5, 1.5, 1], Max: [0.3, 1.2, 1.4, 1]}
      Emission: {RateOverTime: 3}
      Shape: {Type: Donut, Radius: 0.35, DonutRadius: 0.05, ArcMode: Loop, ArcSpeed: 1.85}
      VelocityOverLifetime: {Y: 0.45, OrbitalY: 300, Radial: -0.1}
      ColorOverLifetime: {Color: {Gradient: [[0, "#ffffff00"], [0.1, White], [0.8, White], [1, "#ffffff00"]]}}
      Trails:
        Lifetime: 0.3
        MinVertexDistance: 0.04
        WorldSpace: true
        WidthOverTrail: {Curve: [[0, 0.5], [1, 0]]}
      Renderer: {Material: SparkLook, TrailMaterial: BandLook}
    ribbon:
      MaxParticles: 100
      SimulationSpace: World
      StartLifetime: 0.6
      StartSpeed: 0
      StartSize: 0.3
      Emission: {RateOverDistance: 12}
      ColorOverLifetime: {Color: {Gradient: [[0, "#c0a0ff"], [1, "#4020ff00"]]}}
      Trails: {Mode: Ribbon, AttachRibbonsToTransform: true, WidthOverTrail: {Curve: [[0, 0], [0.12, 1], [1, 0.3]]}}
      Renderer: {RenderMode: None, TrailMaterial: BandLook}
    glitter:
      MaxParticles: 300
      SimulationSpace: World
      StartLifetime: {Min: 0.5, Max: 1}
      StartSpeed: 0.3
      StartSize: {Min: 0.05, Max: 0.15}
      StartColor: "#d0c0ff"
      Emission: {RateOverTime: 15, RateOverDistance: 25}
      Shape: {Type: Sphere, Radius: 0.2}
      InheritVelocity: {Curve: 0.25}
      LifetimeByEmitterSpeed: {Curve: {Curve: [[0, 1], [1, 0.5]]}, Range: [0, 10]}
      SizeOverLifetime: {Size: {Curve: [[0, 0], [0.2, 1], [1, 0]]}}
      Renderer: {Material: SparkLook}

# Motes that rise from a hero's skin, wherever his limbs are.
Enchantment:
  Type: GameDataParticle
  Systems:
    motes:
      MaxParticles: 200
      SimulationSpace: World
      StartLifetime: 0.8
      StartSpeed: 0.2
      StartSize: {Min: 0.06, Max: 0.18}
      StartColor: [0.6, 1, 1.5, 1]
      GravityModifier: -0.05
      Emission: {RateOverTime: 200}
      Shape: {Type: SkinnedMesh, Mesh: Squire, MeshShapeType: Triangle}
      SizeOverLifetime: {Size: {Curve: [[0, 1], [1, 0]]}}
      Renderer: {Material: SparkLook}
EnchantmentAura: {Type: GameDataActorParticle, Particle: Enchantment, Fade: true}
EnchantedSquire: {Type: GameDataUnit, Model: Squire, ActorArray: [EnchantmentAura]}
