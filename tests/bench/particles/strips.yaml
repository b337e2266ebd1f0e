# Each has about 50,000 points.
Trails:
  Extends: Plain
  Systems:
    main:
      MaxParticles: 4000
      Emission: {RateOverTime: 1900}
      Trails:
        Lifetime: 0.25
        WidthOverTrail: {Curve: [[0, 1], [1, 0]]}
        ColorOverTrail: {Gradient: [[0, White], [0.5, Orange], [1, "#ff000000"]]}
      Renderer: {TrailMaterial: SparkLook}

ShortTrails:
  Extends: Trails
  Systems:
    main:
      MaxParticles: 16000
      Emission: {RateOverTime: 7500}
      Trails: {Lifetime: 0.03}
LingeringTrails: {Extends: Trails, Systems: {main: {Trails: {DieWithParticles: false}}}}
Ribbons:
  Extends: Plain
  Systems:
    main:
      MaxParticles: 52000
      Emission: {RateOverTime: 25000}
      Trails: {Mode: Ribbon, RibbonCount: 16, WidthOverTrail: {Curve: [[0, 1], [1, 0]]}}
      Renderer: {TrailMaterial: SparkLook}
Beams:
  Extends: Plain
  Systems:
    main:
      MaxParticles: 3200
      Emission: {RateOverTime: 1500}
      Beam: {EndPoint: [0, 0, 8], Segments: 16, Jitter: 0.3, JitterRate: 20}
