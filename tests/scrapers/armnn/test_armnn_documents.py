import pytest

from opcoverage_scrapers.projects.armnn.documents import (
    converter_page,
    front_end_lists,
    nnapi_support,
    operator_table,
    release_facts,
)
from opcoverage_scrapers.scraper import ScrapeError, Snapshot


def backend_cells(backend, layouts, types):
    """As upstream writes them: nothing closed but lists and the nested table."""
    items = "".join(f"<li>{layout}\n" for layout in layouts.split())
    rows = "".join(f"<tr><td>{word}\n" for word in types.split(",")) if types else ""
    return f"<td>{backend}\n<td><ul>{items}</ul>\n" + (
        f"<td><table><tr><th>\n{rows}</table>\n" if types else ""
    )


def layer(name, description, *backends):
    head = f'<tr>\n<td rowspan="3">{name}\n<td> {description}\n<td><ul><li>ANEURALNETWORKS_SIN</ul>\n'
    return head + "<tr>\n".join(backend_cells(*backend) for backend in backends)


def read_table(*layers):
    page = "/**\n@page list\n<table>\n<tr><th>Operator<th>Backends\n" + "".join(layers) + "</table>\n*/"
    return operator_table.parse(Snapshot("1", {"docs/07_operator_list.dox": page})), page


def test_each_backend_of_a_layer_gets_its_own_types_layouts_and_line():
    reading, page = read_table(
        layer("PadLayer", "Pads.", ("CpuRef", "All", "FLOAT32,QASYMMS8"), ("GpuAcc", "NHWC NCHW", "All"))
    )
    reference, gpu = reading.claims
    assert (reference.backend, reference.dtypes, reference.layouts) == (
        "armnn-cpuref",
        ["float32", "int8"],
        [],
    )
    assert (gpu.name, gpu.dtypes, gpu.layouts) == ("PadLayer", ["any"], ["NHWC", "NCHW"])
    assert "GpuAcc" in page.splitlines()[gpu.line - 1]


@pytest.mark.parametrize(
    ("layouts", "types", "status"),
    [
        ("N/A", "N/A", "unsupported"),
        ("NA", "", "unsupported"),
        ("None", "None", "unsupported"),
        ("NDHWC", "", "supported"),
    ],
)
def test_a_row_denies_support_only_when_it_gives_nothing(layouts, types, status):
    reading, _ = read_table(
        layer("Pooling3dLayer", "Pools.", ("CpuRef", "All", "All"), ("CpuAcc", layouts, types))
    )
    assert (reading.claims[1].status, list(reading.claims[1].dtypes)) == (status, [])


@pytest.mark.parametrize("row_starts", [("", ""), ("<tr>", ""), ("", "<tr>")])
def test_backends_are_told_apart_where_a_row_start_is_missing(row_starts):
    cpu, gpu = backend_cells("CpuAcc", "All", "FLOAT16"), backend_cells("GpuAcc", "All", "QASYMMS8")
    first = layer("LstmLayer", "Recurs.", ("CpuRef", "All", "FLOAT32"))
    reading, _ = read_table(first + row_starts[0] + cpu + row_starts[1] + gpu)
    assert [(claim.backend, claim.name, *claim.dtypes) for claim in reading.claims] == [
        ("armnn-cpuref", "LstmLayer", "float32"),
        ("armnn-cpuacc", "LstmLayer", "float16"),
        ("armnn-gpuacc", "LstmLayer", "int8"),
    ]


def test_a_family_covers_the_members_that_its_description_names():
    reading, _ = read_table(
        layer("ElementwiseUnaryLayer", "Does Rsqrt - Exp.", ("CpuAcc", "All", "FLOAT32")),
        layer("ActivationLayer", "Activates.", ("CpuAcc", "All", "FLOAT32")),
    )
    assert [claim.operators for claim in reading.claims] == [["EXP", "RSQRT"], []]


def test_the_types_of_biases_and_weights_are_not_those_of_the_input():
    reading, _ = read_table(
        layer("Convolution2dLayer", "Convolves.", ("CpuAcc", "All", "SIGNED32,QASYMMU8")),
        layer("LstmLayer", "Recurs.", ("CpuRef", "All", "Input Types,FLOAT32,Weight Types,QASYMMS8")),
    )
    assert [claim.dtypes for claim in reading.claims] == [["uint8"], ["float32"]]


def test_unknown_types_and_backends_are_reported():
    reading, _ = read_table(layer("PadLayer", "Pads.", ("CpuRef", "All", "FLOAT9"), ("NpuAcc", "All", "All")))
    assert reading.problems == ["PadLayer: unknown type FLOAT9", "PadLayer: unknown backend NpuAcc"]


PARSERS_PAGE = """\
@section S1_onnx_parser First
### Fully supported
- Relu
  - See the manual.
### Partially supported
- Conv
## Tested networks
- Mobilenet
@section S2_tf_lite_parser Second
### Fully supported
- ADD, Supported Fused Activation: RELU , TANH
### Custom Operator
- My_Custom_Op
@section S3_tf_parser Third
### Fully supported
- avg_pool
"""


def names(reading):
    return [claim.name for claim in reading.claims]


def test_each_parser_reads_only_the_lists_of_its_own_section():
    snapshot = Snapshot("1", {"docs/05_parsers.dox": PARSERS_PAGE})
    assert names(front_end_lists.ONNX_PARSER(snapshot)) == ["Relu", "Conv"]
    assert names(front_end_lists.TFLITE_PARSER(snapshot)) == ["ADD", "My_Custom_Op"]


def test_the_markdown_list_wins_over_the_page():
    markdown = "## Fully supported\n\n**Tanh**\n\nSee the manual.\n"
    files = {"docs/05_parsers.dox": PARSERS_PAGE, "src/parser/OnnxSupport.md": markdown}
    (claim,) = front_end_lists.ONNX_PARSER(Snapshot("1", files)).claims
    assert (claim.name, claim.path, claim.line) == ("Tanh", "src/parser/OnnxSupport.md", 3)


def test_a_release_without_the_document_is_not_seen():
    for parse in (front_end_lists.DELEGATE, operator_table.parse, nnapi_support.parse):
        assert parse(Snapshot("1", {"README.md": "## Fully supported\n- ADD"})).seen == {}


def test_the_driver_list_gives_input_types_and_denials():
    text = """\
HAL interfaces.
ADD*        (FLOAT32,QUANT8_ASYMM)
DEQUANTIZE  (FLOAT32 (output only), QUANT8_ASYMM and QUANT8_ASYMM_SIGNED (input only))
QUANTIZE    (FLOAT32 (input only), QUANT8_ASYMM and QUANT8_ASYMM_SIGNED (output only))
TILE        (All data types)
--- Unsupported operators ---
SVDF
NOTE: A remark.
"""
    claims = nnapi_support.parse(Snapshot("1", {"NnapiSupport.txt": text})).claims
    assert [(claim.name, claim.status, claim.dtypes) for claim in claims] == [
        ("ADD", "supported", ["float32", "uint8"]),
        ("DEQUANTIZE", "supported", ["uint8", "int8"]),
        ("QUANTIZE", "supported", ["float32"]),
        ("TILE", "supported", ["any"]),
        ("SVDF", "unsupported", []),
    ]


CONVERTER = (
    "ArmNN\n 22.11\n1 case {0}ABS :\n2 case {0}NEG:\n3 return Unary(x);\n4 case {0}RNN:\n5 return false;"
)


@pytest.mark.parametrize("prefix", ["OperationType::", '<a href="x.html">OperationType::</a>'])
def test_the_converter_page_reads_the_same_as_text_and_as_html(prefix):
    claims = converter_page.parse(Snapshot("22.11", {"page": CONVERTER.format(prefix)})).claims
    assert {claim.name: claim.status for claim in claims} == {
        "ABS": "supported",
        "NEG": "supported",
        "RNN": "unsupported",
    }


def test_the_converter_page_of_another_release_is_refused():
    with pytest.raises(ScrapeError, match=r"page of 23\.02"):
        converter_page.parse(Snapshot("22.11", {"page": "ArmNN\n 23.02\n"}))


@pytest.mark.parametrize(
    ("header", "abi"),
    [
        ('#define ARMNN_VERSION "20180200"', "20180200"),
        (
            '#define ARMNN_A_VERSION 19\n#define ARMNN_B_VERSION 11\n#define ARMNN_VERSION "20" JOIN(A, B)',
            "201911",
        ),
        ("#define ARMNN_A_VERSION 34\n#define ARMNN_B_VERSION 1\n#define ARMNN_VERSION JOIN(A, B)", "34.1"),
    ],
)
def test_the_abi_is_what_logs_print(header, abi):
    assert release_facts.parse(Snapshot("1", {"include/armnn/Version.hpp": header})).release_facts == {
        "abi": abi
    }


@pytest.mark.parametrize(("pin", "acl"), [('"branches/arm_compute_31_02"', "31.02"), ('"v60.1.0"', "60.1.0")])
def test_pins_come_from_live_lines_of_the_scripts(pin, acl):
    files = {
        "include/armnn/Version.hpp": '#define ARMNN_VERSION "1"',
        "scripts/get_compute_library.sh": f'#CLFRAMEWORKREVISION="v1.0"\nDEFAULT_CLFRAMEWORKREVISION={pin}',
        "scripts/get_tensorflow.sh": "DEFAULT_TENSORFLOW_REVISION=0123abc # r2.30 and a patch",
    }
    assert release_facts.parse(Snapshot("1", files)).release_facts["build"] == {
        "acl": acl,
        "tensorflow": "2.30",
    }
