from opcoverage_scrapers.projects.armnn.documents.acl_types import PinnedAcl, parse

NEON = "arm_compute/runtime/NEON/functions"


def function(name, types):
    return f"class {name} : public IFunction\n{{\n/** @param input Data types supported: {types}. */\n}};\n"


def types_of(files, **pinned):
    claims = parse(PinnedAcl("1", files, **pinned)).claims
    assert {claim.status for claim in claims} <= {"unstated"}
    return {claim.name: list(claim.dtypes) for claim in claims}


def test_only_types_that_arm_nn_can_pass_count():
    files = {f"{NEON}/NEArithmeticAddition.h": function("NEArithmeticAddition", "U8/S16/QASYMM8_SIGNED/F32")}
    assert types_of(files) == {"ADD": ["float32", "int8"]}
    assert types_of(files, has_int8=False) == {"ADD": ["float32"]}
    assert types_of(files, typed=frozenset({("armnn-cpuacc", "ADD")})) == {}


def test_a_shared_header_gives_each_function_its_own_list():
    header = function("NEElementwiseMax", "S32") + function("NEUnary", "F32, F32/S32 for NEG/ABS operations")
    header += "using NEExpLayer = NEUnary<EXP>;\nusing NENegLayer = NEUnary<NEG>;\n"
    assert types_of({f"{NEON}/NEElementwiseOperations.h": header}) == {
        "MAXIMUM": ["int32"],
        "EXP": ["float32"],
        "NEG": ["float32", "int32"],
    }


def test_an_activation_takes_a_quantised_type_only_if_the_kernel_lists_it():
    kernel = "auto qasymm8_activations = {F::LEAKY_RELU, F::TANH};\nauto qsymm16_activations = {F::TANH};"
    types = types_of(
        {
            f"{NEON}/NEActivationLayer.h": function("NEActivationLayer", "QASYMM8/QSYMM16/F32"),
            "src/cpu/CpuActivationKernel.cpp": kernel,
        }
    )
    assert types["TANH"] == ["float32", "int16", "uint8"]
    assert types["LEAKY_RELU"] == ["float32", "uint8"]
    assert types["RELU"] == types["SQRT"] == ["float32"]


def test_the_table_wins_over_the_header():
    table = "<table><tr><td>NEConv3D<td>NDHWC<td><table><tr><th>src0<th>dst<tr><td>F16<td>F16</table></table>"
    files = {"docs/user_guide/operator_list.dox": table, f"{NEON}/NEConv3D.h": function("NEConv3D", "F32")}
    assert types_of(files) == {"CONV_3D": ["float16"]}
