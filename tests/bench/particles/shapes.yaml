# 10,000 births a frame, of particles that die at once.
NoShape:
  Type: GameDataParticle
  Culling: {Mode: AlwaysSimulate}
  Systems:
    main: {MaxParticles: 25000, StartLifetime: 0, Emission: {RateOverTime: 600000}}

Cone: {Extends: NoShape, Systems: {main: {Shape: {Type: Cone}}}}
ConeVolume: {Extends: NoShape, Systems: {main: {Shape: {Type: ConeVolume}}}}
Sphere: {Extends: NoShape, Systems: {main: {Shape: {Type: Sphere}}}}
Hemisphere: {Extends: NoShape, Systems: {main: {Shape: {Type: Hemisphere}}}}
Circle: {Extends: NoShape, Systems: {main: {Shape: {Type: Circle}}}}
Box: {Extends: NoShape, Systems: {main: {Shape: {Type: Box}}}}
Rectangle: {Extends: NoShape, Systems: {main: {Shape: {Type: Rectangle}}}}
SingleSidedEdge: {Extends: NoShape, Systems: {main: {Shape: {Type: SingleSidedEdge}}}}
BoxShell: {Extends: NoShape, Systems: {main: {Shape: {Type: BoxShell}}}}
BoxEdge: {Extends: NoShape, Systems: {main: {Shape: {Type: BoxEdge}}}}
Donut: {Extends: NoShape, Systems: {main: {Shape: {Type: Donut}}}}
ArcLoop: {Extends: NoShape, Systems: {main: {Shape: {Type: Circle, ArcMode: Loop}}}}
AlignToDirection:
  Extends: NoShape
  Systems:
    main:
      Shape: {Type: Sphere, AlignToDirection: true}
RandomizedShape:
  Extends: NoShape
  Systems:
    main:
      Shape: {Type: Sphere, RandomDirectionAmount: 0.5, RandomPositionAmount: 0.5}
MeshVertices: {Extends: NoShape, Systems: {main: {Shape: {Type: Mesh, Mesh: Squire}}}}
MeshEdges: {Extends: MeshVertices, Systems: {main: {Shape: {MeshShapeType: Edge}}}}
MeshTriangles: {Extends: MeshVertices, Systems: {main: {Shape: {MeshShapeType: Triangle}}}}
SkinnedVertices: {Extends: MeshVertices, Systems: {main: {Shape: {Type: SkinnedMesh}}}}
SkinnedTriangles: {Extends: MeshTriangles, Systems: {main: {Shape: {Type: SkinnedMesh}}}}
