format: 1
listings:
- source: nn-imx-gaps
  backends: [vsi-nnapi]
  seen:
  - {releases: android-10.0.0_2.1.0, path: nn_runtime/android_hal/VsiDriver.cpp}
  claims:
  - &older
    name: AXIS_ALIGNED_BBOX_TRANSFORM
    status: unsupported
    note: This release was cut from an older commit than android-10.0.0_2.0.0, before the operation was added.
    path: nn_runtime/android_hal/VsiDriver.cpp
    line: 399
  - {<<: *older, name: GATHER, line: 406}
  - {<<: *older, name: REDUCE_ALL, line: 414}
  - {<<: *older, name: REDUCE_ANY, line: 415}
