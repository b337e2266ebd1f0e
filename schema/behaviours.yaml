# The types that content names by key or by text, and whose values are packed as properties.
Views: None
Types:
  Behaviour:
    Doc: Code that the game attaches to an entity. A type that extends it declares the settings.
    SelfDescribing: true
    Abstract: true
    Fields: {}

  ActionArguments:
    Doc: A type that extends it declares the arguments of the sequence action of its name.
    SelfDescribing: true
    Abstract: true
    Fields: {}

  ConditionArguments:
    Doc: A type that extends it declares the arguments of the sequence condition of its name.
    SelfDescribing: true
    Abstract: true
    Fields: {}

  CameraProjection:
    Doc: How a camera flattens the world.
    Enum:
      Perspective: What is far is small.
      Orthographic: Size does not depend on distance.

  Camera:
    Doc: A point of view, which looks along its entity's -Z. The host draws from it.
    Extends: Behaviour
    Fields:
      Projection: {Type: CameraProjection, Default: Perspective, Doc: How it flattens the world.}
      FieldOfView:
        Type: Float
        Default: 60
        Above: 0
        Max: 179
        Unit: degrees
        When: {Projection: Perspective}
        Doc: The angle from the bottom of the view to its top.
      Height:
        Type: Float
        Default: 10
        Above: 0
        Unit: m
        When: {Projection: Orthographic}
        Doc: The distance from the bottom of the view to its top.
      Near: {Type: Float, Default: 0.1, Above: 0, Unit: m, NotAbove: Far, Doc: The nearest that it sees.}
      Far: {Type: Float, Default: 1000, Above: 0, Unit: m, Doc: The farthest that it sees.}
      Priority: {Type: Int, Doc: "Of several cameras, the host prefers the highest."}

  BodyMotion:
    Doc: What moves a body.
    Enum:
      Static: Nothing.
      Kinematic: The game, by setting its transform.
      Character: The game, sliding it along what it hits.
      Dynamic: Forces and collisions.

  Body:
    Doc: Something that the host's physics knows. The collision shapes at and below it are its form.
    Extends: Behaviour
    Fields:
      Motion: {Type: BodyMotion, Default: Dynamic, Doc: What moves it.}
      Mass: {Type: Float, Default: 1, Above: 0, Unit: kg, When: {Motion: Dynamic}, Doc: How hard it is to push.}
      GravityScale: {Type: Float, Default: 1, When: {Motion: [Dynamic, Character]}, Doc: Multiplies gravity.}
      Friction: {Type: Float, Default: 0.5, Min: 0, Doc: How it resists sliding.}
      Bounce: {Type: Float, Min: 0, Max: 1, Doc: The part of its speed that it keeps in a hit.}
      Layers: {Type: UInt, Default: 1, Doc: "The layers that it is in, a bit for each."}
      Mask: {Type: UInt, Default: 0xffffffff, Doc: The layers that it collides with.}

  CollisionForm:
    Doc: The form of a collision shape.
    Enum:
      Box: A box of `Size`.
      Sphere: A ball of `Radius`.
      Capsule: A cylinder along Y with round ends.
      Cylinder: A cylinder along Y.
      Mesh: The triangles of a model.

  CollisionShape:
    Doc: A form that collides, centred on its entity.
    Extends: Behaviour
    Fields:
      Shape: {Type: CollisionForm, Default: Box, Doc: Its form.}
      Size: {Type: Vector3, Default: [1, 1, 1], Above: 0, Unit: m, When: {Shape: Box}, Doc: From side to side.}
      Radius:
        Type: Float
        Default: 0.5
        Above: 0
        Unit: m
        When: {Shape: [Sphere, Capsule, Cylinder]}
        Doc: From its centre or axis to its surface.
      Height: {Type: Float, Default: 2, Above: 0, Unit: m, When: {Shape: [Capsule, Cylinder]}, Doc: From end to end.}
      Mesh: {Type: Optional<Link<GameDataModel>>, When: {Shape: Mesh}, Doc: "The model; unset, that of the entity's unit."}
      Trigger: {Type: Bool, Doc: "It reports what overlaps it, and stops nothing."}
