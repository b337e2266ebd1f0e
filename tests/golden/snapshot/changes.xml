<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="kiln snapshot" tests="12" failures="6" errors="0">
  <testsuite name="starter" tests="12" failures="6" errors="0">
    <testcase classname="starter.GameDataActorParticle" name="BigSwordSparks" file="content/hero.yaml" line="21">
      <failure type="changed" message="it uses `Sparks`, which changed">it uses `Sparks`, which changed
at 0.25 s, particles: 35 -&gt; 42
at 0.25 s, bounds: [-0.889, -0.085, -0.819] to [0.562, 1.284, 0.701] -&gt; [-0.889, -0.061, -0.819] to [0.562, 1.284, 0.701]
at 0.25 s, system sparks: 35 alive, 35 emitted -&gt; 42 alive, 42 emitted
at 1 s, particles: 36 -&gt; 57
at 1 s, bounds: [-1.132, -0.085, -0.741] to [1.554, 2.307, 1.178] -&gt; [-1.387, -0.085, -0.861] to [1.719, 2.507, 1.4]
at 1 s, system sparks: 36 alive, 80 emitted -&gt; 57 alive, 110 emitted
at 3 s, particles: 44 -&gt; 60
at 3 s, bounds: [-2.135, -0.322, -1.226] to [1.587, 2.288, 0.962] -&gt; [-1.798, -0.085, -1.326] to [1.116, 2.029, 0.969]
at 3 s, system sparks: 44 alive, 240 emitted -&gt; 60 alive, 330 emitted
</failure>
    </testcase>
    <testcase classname="starter.GameDataSound" name="Clang" file="content/hit.yaml" line="1"/>
    <testcase classname="starter.GameDataActorScope" name="Fresh" file="content/old.yaml" line="1">
      <failure type="new" message="it has no snapshot yet">it has no snapshot yet
</failure>
    </testcase>
    <testcase classname="starter.GameDataUnit" name="Hero" file="content/hero.yaml" line="10">
      <failure type="changed" message="it uses `Sparks`, which changed">it uses `Sparks`, which changed
at 0.25 s, particles: 35 -&gt; 42
at 0.25 s, system sparks: 35 alive, 35 emitted -&gt; 42 alive, 42 emitted
at 1 s, particles: 36 -&gt; 57
at 1 s, bounds: [-0.906, 0, -0.15] to [0.493, 1.951, 1.204] -&gt; [-1.034, 0, -0.15] to [0.52, 1.815, 1.245]
at 1 s, system sparks: 36 alive, 80 emitted -&gt; 57 alive, 110 emitted
at 3 s, particles: 44 -&gt; 60
at 3 s, bounds: [-1.407, 0, -0.15] to [0.493, 1.809, 1.175] -&gt; [-1.239, 0, -0.15] to [0.493, 1.887, 1.143]
at 3 s, system sparks: 44 alive, 240 emitted -&gt; 60 alive, 330 emitted
</failure>
    </testcase>
    <testcase classname="starter.GameDataActorScope" name="Hit" file="content/hit.yaml" line="9"/>
    <testcase classname="starter.GameDataActorScope" name="Old" file="snapshots/Old.snap" line="1">
      <failure type="removed" message="no definition has the snapshot `snapshots/Old.snap` any more">no definition has the snapshot `snapshots/Old.snap` any more
</failure>
    </testcase>
    <testcase classname="starter.GameDataMaterial" name="SparkLook" file="content/sparks.yaml" line="2"/>
    <testcase classname="starter.GameDataTexture" name="SparkSprite" file="content/sparks.yaml" line="1"/>
    <testcase classname="starter.GameDataParticle" name="Sparks" file="content/sparks.yaml" line="4">
      <failure type="changed" message="Systems.sparks.Emission.RateOverTime: 60 -&gt; 90">Systems.sparks.Emission.RateOverTime: 60 -&gt; 90
at 0.25 s, particles: 35 -&gt; 42
at 0.25 s, bounds: [-0.314, -0.042, -0.463] to [0.378, 0.468, 0.398] -&gt; [-0.314, -0.028, -0.463] to [0.378, 0.468, 0.398]
at 0.25 s, system sparks: 35 alive, 35 emitted -&gt; 42 alive, 42 emitted
at 1 s, particles: 38 -&gt; 55
at 1 s, bounds: [-0.707, -0.577, -0.629] to [0.727, 0.528, 0.626] -&gt; [-0.45, -0.502, -0.708] to [0.503, 0.646, 0.695]
at 1 s, system sparks: 38 alive, 80 emitted -&gt; 55 alive, 110 emitted
at 3 s, particles: 35 -&gt; 55
at 3 s, bounds: [-0.445, -0.439, -0.6] to [0.612, 0.549, 1.049] -&gt; [-0.537, -0.68, -0.711] to [1.026, 0.553, 0.567]
at 3 s, system sparks: 35 alive, 240 emitted -&gt; 55 alive, 330 emitted
</failure>
    </testcase>
    <testcase classname="starter.GameDataModel" name="Squire" file="content/hero.yaml" line="3"/>
    <testcase classname="starter.GameDataActorSound" name="SwordClang" file="content/hit.yaml" line="3"/>
    <testcase classname="starter.GameDataActorParticle" name="SwordSparks" file="content/hero.yaml" line="15">
      <failure type="changed" message="it uses `Sparks`, which changed">it uses `Sparks`, which changed
at 0.25 s, particles: 35 -&gt; 42
at 0.25 s, bounds: [-0.444, -0.042, -0.409] to [0.281, 0.544, 0.351] -&gt; [-0.444, -0.031, -0.409] to [0.281, 0.544, 0.351]
at 0.25 s, system sparks: 35 alive, 35 emitted -&gt; 42 alive, 42 emitted
at 1 s, particles: 36 -&gt; 57
at 1 s, bounds: [-0.566, -0.392, -0.371] to [0.777, 0.638, 0.589] -&gt; [-0.694, -0.765, -0.43] to [0.86, 0.569, 0.7]
at 1 s, system sparks: 36 alive, 80 emitted -&gt; 57 alive, 110 emitted
at 3 s, particles: 44 -&gt; 60
at 3 s, bounds: [-1.067, -1.007, -0.613] to [0.793, 0.533, 0.481] -&gt; [-0.899, -0.839, -0.663] to [0.558, 0.565, 0.485]
at 3 s, system sparks: 44 alive, 240 emitted -&gt; 60 alive, 330 emitted
</failure>
    </testcase>
  </testsuite>
</testsuites>
