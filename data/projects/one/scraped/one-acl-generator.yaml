# Written by `coverage scrape one-acl-generator`. Put corrections under curated/.
format: 1
listings:
- source: one-acl-generator
  backends:
  - one-nnc-acl
  seen:
  - {releases: fffa44a7, path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp}
  claims:
  - {name: AddOp, releases: fffa44a7, path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 958}
  - {name: AvgPool2DOp, releases: fffa44a7, path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 253}
  - {name: CappedReluOp, releases: fffa44a7, path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 301}
  - {name: ConcatOp, releases: fffa44a7, path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 87}
  - {name: ConstantOp, releases: fffa44a7, path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 338}
  - {name: Conv2DOp, releases: fffa44a7, path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 116}
  - {name: DeConv2DOp, releases: fffa44a7, path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 392}
  - {name: DepthwiseConv2DOp, releases: fffa44a7, path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 122}
  - {name: DivOp, releases: fffa44a7, status: unsupported, note: Its visit method only throws., path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 976}
  - {name: EluOp, releases: fffa44a7, status: unsupported, note: Its visit method only throws., path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 397}
  - {name: FullyConnectedOp, releases: fffa44a7, path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 264}
  - {name: GatherOp, releases: fffa44a7, status: unsupported, note: Its visit method only throws., path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 941}
  - {name: InputOp, releases: fffa44a7, path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 306}
  - {name: LeakyReluOp, releases: fffa44a7, path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 948}
  - {name: MaxOp, releases: fffa44a7, status: unsupported, note: Its visit method only throws., path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 978}
  - {name: MaxPool2DOp, releases: fffa44a7, path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 258}
  - {name: MulOp, releases: fffa44a7, path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 980}
  - {name: OutputOp, releases: fffa44a7, path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 953}
  - {name: PadOp, releases: fffa44a7, path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 402}
  - {name: ReluOp, releases: fffa44a7, path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 349}
  - {name: ReshapeOp, releases: fffa44a7, path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 351}
  - {name: ResizeOp, releases: fffa44a7, status: unsupported, note: Its visit method only throws., path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 877}
  - {name: SigmoidOp, releases: fffa44a7, path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 946}
  - {name: SliceOp, releases: fffa44a7, status: unsupported, note: Its visit method only throws., path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 385}
  - {name: SoftmaxOp, releases: fffa44a7, path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 127}
  - {name: SqrtOp, releases: fffa44a7, status: unsupported, note: Its visit method only throws., path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 834}
  - {name: SqueezeOp, releases: fffa44a7, status: unsupported, note: Its visit method only throws., path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 829}
  - {name: SubOp, releases: fffa44a7, status: unsupported, note: Its visit method only throws., path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 998}
  - {name: TanhOp, releases: fffa44a7, path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 390}
  - {name: TransposeOp, releases: fffa44a7, path: compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp, line: 921}
