format: 1
listings:
- source: nn-imx-corrections
  backends: [vsi-nnapi]
  claims:
  - name: PAD
    releases: [android-10.0.0_2.0.0..automotive-10.0.0_2.2.0, automotive-10.0.0_2.4.0]
    status: unsupported
    note: The driver wants the paddings tensor itself to have rank 4, and it always has rank 2.
    url: https://github.com/nxp-imx/nn-imx/blob/d3a59c92d80367412eb46c9bbd01899b4da9dcb4/nn_runtime/android_hal/VsiDriver.cpp#L226
