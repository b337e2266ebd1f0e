# Each `Cell...` is one way of drawing, in a square of 2 m. They lie in order of likeness, since the
# comparison must tell each from the next.
CellRest: {Type: GameDataActorModel, Model: RestingKnight, Offset: [0, -0.85, 0], Scale: 0.9}
CellSkinned: {Extends: CellRest, Model: RunningKnight}
CellMirrored: {Extends: CellSkinned, ScaleVector: [-1, 1, 1]}
RestingKnight: {Type: GameDataModel, Asset: /assets/knight.glb}
RunningKnight: {Extends: RestingKnight, BirthStandDeathAnimation: {StandAnimation: Run}}

CellUnmorphed: {Type: GameDataActorModel, Model: RestingSlime, Offset: [0, -0.5, 0], Scale: 1.3}
CellMorphed: {Extends: CellUnmorphed, Model: HoppingSlime}
CellHighlight: {Type: GameDataActorScope, ActorArray: [CellMorphed, Tint]}
CellMaterial: {Type: GameDataActorScope, ActorArray: [CellMorphed, Coat]}
RestingSlime: {Type: GameDataModel, Asset: /assets/slime.glb}
HoppingSlime: {Extends: RestingSlime, BirthStandDeathAnimation: {StandAnimation: Hop}}
Tint: {Type: GameDataActorHighlight, From: [2, 0.5, 1, 1], To: [2, 0.5, 1, 1]}
Coat: {Type: GameDataActorMaterial, Material: Paint}
Paint: {Type: GameDataMaterial, Blend: Opaque, Color: "#ff80ff"}

CellTextured: {Type: GameDataActorModel, Model: Poster}
Poster: {Type: GameDataModel, Asset: /poster.glb}
CellText: {Type: GameDataActorText, Text: "Ag\n星", FontSize: 70, Color: "#ffe080"}

# A picture with no symmetry, whose alpha goes from nothing to full.
Card: {Type: GameDataTexture, Asset: /card.png, Wrap: Clamp}
Alpha: {Type: GameDataMaterial, Texture: Card}
Opaque: {Extends: Alpha, Blend: Opaque}
Cutout: {Extends: Alpha, Blend: Cutout}
Premultiplied: {Extends: Alpha, Blend: Premultiplied}
Additive: {Extends: Alpha, Blend: Additive}
Multiply: {Extends: Alpha, Blend: Multiply}
Lit: {Extends: Opaque, Lit: true}

One:
  Type: GameDataParticle
  Systems:
    it: &one
      Loop: false
      MaxParticles: 1
      StartLifetime: 10
      StartSpeed: 0
      StartSize: 1.2
      Emission: {Bursts: [{Count: 1}]}
      Renderer: {Material: Opaque}
Cutouts: {Extends: One, Systems: {it: {Renderer: {Material: Cutout}}}}
Alphas: {Extends: One, Systems: {it: {Renderer: {Material: Alpha}}}}
Premultiplieds: {Extends: One, Systems: {it: {Renderer: {Material: Premultiplied}}}}
Additives: {Extends: One, Systems: {it: {Renderer: {Material: Additive}}}}
Multiplies: {Extends: One, Systems: {it: {Renderer: {Material: Multiply}}}}
Dim: {Extends: One, Systems: {it: {StartColor: [1, 0.3, 0.2, 1]}}}
Bright: {Extends: One, Systems: {it: {StartColor: [2, 0.6, 0.4, 1]}}}
Tiled: {Extends: One, Systems: {it: {TextureSheetAnimation: {NumTilesX: 2, NumTilesY: 2, StartFrame: 2}}}}
Flipped: {Extends: One, Systems: {it: {StartRotation: 30, Renderer: {Flip: [1, 0, 0]}}}}
Vertical: {Extends: One, Systems: {it: {Renderer: {RenderMode: VerticalBillboard}}}}
Horizontal: {Extends: One, Systems: {it: {Renderer: {RenderMode: HorizontalBillboard}}}}
Stretched:
  Extends: One
  Systems: {it: {StartSize: 0.5, StartSpeed: 3, Shape: {Angle: 0, Radius: 0, Rotation: [0, 0, 60]}, Renderer: {RenderMode: Stretch}}}
Shaded: {Extends: One, Systems: {it: {StartColor: "#a0a0a0", Renderer: {Material: Lit}}}}
Lamplit:
  Extends: Shaded
  Systems:
    lamp:
      <<: *one
      StartSize: 1
      StartColor: "#ffc080"
      Shape: {Type: Sphere, Radius: 0, Position: [0, 0.25, 0.45]}
      Lights: {Range: 1.1, Intensity: 5}
      Renderer: null
Rigid:
  Extends: One
  Systems: {it: {StartRotation: 20, Renderer: {RenderMode: Mesh, Meshes: [Poster], Alignment: World, Material: null}}}
Jointed: {Extends: Rigid, Systems: {it: {StartSize: 1, Renderer: {Meshes: [RestingSlime]}}}}
Beam:
  Extends: One
  Systems: {it: {StartSize: 0.7, Beam: {SourcePoint: [-0.7, -0.4, 0], EndPoint: [0.7, 0.4, 0]}, Renderer: {Material: Alpha}}}
LitBeam: {Extends: Beam, Systems: {it: {Renderer: {Material: Lit}}}}
Trail:
  Extends: One
  Systems:
    it:
      StartSize: 0.6
      StartSpeed: 8
      Shape: {Angle: 0, Radius: 0, Position: [0, -0.7, 0]}
      Trails: {ColorOverTrail: {Gradient: [[0, Yellow], [1, Blue]]}}
      Renderer: {Material: null, TrailMaterial: Opaque}
# A strip that comes between two particles.
Ordered:
  Extends: One
  Systems:
    it: {StartColor: "#ff4040", Renderer: {Material: null, SortingOrder: 1}}
    bar: {<<: *one, StartSize: 0.7, StartColor: Lime, Beam: {SourcePoint: [-0.8, 0, 0], EndPoint: [0.8, 0, 0]}, Renderer: {SortingOrder: 2}}
    dot: {<<: *one, StartSize: 0.5, StartColor: Blue, Renderer: {SortingOrder: 3}}

CellOpaque: {Type: GameDataActorParticle, Particle: One}
CellCutouts: {Extends: CellOpaque, Particle: Cutouts}
CellAlphas: {Extends: CellOpaque, Particle: Alphas}
CellPremultiplieds: {Extends: CellOpaque, Particle: Premultiplieds}
CellAdditives: {Extends: CellOpaque, Particle: Additives}
CellMultiplies: {Extends: CellOpaque, Particle: Multiplies}
CellDim: {Extends: CellOpaque, Particle: Dim}
CellBright: {Extends: CellOpaque, Particle: Bright}
CellTiled: {Extends: CellOpaque, Particle: Tiled}
CellFlipped: {Extends: CellOpaque, Particle: Flipped}
CellVertical: {Extends: CellOpaque, Particle: Vertical}
CellHorizontal: {Extends: CellOpaque, Particle: Horizontal}
CellStretched: {Extends: CellOpaque, Particle: Stretched}
CellShaded: {Extends: CellOpaque, Particle: Shaded}
CellLamplit: {Extends: CellOpaque, Particle: Lamplit}
CellRigid: {Extends: CellOpaque, Particle: Rigid}
CellJointed: {Extends: CellOpaque, Particle: Jointed}
CellBeam: {Extends: CellOpaque, Particle: Beam}
CellLitBeam: {Extends: CellOpaque, Particle: LitBeam}
CellTrail: {Extends: CellOpaque, Particle: Trail}
CellOrdered: {Extends: CellOpaque, Particle: Ordered}
