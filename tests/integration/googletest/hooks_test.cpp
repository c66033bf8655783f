// Real code: the hooks that solstrip finds in GoogleTest's samples are those in GCC's virtual tables.

#include "catch.hpp"
#include "runner/report.hpp"
#include "runner/vtables.hpp"
#include "support/paths.hpp"

#include <algorithm>

namespace {

namespace fs = std::filesystem;
using conformance::HookTable;
using support::Words;

constexpr std::string_view config = R"(
[[hooks]]
base = "testing::Test"
methods = ["SetUp", "TearDown"]

[[hooks]]
base = "testing::EmptyTestEventListener"
)";

/// Between them: fixtures, a fixture's subclasses, typed and parameterized tests, and listeners.
const Words samples{"sample3_unittest", "sample5_unittest", "sample6_unittest", "sample8_unittest", "sample9_unittest"};

HookTable hooksBySolstrip(const fs::path& source, const support::Scratch& scratch) {
    Words command{support::solstripBinary(), "analyze", source, "-p", scratch / "build", "--format", "json"};
    command.insert(command.end(), {"--config", scratch.write("solstrip.toml", config)});
    for (const std::string& sample : samples) command.insert(command.end(), {"--target", sample});
    return conformance::withoutEmptiness(conformance::Report::parse(support::mustRun(command).out).hooks);
}

/// The samples, and the library that they link.
bool isScanned(const conformance::Compile& compile) {
    return compile.file.stem() == "gtest-all" || std::ranges::count(samples, compile.file.stem().string()) > 0;
}

HookTable hooksByOracle(const fs::path& build) {
    std::vector<conformance::Compile> compiles;
    std::ranges::copy_if(conformance::readDatabase(build), std::back_inserter(compiles), isScanned);
    HookTable table = hooksByGcc(compiles, {"testing::Test", "testing::EmptyTestEventListener"});
    // GCC lists instantiations too, which are not behaviours; and the configuration names two methods of Test.
    std::erase_if(table, [](const auto& row) { return row.first.find('<') != std::string::npos; });
    for (auto& [behaviour, hooks] : table) {
        hooks.erase("TestBody");
        hooks.erase("Setup");
    }
    return table;
}

} // namespace

TEST_CASE("analyze agrees with GCC on GoogleTest's samples") {
    const fs::path source = "/usr/src/googletest";
    INFO("This needs GoogleTest's sources in " << source << ", as Debian's package googletest installs them.");
    const support::Scratch scratch;
    support::mustRun({"cmake", "-S", source, "-B", scratch / "build", "-DCMAKE_CXX_COMPILER=g++", "-DBUILD_GMOCK=OFF",
                      "-Dgtest_build_samples=ON", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"});
    const HookTable expected = hooksByOracle(scratch / "build");
    REQUIRE(expected.at("IntegerFunctionTest_Factorial_Test") == std::set<std::string>{"SetUp", "TearDown"});
    REQUIRE(expected.at("TersePrinter").contains("OnTestEnd"));

    fs::remove(scratch / "build/compile_commands.json"); // leaves the File API as the only way in
    const HookTable found = hooksBySolstrip(source, scratch);
    HookTable differences;
    std::ranges::set_symmetric_difference(found, expected, std::inserter(differences, differences.end()));
    for (const auto& [behaviour, hooks] : differences) {
        CAPTURE(behaviour);
        CHECK(found.at(behaviour) == expected.at(behaviour));
    }
    CHECK(found.size() == expected.size());
}
