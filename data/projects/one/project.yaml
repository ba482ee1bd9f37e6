format: 1
project:
  id: one
  title: Samsung ONE
  url: https://github.com/Samsung/ONE
  description: Samsung's On-device Neural Engine, whose nnc compiler turns a model into C++.
# The one commit that was read.
releases:
- id: fffa44a7
  commit: fffa44a7b1d4a4457b2b2c75b39a6d1c6dddcddb
  url: https://github.com/Samsung/ONE/tree/fffa44a7b1d4a4457b2b2c75b39a6d1c6dddcddb
backends:
- id: one-nnc-acl
  title: ONE nnc, ACL generator
  description: Generates C++ that calls Arm Compute Library's OpenCL functions. It takes far less than the library.
  aliases: [AclCppOpGenerator, nnc-acl]
  refusal: failure
  limits_known: false
sources:
- id: one-acl-generator
  title: The visit methods of AclCppOpGenerator
  method: code
  exhaustive: true
  vocabulary: mir
  repository: https://github.com/Samsung/ONE
  credit: Samsung Electronics
  licence: Apache-2.0
