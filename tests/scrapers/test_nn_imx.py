import pytest

from opcoverage_scrapers.projects.nn_imx.driver import BLOCK_LIST, DRIVER, HAL, HEADER, parse_driver
from opcoverage_scrapers.scraper import ScrapeError, Snapshot

OPERATIONS = """
typedef enum {
    /**
     * Supported tensor {@link OperandCode}:
     * * {@link ANEURALNETWORKS_TENSOR_FLOAT16}
     * * {@link ANEURALNETWORKS_TENSOR_FLOAT32}
     * * {@link ANEURALNETWORKS_TENSOR_QUANT8_ASYMM} for input.
     *
     * * {@link ANEURALNETWORKS_TENSOR_INT32} for bias.
     *
     * Inputs: {@link ANEURALNETWORKS_TENSOR_BOOL8}
     */
    ANEURALNETWORKS_CONV_2D = 3,
} OperationCode;
"""
TABLES = """
#define OP_SPEC_NAME ConvInput
MAKE_SPEC(base)
    .input_(nnrt::OperandType::TENSOR_FLOAT32)
    .kernel_(nnrt::OperandType::TENSOR_FLOAT32)
    .stride_(nnrt::OperandType::INT32, OPTIONAL));
OVERRIDE_SPEC(base, half).input_(nnrt::OperandType::TENSOR_FLOAT16));
OVERRIDE_SPEC(base, bytes)
    .input_(nnrt::OperandType::TENSOR_QUANT8_ASYMM)
    .kernel_(nnrt::OperandType::TENSOR_QUANT8_SYMM_PER_CHANNEL));
#define OP_SPEC_NAME ConvOutput
MAKE_SPEC(out).input_(nnrt::OperandType::TENSOR_FLOAT32).output_(nnrt::OperandType::TENSOR_FLOAT32));
// OVERRIDE_SPEC(out, half).input_(nnrt::OperandType::TENSOR_FLOAT16));
OVERRIDE_SPEC(out, bytes)
    .input_(nnrt::OperandType::TENSOR_QUANT8_ASYMM)
    .output_(nnrt::OperandType::TENSOR_QUANT8_ASYMM));
"""
VALIDATED = "auto v = std::make_unique<op_validate::ConvValidate<Model>>(model); return v->Validate(why);"
MATCHES = 'return match("ConvInput", in) && match("ConvOutput", out);'


def conv(case=None, validator=MATCHES, files=None):
    """The claim on CONV_2D, given the body of its case and of its validator."""
    driver = f"""
    bool VsiDriver::isSupportedOperation() {{
        auto plain = [](auto& operand) {{
            switch (operand.type) {{ case OperandType::TENSOR_FLOAT16: ok = false; break; default: break; }}
        }};
        switch (operation.type) {{
            {f"case OperationType::CONV_2D: {{ {case} }}" if case else ""}
            default: ok &= true;
        }}
    }}"""
    sources = {
        DRIVER: driver,
        HEADER: OPERATIONS,
        f"{HAL}/op_validate/Conv.hpp": f"class ConvValidate {{ bool SignatureCheck() {{ {validator} }} }};",
        f"{HAL}/hal_limitation/nnapi_support/CONV.hpp": TABLES,
    }
    (claim,) = parse_driver(Snapshot("1", sources | (files or {}))).claims
    return claim


def test_an_operation_without_a_case_takes_the_types_that_the_closing_checks_allow():
    claim = conv()
    assert (claim.status, claim.dtypes, claim.line) == ("supported", ["float32", "uint8"], 8)


def test_hal_1_3_adds_int8():
    assert conv(files={f"{HAL}/1.3/VsiDriver1_3.cpp": ""}).dtypes == ["float32", "int8", "uint8"]


@pytest.mark.parametrize(("test", "dtypes"), [("!=", ["float32"]), ("==", ["uint8"])])
def test_a_case_narrows_the_types(test, dtypes):
    assert conv(f"if (OperandType::TENSOR_FLOAT32 {test} first.type) ok &= false; break;").dtypes == dtypes


@pytest.mark.parametrize(
    ("case", "status"),
    [
        ("return false;", "unsupported"),
        ("ok &= false; break;", "unsupported"),
        ("auto v = std::make_unique<op_validate::ConvValidate<Model>>(model); return false;", "unsupported"),
        ("if (rank > 4) ok &= false; break;", "supported"),
    ],
)
def test_the_body_of_a_case_decides(case, status):
    assert conv(case).status == status


def test_a_signature_needs_a_live_row_in_both_tables():
    assert conv(VALIDATED).signatures == [
        "input:float32 weights:float32 output:float32",
        "input:uint8 weights:int8/per-channel output:uint8",
    ]


def test_a_misnamed_table_refuses_everything():
    claim = conv(VALIDATED, MATCHES.replace("ConvInput", "ConvInputs"))
    assert claim.status == "unsupported"
    assert "ConvInputs" in claim.note


@pytest.mark.parametrize(
    ("refusal", "status"),
    [("if (!fixed) log(); ok = false;", "unsupported"), ("if (!fixed) { log(); ok = false; }", "supported")],
)
def test_missing_braces_refuse_everything(refusal, status):
    assert conv(VALIDATED, f"if (op.inputs.size() > 1) {{ {refusal} }} {MATCHES}").status == status


@pytest.mark.parametrize(
    ("codes", "status", "path"), [("3,", "unsupported", BLOCK_LIST), ("", "supported", DRIVER)]
)
def test_the_block_list_comes_before_the_switch(codes, status, path):
    claim = conv(VALIDATED, files={BLOCK_LIST: f"void f() {{ vector<int> own_block_list = {{{codes}}}; }}"})
    assert (claim.status, claim.path) == (status, path)


def test_a_validator_that_cannot_be_read_is_an_error_rather_than_support():
    with pytest.raises(ScrapeError, match="CONV_2D"):
        conv(VALIDATED, "return somethingNew();")
