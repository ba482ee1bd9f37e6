format: 1
project:
  id: xgen
  title: CoCoPIE XGen
  url: https://xgen.cocopie.ai
  description: CoCoPIE's model optimiser and code generator for Android and iOS.
# The manual dates two operators to "v1.0.28 or later" and names no other release.
releases:
- {id: before-1.0.28}
- {id: "1.0.28", aliases: [v1.0.28]}
backends:
- id: xgen-cpu
  title: XGen DeepOpt, CPU
  description: Android code from the DeepOpt generator, on the CPU. It runs what the GPU lacks.
  aliases: [deepopt-cpu]
  refusal: failure
  limits_known: false
- id: xgen-gpu
  title: XGen DeepOpt, GPU
  description: Android code from the DeepOpt generator, on the GPU. An operator that it lacks goes to the CPU.
  aliases: [deepopt-gpu]
  limits_known: false
- id: xgen-fallback
  title: XGen fallback generator
  description: Android and iOS code for the GPU. Its lists omit many common operators, which stay unknown.
  refusal: failure
  limits_known: false
sources:
- id: xgen-manual
  title: Appendix I of the XGen manual
  method: docs
  vocabulary: xgen
  url: https://xgen.cocopie.ai
  credit: CoCoPIE
