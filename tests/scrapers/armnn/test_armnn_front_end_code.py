import pytest

from opcoverage_scrapers.projects.armnn.code import front_ends
from opcoverage_scrapers.scraper import Snapshot

CLASSIC = "delegate/classic/src/armnn_delegate.cpp"


def statuses(parse, files):
    return {claim.name: claim.status for claim in parse(Snapshot("1", files)).claims}


def visit(*builtins):
    cases = "".join(
        f"case kTfLiteBuiltin{name}: return Visit{name}(kTfLiteBuiltin{name});\n" for name in builtins
    )
    return f"Status VisitNode(int code) {{ switch (code) {{\n{cases}default: return kTfLiteError; }} }}"


def test_the_delegate_takes_what_its_visitors_take():
    visitors = """
    Status VisitFill(int code) { IgnoreUnused(code); return kTfLiteError; }
    Status VisitRelu(int code) { return VisitActivation(code); }
    Status VisitReluN1To1(int code) { return VisitActivation(code); }
    Status VisitActivation(int code) {
        if (!IsValid(tensor)) { return kTfLiteError; }
        switch (code) { case kTfLiteBuiltinRelu: break; default: return kTfLiteError; }
        return Connect(layer); }"""
    files = {CLASSIC: visit("Fill", "Relu", "ReluN1To1"), "delegate/classic/src/Visitors.hpp": visitors}
    assert statuses(front_ends.parse_delegate, files) == {
        "FILL": "unsupported",
        "RELU": "supported",
        "RELU_N1_TO_1": "unsupported",
    }


def test_the_delegate_names_its_custom_operators():
    source = """Status VisitNode(int code) { switch (code) {
        case kTfLiteBuiltinCustom: { if (name == "MaxPool3D") { return VisitPool(); } return kTfLiteError; }
        default: return kTfLiteError; } }"""
    assert statuses(front_ends.parse_delegate, {CLASSIC: source}) == {"MaxPool3D": "supported"}


def test_the_classic_delegate_decides_and_the_opaque_one_is_noted():
    files = {CLASSIC: visit("Add", "Sin"), "delegate/opaque/src/armnn_delegate.cpp": visit("Add", "Cos")}
    claims = {claim.name: claim for claim in front_ends.parse_delegate(Snapshot("1", files)).claims}
    assert [(name, claim.status, bool(claim.note)) for name, claim in sorted(claims.items())] == [
        ("ADD", "supported", False),
        ("COS", "unsupported", True),
        ("SIN", "supported", True),
    ]


def test_the_tflite_parser_is_read_from_its_tables():
    source = """P::P() {
        m_ParserFunctions[tflite::BuiltinOperator_PAD] = &P::ParsePad;
        m_ParserFunctions[tflite::BuiltinOperator_WHERE] = &P::ParseLater;
        // m_ParserFunctions[tflite::BuiltinOperator_SIN] = &P::ParsePad;
        m_ParserFunctions[tflite::BuiltinOperator_CUSTOM] = &P::ParseCustom;
        m_CustomParserFunctions["TFLite_Detection_PostProcess"] = &P::ParsePad; }
    void P::ParsePad() { if (bad) { throw Error(); } Add(); }
    void P::ParseLater() { throw Error(); }"""
    assert statuses(front_ends.parse_tflite_parser, {"src/armnnTfLiteParser/TfLiteParser.cpp": source}) == {
        "PAD": "supported",
        "WHERE": "unsupported",
        "TFLite_Detection_PostProcess": "supported",
    }


def test_the_onnx_parser_is_read_from_its_table_and_its_loop():
    source = """const Table P::m_ParserFunctions = { {"Conv", &P::ParseConv}, {"Relu", &P::ParseConv} };
    void P::ParseConv() { Add(); }
    void P::LoadGraph() { if (operation == "MatMul") { Add(); } }"""
    reading = front_ends.parse_onnx_parser(Snapshot("1", {"src/armnnOnnxParser/OnnxParser.cpp": source}))
    assert {claim.name: list(claim.operators) for claim in reading.claims} == {
        "Conv": ["CONV_2D", "DEPTHWISE_CONV_2D"],
        "Relu": [],
        "MatMul": ["BATCH_MATMUL"],
    }


def policy(**handlers):
    cases = "".join(f"case V1::OperationType::{name}: return {call};\n" for name, call in handlers.items())
    return f'bool ConvertOperation(Op op) {{ switch (op.type) {{\n{cases}default: return Fail("no"); }} }}\n'


def test_the_driver_takes_what_any_hal_version_converts():
    forwarding = "bool Policy::ConvertSvdf(Op op) { return ::ConvertSvdf<Policy>(op); }"
    files = {
        "1.0/HalPolicy.cpp": policy(ADD="ConvertAdd(op)", PAD='Fail("later")'),
        "1.1/HalPolicy.cpp": policy(PAD="ConvertPad(op)", SVDF="ConvertSvdf(op)") + forwarding,
        "ConversionUtils.hpp": 'template<typename P> bool ConvertSvdf(Op op) { return Fail("never"); }',
    }
    claims = front_ends.parse_android_driver(Snapshot("1", files)).claims
    assert [(claim.name, claim.status, claim.path[:3]) for claim in claims] == [
        ("ADD", "supported", "1.0"),
        ("PAD", "supported", "1.1"),
        ("SVDF", "unsupported", "1.1"),
    ]


def test_the_support_library_is_read_like_the_driver():
    files = {"shim/sl/canonical/Converter.cpp": policy(TILE="ConvertTile(op)")}
    assert statuses(front_ends.parse_support_library, files) == {"TILE": "supported"}


@pytest.mark.parametrize(
    "parse",
    [
        front_ends.parse_delegate,
        front_ends.parse_tflite_parser,
        front_ends.parse_onnx_parser,
        front_ends.parse_support_library,
        front_ends.parse_android_driver,
    ],
)
def test_a_release_without_the_front_end_is_not_seen(parse):
    reading = parse(Snapshot("1", {}))
    assert (reading.claims, reading.seen) == ([], {})
