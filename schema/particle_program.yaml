Views: Internal
Drafts: Internal
Types:
  BakedParticle:
    Doc: An effect as the simulator runs it.
    Fields:
      Systems: {Type: UInt, Doc: How many systems it has.}
      MaxParticles: {Type: UInt, Doc: The most particles that one instance can hold.}
      Format: {Type: UInt, Dump: false, Doc: The program's layout. A runtime with another compiles the systems itself.}
      Program: {Type: Blob, Dump: false, Doc: The compiled systems.}
