SparkSprite: {Type: GameDataTexture, Asset: /assets/spark.png, Wrap: Clamp}
SparkLook: {Type: GameDataMaterial, Texture: SparkSprite, Blend: Additive}

Sparks:
  Type: GameDataParticle
  Systems:                        # a module, such as Shape, is on when it is written
    sparks:
      Duration: 1s
      Loop: true
      SimulationSpace: World      # they stay behind as the sword moves
      StartLifetime: {Min: 0.4s, Max: 0.9s}
      StartSpeed: {Min: 1, Max: 3}
      StartSize: 0.06
      GravityModifier: 0.6
      Emission: {RateOverTime: 60, Bursts: [{Time: 0, Count: 20}]}
      Shape: {Type: Cone, Angle: 35, Radius: 0.02}
      SizeOverLifetime: {Size: {Curve: [[0, 1], [0.7, 0.8], [1, 0]]}}
      ColorOverLifetime: {Color: {Gradient: [[0, "#fff4c0"], [0.5, "#ffa030"], [1, "#ff400000"]]}}
      Renderer: {RenderMode: Billboard, Material: SparkLook}
