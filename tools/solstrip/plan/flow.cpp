#include "plan/flow.hpp"

#include <algorithm>

namespace solstrip {

namespace {

std::int64_t countJumps(const Node& statement, const Node& label) {
    std::int64_t jumps = 0;
    forEachNode(statement, [&](const Node& node) {
        jumps += node.shape == Shape::gotoJump && node.text() == label.text() ? 1 : 0;
    });
    return jumps;
}

bool holdsEntry(const Node& statement, const Node& node, bool cases) {
    if (node.shape == Shape::gotoLabel) return countJumps(statement, node) < node.value;
    if (cases && node.shape == Shape::caseLabel) return true;
    return std::ranges::any_of(node.children, [&](const Node& child) {
        return holdsEntry(statement, child, cases && node.shape != Shape::choice);
    });
}

bool holdsJump(const Values& values, const Node& node, bool breaks, bool continues) {
    switch (node.shape) {
    case Shape::returnJump:
    case Shape::gotoJump: return true;
    case Shape::breakJump: return breaks;
    case Shape::continueJump: return continues;
    case Shape::loop:
    case Shape::doLoop: breaks = continues = false; break;
    case Shape::choice: breaks = false; break;
    default: break;
    }
    bool found = false;
    values.forEachLive(node, [&](const Node& child) { found = found || holdsJump(values, child, breaks, continues); });
    return found;
}

} // namespace

bool isJumpedInto(const Node& statement) {
    return holdsEntry(statement, statement, true);
}

bool jumpsOut(const Values& values, const Node& statement) {
    return holdsJump(values, statement, true, true);
}

bool completes(const Values* values, const Node& statement) {
    const auto dead = [&](std::size_t child) { return values != nullptr && values->dead(statement, child); };
    switch (statement.shape) {
    case Shape::returnJump:
    case Shape::gotoJump:
    case Shape::breakJump:
    case Shape::continueJump: return false;
    case Shape::statement: return !statement[0].is.noReturn || (values != nullptr && values->namesGone(statement[0]));
    case Shape::markedBlock: return dead(0) || completes(values, statement[0]);
    case Shape::branch:
        return (!dead(2) && completes(values, statement[2])) || (!dead(3) && completes(values, statement[3]));
    case Shape::block: {
        bool reachable = true;
        for (const Node& each : statement.children)
            reachable = (reachable || isJumpedInto(each)) && completes(values, each);
        return reachable;
    }
    default: return true;
    }
}

} // namespace solstrip
