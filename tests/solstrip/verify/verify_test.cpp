#include "catch.hpp"
#include "verify/verify.hpp"

using namespace solstrip;

namespace {

Traces someTraces() {
    Traces traces;
    traces.scopes = {{"game::Gizmo", "gizmo.hpp:1:1"}};
    traces.names = {{"game::Door::draw", "door.hpp:2:1"}, {"selection", "main.cpp:3:1"}};
    traces.signatures = {{"game::move(float)", "move.hpp:4:1"}};
    traces.strings = {{"show bounds", "main.cpp:5:1"}};
    return traces;
}

std::size_t findingsIn(const std::string& data) {
    Binary binary;
    binary.strings = {data};
    return verify(someTraces(), binary).findings.size();
}

} // namespace

TEST_CASE("a symbol belongs to the stripped code that it names anywhere") {
    const auto name = GENERATE(as<std::string>(), "game::Gizmo::~Gizmo()", "vtable for game::Gizmo",
                               "std::vector<game::Gizmo, std::allocator<game::Gizmo>>::clear()",
                               "game::Door::draw[abi:cxx11](int) const", "void game::Door::draw<int>(int)",
                               "game::Door::draw()::count", "(anonymous namespace)::selection", "game::move(float)");
    CAPTURE(name);
    CHECK(owner(someTraces(), name) != nullptr);
}

TEST_CASE("a symbol that only resembles stripped code is not blamed") {
    const auto name = GENERATE(as<std::string>(), "game::GizmoFree::run()", "other::game::Gizmo::run()",
                               "game::Door::drawer()", "game::move(int)", "game::selection");
    CAPTURE(name);
    CHECK(owner(someTraces(), name) == nullptr);
}

TEST_CASE("a string is a trace whole, and not as a part of a longer one") {
    CHECK(findingsIn("show bounds") == 1);
    CHECK(findingsIn("\x80\x01show bounds") == 1);
    CHECK(findingsIn("never show bounds") == 0);
    CHECK(findingsIn("show bounds twice") == 0);
    CHECK(findingsIn("N4game5GizmoE") == 1);
    CHECK(findingsIn("N4game4DoorE") == 0);
}
