# 20,000 parents. Their children die at once, so that only the emitting is measured.
Parents:
  Extends: Plain
  Systems:
    main: {MaxParticles: 21000, Emission: {RateOverTime: 10000}}
    child: {MaxParticles: 110000, SimulationSpace: World, StartLifetime: 0}

BirthByTime:
  Extends: Parents
  Systems:
    main: {SubEmitters: [{Type: Birth, System: child}]}
    child: {Emission: {RateOverTime: 20}}
BirthByDistance: {Extends: BirthByTime, Systems: {child: {Emission: {RateOverTime: 0, RateOverDistance: 3}}}}
BirthBurst: {Extends: BirthByTime, Systems: {child: {Emission: {RateOverTime: 0, Bursts: [{Count: 5}]}}}}
BirthInheriting:
  Extends: BirthByTime
  Systems:
    main: {SubEmitters: [{Type: Birth, System: child, Properties: [Color, Size]}]}
# These children live for ten frames.
BirthFollowing:
  Extends: BirthByTime
  Systems:
    child: {MaxParticles: 80000, StartLifetime: 0.16, InheritVelocity: {Mode: Current, Curve: 1}}

OnDeath: {Extends: BirthBurst, Systems: {main: {SubEmitters: [{Type: Death, System: child}]}}}
OnCollision:
  Extends: BirthBurst
  Systems:
    main:
      Collision: {Planes: [{Position: [0, -1, 0]}], Bounce: 0.4}
      SubEmitters: [{Type: Collision, System: child}]
OnTrigger:
  Extends: BirthBurst
  Systems:
    main:
      Trigger: {Colliders: [sphere], Inside: Ignore, Enter: Callback}
      SubEmitters: [{Type: Trigger, System: child}]
OnManual: {Extends: BirthBurst, Systems: {main: {SubEmitters: [{Type: Manual, System: child}]}}}
