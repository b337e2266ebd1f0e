Drafts: Public
Types:
  ParticleValue:
    Doc: A number that may vary by chance, with time, or both. Time runs from 0 to 1.
    Union:
      Constant: {Type: Float, Inline: true, Doc: Always the same.}
      Range: {Type: ParticleRange, Inline: true, Doc: Chosen between two numbers.}
      Curve: {Type: ParticleCurve, Inline: true, Doc: Read from a curve.}
      TwoCurves: {Type: ParticleTwoCurves, Inline: true, Doc: Chosen between two curves.}
  ParticleRange:
    Doc: A number chosen evenly between two.
    Fields:
      Min: {Type: Float, Required: true, InheritRange: true, NotAbove: Max, Doc: The least.}
      Max: {Type: Float, Required: true, InheritRange: true, Doc: The most.}
  ParticleCurve:
    Doc: A number that varies with time.
    Fields:
      Curve: {Type: Curve, InheritRange: true, Doc: The number at each time.}
  ParticleTwoCurves:
    Doc: A number that keeps a chosen place between two curves.
    Fields:
      CurveMin: {Type: Curve, InheritRange: true, Doc: One bound.}
      CurveMax: {Type: Curve, InheritRange: true, Doc: The other bound.}

  ParticleColor:
    Doc: A colour that may vary by chance, with time, or both. Time runs from 0 to 1.
    Union:
      Constant: {Type: Color, Inline: true, Doc: Always the same.}
      Range: {Type: ParticleColorRange, Inline: true, Doc: Chosen between two colours.}
      Gradient: {Type: ParticleGradient, Inline: true, Doc: Read from a gradient.}
      TwoGradients: {Type: ParticleTwoGradients, Inline: true, Doc: Chosen between two gradients.}
      RandomColor: {Type: ParticleRandomColor, Inline: true, Doc: Chosen from anywhere on a gradient.}
  ParticleRandomColor:
    Doc: A colour chosen from anywhere on a gradient.
    Fields:
      RandomColor: {Type: Gradient, Doc: The colours to choose from.}
  ParticleColorRange:
    Doc: A colour chosen on the line between two.
    Fields:
      Min: {Type: Color, Required: true, Doc: One end.}
      Max: {Type: Color, Required: true, Doc: The other end.}
  ParticleGradient:
    Doc: A colour that varies with time.
    Fields:
      Gradient: {Type: Gradient, Doc: The colour at each time.}
  ParticleTwoGradients:
    Doc: A colour that keeps a chosen place between two gradients.
    Fields:
      GradientMin: {Type: Gradient, Doc: One bound.}
      GradientMax: {Type: Gradient, Doc: The other bound.}
